import { useSignal } from "@preact/signals";
import type { Client } from "picafija";
import type { JSX } from "preact";
import { clientWith, reasonOf } from "../../state/connection";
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
    const client = clientWith("", signal);
    try {
      await goToRoom(client, code, watching);
    } catch (error) {
      if (reasonOf(error) !== "ROOM_NOT_FOUND") throw error;
      await goToTournament(client, code);
    }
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

async function goToRoom(client: Client, code: string, watching: boolean): Promise<void> {
  const room = await client.getRoom(code);
  // Any other game has its rules shown first.
  if (!watching && isClassic(variantOf(room))) askForSeatIn(room.code);
  goTo({ screen: "room", code: room.code, watching });
}

async function goToTournament(client: Client, code: string): Promise<void> {
  const tournament = await client.getTournament(code);
  goTo({ screen: "tournament", code: tournament.code });
}
