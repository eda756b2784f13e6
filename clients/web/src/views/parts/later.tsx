import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../text";

/** A component whose code is not in the first screen's bundle, and is fetched when it is shown. */
export function later<Props extends object>(
  fetchCode: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element {
  const fetched = signal<ComponentType<Props> | undefined>(undefined);
  const hasFailed = signal(false);
  return function Later(props: Props): JSX.Element {
    useEffect(() => {
      hasFailed.value = false;
      fetchCode().then(
        (component) => (fetched.value = component),
        () => (hasFailed.value = true),
      );
    }, []);
    const Fetched = fetched.value;
    if (Fetched) return <Fetched {...props} />;
    if (!hasFailed.value) return <p class="hint later">{t().loading}</p>;
    // Only a reload helps: the browser remembers the failure, or the server has a newer page.
    return (
      <div class="column later">
        <p class="problem" role="alert">
          {t().notLoaded}
        </p>
        <button type="button" onClick={() => location.reload()}>
          {t().tryAgain}
        </button>
      </div>
    );
  };
}
