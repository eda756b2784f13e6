import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { PATIENCE_MS } from "../../state/connection";
import { grantIn } from "../../state/grants";
import { tokenOf } from "../../state/identity";
import {
  type Arrival,
  enter,
  type SeatOption,
  startOver,
  takeSeat,
} from "../../state/room/entrance";
import type { RoomPlace } from "../../state/route";
import { variantOf } from "../../state/variant";
import { isolated, t } from "../../text";
import { Problem } from "../parts/Problem";
import { useLeaving } from "../parts/useAction";
import { useTicks } from "../parts/useTicks";
import { variantHere } from "../shell/HowToPlay";
import { InvitationCard } from "./InvitationCard";
import { RoomView } from "./RoomView";

/** All that can come between opening a room's link and being in the room. */
export function Entrance({ place }: { place: RoomPlace }): JSX.Element {
  const arrival = useSignal<Arrival | undefined>(undefined);
  const error = useSignal<unknown>(undefined);
  const leaving = useLeaving();
  const latest = useRef<Promise<unknown>>(undefined);
  /** `meanwhile` stays on show until `next` is reached. A later attempt overrules an earlier. */
  const advance = (next: Promise<Arrival>, meanwhile?: Arrival): void => {
    latest.current = next;
    const settle = (reached?: Arrival, cause?: unknown): void => {
      if (latest.current === next) [arrival.value, error.value] = [reached, cause];
    };
    settle(meanwhile);
    next.then(settle, (cause) => settle(undefined, cause));
  };

  // A new token for the same seat lets the stay go on. Any other change of player ends it at once.
  const grant = place.watching ? undefined : grantIn(place.code);
  useEffect(() => {
    const current = arrival.peek();
    if (current?.case !== "inside" || current.session.identity !== grant) {
      return advance(enter(place, leaving));
    }
    const renewed = current.session.renewToken();
    const next = renewed.then((isSameSeat) => (isSameSeat ? current : enter(place, leaving)));
    advance(next, current);
  }, [grant, tokenOf(grant ?? "token")]);
  useSignalEffect(() => {
    const current = arrival.value;
    if (current?.case === "inside" && current.session.outdated.value) {
      advance(startOver(current.session, leaving));
    }
  });
  useSignalEffect(() => {
    const current = arrival.value;
    if (!current || current.case === "which-seat") return;
    variantHere.value = variantOf(
      current.case === "inside" ? current.session.room.peek() : current.room,
    );
    return () => (variantHere.value = undefined);
  });

  const step = arrival.value;
  if (step?.case === "inside") return <RoomView key={step.session} session={step.session} />;
  return (
    <main class="narrow">
      <section class="card">
        {step?.case === "invitation" && (
          <InvitationCard
            invitation={step}
            onJoin={() => advance(takeSeat(place.code, step.identity, leaving))}
          />
        )}
        {step?.case === "which-seat" && (
          <WhichSeat
            options={step.options}
            onChoose={({ guest }) => advance(takeSeat(place.code, guest, leaving))}
          />
        )}
        {!step && error.value === undefined && <Connecting />}
        <Problem error={error.value} />
        <a href="#lobby">{t().toLobby}</a>
      </section>
    </main>
  );
}

/** The page keeps trying for as long as this is shown, and soon says so. */
function Connecting(): JSX.Element {
  if (useTicks() < PATIENCE_MS) return <p role="status">{t().connecting}</p>;
  return (
    <p class="problem" role="alert">
      {t().stillTrying}
    </p>
  );
}

interface WhichSeatProps {
  options: SeatOption[];
  onChoose: (option: SeatOption) => void;
}

function WhichSeat({ options, onChoose }: WhichSeatProps): JSX.Element {
  const nameOf = ({ player }: SeatOption): string =>
    player ? t().continueAs(isolated(player.name || t().player(player.seat))) : t().joinAsOther;
  return (
    <>
      <h2>{t().whichSeat}</h2>
      {options.map((option) => (
        <button
          key={option.guest}
          type="button"
          class={option.player ? "" : "primary"}
          onClick={() => onChoose(option)}
        >
          {nameOf(option)}
        </button>
      ))}
    </>
  );
}
