import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { enter, reenter, type SeatOption, startOver, takeSeat } from "../state/entrance";
import { grantIn, grants } from "../state/grants";
import { codeIn } from "../state/route";
import { Session } from "../state/session";
import { t } from "../text";
import { Problem } from "./Problem";
import { RoomView } from "./RoomView";

/** All that can come between opening a room's link and being in the room. */
export function Entrance({ code }: { code: string }): JSX.Element {
  const step = useSignal<Session | SeatOption[] | undefined>(undefined);
  const error = useSignal<unknown>(undefined);
  const latest = useRef<Promise<unknown>>(undefined);
  /** `meanwhile` stays on show until `next` is reached. A later attempt overrules an earlier. */
  const advance = (next: Promise<Session | SeatOption[]>, meanwhile?: Session): void => {
    latest.current = next;
    const settle = (reached?: Session | SeatOption[], cause?: unknown): void => {
      if (latest.current === next) [step.value, error.value] = [reached, cause];
    };
    settle(meanwhile);
    next.then(settle, (cause) => settle(undefined, cause));
  };
  const grant = grantIn(codeIn(code));
  const token = grant && grants.value[grant];
  useEffect(() => {
    const current = step.peek();
    if (current instanceof Session) advance(reenter(current), current);
    else advance(enter(code));
  }, [code, token]);
  useSignalEffect(() => {
    const current = step.value;
    if (current instanceof Session && current.outdated.value) advance(startOver(current));
  });

  if (step.value instanceof Session) return <RoomView key={step.value} session={step.value} />;
  return (
    <main class="narrow">
      <section class="card">
        {step.value && <h2>{t().whichSeat}</h2>}
        {step.value?.map(({ identity, player }) => (
          <button
            key={identity}
            type="button"
            class={player ? "" : "primary"}
            onClick={() => advance(takeSeat(code, identity))}
          >
            {player ? t().continueAs(player.name || t().player(player.seat)) : t().joinAsOther}
          </button>
        ))}
        {!step.value && error.value === undefined && <p role="status">{t().connecting}</p>}
        <Problem error={error.value} />
        <a href="#lobby">{t().toLobby}</a>
      </section>
    </main>
  );
}
