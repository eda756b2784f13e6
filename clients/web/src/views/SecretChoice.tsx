import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Session } from "../state/session";
import { t } from "../text";
import { CodeEntry } from "./CodeEntry";

export function SecretChoice({ session }: { session: Session }): JSX.Element {
  const changing = useSignal(false);
  const save = async (secret: string): Promise<boolean> => {
    const saved = await session.submitSecret(secret);
    changing.value = false;
    return saved;
  };
  if (session.room.value.yourSecret && !changing.value) {
    return (
      <button type="button" class="quiet" onClick={() => (changing.value = true)}>
        {t().changeSecret}
      </button>
    );
  }
  return (
    <section class="card">
      <h2>{t().chooseSecret}</h2>
      <CodeEntry
        label={t().yourSecret}
        action={t().saveSecret}
        hint={t().secretHint}
        enabled={!session.busy.value}
        offerRandom
        onSubmit={save}
      />
    </section>
  );
}
