import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { enter, type SeatOption, takeSeat } from "../state/entrance";
import { Session } from "../state/session";
import { t } from "../text";
import { Problem } from "./Problem";
import { RoomView } from "./RoomView";

/** All that can come between opening a room's link and being in the room. */
export function Entrance({ code }: { code: string }): JSX.Element {
  const step = useSignal<Session | SeatOption[] | undefined>(undefined);
  const error = useSignal<unknown>(undefined);
  const advance = (next: Promise<Session | SeatOption[]>): void => {
    step.value = undefined;
    next.then((reached) => (step.value = reached)).catch((cause) => (error.value = cause));
  };
  useEffect(() => advance(enter(code)), [code]);

  if (step.value instanceof Session) return <RoomView session={step.value} />;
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
