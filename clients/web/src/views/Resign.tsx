import { useSignal } from "@preact/signals";
import { Phase } from "picafija";
import type { JSX } from "preact";
import type { Session } from "../state/session";
import { t } from "../text";
import { Dialog } from "./Dialog";

export function Resign({ session }: { session: Session }): JSX.Element {
  const asking = useSignal(false);
  const { phase, platformMatch } = session.room.value;
  const loses = phase === Phase.PLAYING || platformMatch;
  const label = loses ? t().resign : t().leave;
  const close = (): void => {
    asking.value = false;
  };
  const confirm = (): void => {
    close();
    void session.resign();
  };
  return (
    <>
      <button type="button" class="quiet" onClick={() => (asking.value = true)}>
        {label}
      </button>
      {asking.value && (
        <Dialog title={loses ? t().confirmResign : t().confirmLeave} onClose={close}>
          <div class="row">
            <button type="button" onClick={close}>
              {t().stay}
            </button>
            <button type="button" class="danger" onClick={confirm}>
              {label}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
