import { useSignal } from "@preact/signals";
import type { Standing, Tournament } from "picafija";
import type { JSX } from "preact";
import { isArena, isOpen } from "../../state/tournament/facts";
import type { Feed } from "../../state/tournament/feed";
import { isolated } from "../../text";
import { entrantName, words } from "../../text/tournament";
import { Confirm } from "../parts/Confirm";
import { Refusal } from "./Refusal";
import { useChange } from "./useChange";

interface Props {
  feed: Feed;
  tournament: Tournament;
  /** The players who are on show. */
  standings: Standing[];
}

/** What only the organiser can do, until the tournament is over. */
export function Organising({ feed, tournament, standings }: Props): JSX.Element {
  const { code, playerCount } = tournament;
  const start = useChange(feed, (client) => client.startTournament(code));
  const cancel = useChange(feed, (client) => client.cancelTournament(code));
  const isShort = !isArena(tournament) && playerCount < 2;
  return (
    <section class="card">
      <h2>{words().organiser}</h2>
      {isOpen(tournament) && (
        <>
          <button
            type="button"
            class="primary"
            disabled={isShort || start.busy}
            onClick={start.run}
          >
            {words().start}
          </button>
          <p class="hint" role="status">
            {isShort ? words().needsTwo : words().playerCount(playerCount)}
          </p>
          <Refusal error={start.error} />
        </>
      )}
      <TakingOut feed={feed} tournament={tournament} standings={standings} />
      <Confirm
        class="quiet"
        action={words().cancelIt}
        question={words().confirmCancel}
        detail={words().cancelHint}
        refusal={words().keepIt}
        disabled={cancel.busy}
        onConfirm={cancel.run}
      />
      <Refusal error={cancel.error} />
    </section>
  );
}

/** Players are chosen from a menu in the order that they joined, since the standings' lines move. */
function TakingOut({ feed, tournament, standings }: Props): JSX.Element {
  const chosenId = useSignal("");
  // Whoever has left an arena could come back, so they can still be taken out.
  const players = standings
    .filter(
      ({ profileId, you, withdrawn }) => profileId && !you && (!withdrawn || isArena(tournament)),
    )
    .sort((one, other) => one.number - other.number);
  const chosen = players.find(({ profileId }) => profileId === chosenId.value);
  const takeOut = useChange(feed, async (client) => {
    const answer = await client.leaveTournament(tournament.code, chosenId.value);
    chosenId.value = "";
    return answer;
  });
  return (
    <>
      <div class="row taking-out">
        <label>
          {words().playerToTakeOut}
          <select
            value={chosen?.profileId ?? ""}
            onChange={(event) => (chosenId.value = event.currentTarget.value)}
          >
            <option value="">{words().nobodyChosen}</option>
            {players.map((player) => (
              <option key={player.number} value={player.profileId} translate={false}>
                {`${player.number}. ${entrantName(player)}`}
              </option>
            ))}
          </select>
        </label>
        <Confirm
          // If the player leaves meanwhile, the question goes with them.
          key={chosen?.profileId}
          class="fit"
          action={words().takeOut}
          question={words().confirmTakeOut(chosen ? isolated(entrantName(chosen)) : "")}
          detail={words().takeOutHint}
          disabled={!chosen || takeOut.busy}
          onConfirm={takeOut.run}
        />
      </div>
      <Refusal error={takeOut.error} />
    </>
  );
}
