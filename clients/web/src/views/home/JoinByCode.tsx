import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { clientWith } from "../../state/connection";
import { roomIn } from "../../state/pasted";
import { askForSeatIn, goTo } from "../../state/route";
import { isClassic, variantOf } from "../../state/variant";
import { t } from "../../text";
import { Problem } from "../parts/Problem";
import { useAction } from "../parts/useAction";

export function JoinByCode(): JSX.Element {
  const typed = useSignal("");
  // Looked up from here, so that a mistyped code can be put right where it stands.
  const join = useAction(async (signal) => {
    const { code, watching } = roomIn(typed.value);
    const room = await clientWith("", signal).getRoom(code);
    // Any other game has its rules shown first.
    if (!watching && isClassic(variantOf(room))) askForSeatIn(room.code);
    goTo({ screen: "room", code: room.code, watching });
  });
  return (
    <form class="column" onSubmit={join.run}>
      <div class="row">
        <label>
          {t().roomCode}
          <input
            class="room-code"
            name="room"
            placeholder="ABCD-2345"
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={typed.value}
            onInput={(event) => (typed.value = event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="fit" disabled={join.busy}>
          {join.busy ? t().connecting : t().join}
        </button>
      </div>
      <Problem error={join.error} />
    </form>
  );
}
