import type { JSX } from "preact";
import { t } from "../../text";

/** Opens the device's share sheet, where there is one. */
export function ShareButton({ text, url }: { text: string; url?: string }): JSX.Element | null {
  if (!("share" in navigator)) return null;
  // Dismissing the share sheet rejects, and is no error.
  const share = (): void => void navigator.share({ text, url }).catch(() => {});
  return (
    <button type="button" onClick={share}>
      {t().share}
    </button>
  );
}
