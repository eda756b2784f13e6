import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useAction } from "../views/parts/useAction";
import { Problem } from "./Problem";
import { signedOutBecause, signIn } from "./session";

export function SignIn(): JSX.Element {
  const typed = useSignal("");
  const signingIn = useAction(() => signIn(typed.value));
  return (
    <form class="card sign-in" onSubmit={signingIn.run}>
      <h2>Sign in</h2>
      {signedOutBecause.value && <p role="status">{signedOutBecause}</p>}
      <label>
        Platform key
        <input
          type="password"
          required
          autocomplete="current-password"
          value={typed}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
      </label>
      <p class="hint">It is the server's --platform-key. This tab keeps it until you close it.</p>
      <Problem error={signingIn.error} consequence="the key cannot be checked" />
      <button type="submit" class="primary" disabled={signingIn.busy}>
        Sign in
      </button>
    </form>
  );
}
