import type { Room } from "picafija";
import type { JSX } from "preact";
import { homeClient } from "../../state/connection";
import type { Invitation } from "../../state/room/entrance";
import { goTo, hashOf } from "../../state/route";
import { variantOf } from "../../state/variant";
import { isolated, t } from "../../text";
import { length, turnClockInWords } from "../../text/figures";
import { gameOf, secretRules } from "../../text/variant";
import { NameField } from "../parts/NameField";
import { Problem } from "../parts/Problem";
import { useAction } from "../parts/useAction";

interface Props {
  invitation: Invitation;
  onJoin: () => void;
}

/** Who is waiting and under which rules, for a visitor who has yet to take the seat. */
export function InvitationCard({ invitation: { room }, onJoin }: Props): JSX.Element {
  const host = isolated(room.players[0]?.name || t().someone);
  const game = gameOf(room);
  const decline = useAction(async (signal) => {
    await homeClient(signal).resign(room.code);
    goTo({ screen: "home" });
  });
  const join = (event: Event): void => {
    event.preventDefault();
    onJoin();
  };
  return (
    <form class="column invitation" onSubmit={join}>
      <h2>{room.invited ? t().challengesYou(host) : t().invitesYou(host)}</h2>
      {game && <h3>{game}</h3>}
      <ul aria-label={t().rules}>
        {inWords(room).map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <NameField />
      <div class="row settling">
        {room.invited ? (
          <button type="button" disabled={decline.busy} onClick={decline.run}>
            {t().decline}
          </button>
        ) : (
          <a class="button" href={hashOf({ screen: "room", code: room.code, watching: true })}>
            {t().justWatch}
          </a>
        )}
        <button type="submit" class="primary">
          {room.invited ? t().accept : t().join}
        </button>
      </div>
      <Problem error={decline.error} />
    </form>
  );
}

function inWords(room: Room): string[] {
  const { rules } = room;
  const { secretSeconds = 0, equalTurns = false } = rules ?? {};
  return [
    ...secretRules(variantOf(room)),
    turnClockInWords(rules),
    ...(secretSeconds ? [t().forSecrets(length(secretSeconds))] : []),
    ...(equalTurns ? [t().equalTurns] : []),
  ];
}
