import { useSignal } from "@preact/signals";
import { applyEvent, applyPresence, Phase, type Player, type Room } from "picafija";
import type { JSX } from "preact";
import { useLoading } from "../views/parts/useAction";
import { Confirmed } from "./Confirmed";
import { Problem } from "./Problem";
import { PlayerLink } from "./RoomList";
import { operator, reasonOf, spectator } from "./session";
import { dateAndTime, stateOf } from "./words";

/** One match, live, as a spectator sees it. */
export function RoomScreen({ code }: { code: string }): JSX.Element {
  const watched = useSignal<Room | undefined>(undefined);
  const isCutOff = useSignal(false);
  const wasAborted = useSignal(false);
  const { error } = useLoading(async (signal) => {
    for await (const update of spectator.events(code, { signal })) {
      const room = watched.peek();
      isCutOff.value = update.case === "reconnecting";
      if (update.case === "snapshot") watched.value = update.value;
      if (room && update.case === "event") watched.value = applyEvent(room, update.value);
      if (room && update.case === "presence") watched.value = applyPresence(room, update.value);
    }
  });
  const abort = async (): Promise<void> => {
    await operator.value.abortMatch(code);
    wasAborted.value = true;
  };
  const room = watched.value;
  // A damaged room cannot be watched, and aborting is the one way to end it.
  const isUnfinished = room ? room.phase !== Phase.ENDED : reasonOf(error) === "ROOM_DAMAGED";
  return (
    <>
      <section class="card">
        <div class="heading">
          <h2>
            Room <span class="id">{room?.code ?? code}</span>
          </h2>
          <span class={room ? "badge" : undefined} role="status">
            {room ? stateOf(room) : wasAborted.value && "Aborted"}
          </span>
        </div>
        <Problem error={error ?? isCutOff.value} />
        {room && <p class="hint">{termsOf(room)}</p>}
        {isUnfinished && !wasAborted.value && (
          <div class="actions">
            <Confirmed action="Abort" question="Abort this match?" carryOut={abort}>
              <p>It ends at once with no winner, and changes no rating. This cannot be undone.</p>
            </Confirmed>
          </div>
        )}
      </section>
      <div class="pair">
        {room?.players.map((player) => (
          <Side key={player.seat} room={room} player={player} />
        ))}
      </div>
    </>
  );
}

function termsOf({ variant, rules, rated, tournamentCode, createdAt }: Room): string {
  const terms = [
    `Opened ${dateAndTime(createdAt)}`,
    `${variant?.length} digits of ${variant?.digitCount}${variant?.repeats ? ", with repeats" : ""}`,
    rules?.turnSeconds ? `${rules.turnSeconds} s a turn` : "No turn clock",
    rated ? "Rated" : "Unrated",
    tournamentCode && `Tournament ${tournamentCode}`,
  ];
  return terms.filter(Boolean).join(" · ");
}

/** One player's half of the match. */
function Side({ room, player }: { room: Room; player: Player }): JSX.Element {
  const { seat } = player;
  const attempts = room.attempts.filter((attempt) => attempt.seat === seat).reverse();
  const secret = room.outcome?.secrets.find((revealed) => revealed.seat === seat)?.secret;
  const facts = [
    player.id && `Account ${player.id}`,
    !room.outcome && (player.connected ? "Connected" : "Away"),
    !room.outcome && (player.ready ? "Has chosen a secret" : "Has no secret yet"),
    secret && `Secret ${secret}`,
  ];
  return (
    <section class="card" aria-label={`Seat ${seat}`}>
      <div class="heading">
        <h2>
          <PlayerLink player={player} />
        </h2>
        {room.turn?.seat === seat && <span class="badge">To move</span>}
        {room.outcome?.winner === seat && <span class="badge well">Won</span>}
      </div>
      <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      {attempts.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>Turn</th>
              <th>Guess</th>
              <th>Picas</th>
              <th>Fijas</th>
            </tr>
          </thead>
          <tbody>
            {attempts.map(({ turn, guess, picas, fijas }) => (
              <tr key={turn}>
                <td>{turn}</td>
                <td class="digits">{guess}</td>
                <td>{picas}</td>
                <td>{fijas}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
