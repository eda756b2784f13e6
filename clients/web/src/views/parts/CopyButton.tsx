import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../text";

export function CopyButton({ text, label }: { text: string; label: string }): JSX.Element {
  const copied = useSignal(false);
  const onClick = async (): Promise<void> => {
    copied.value = await copy(text);
    setTimeout(() => (copied.value = false), 2_000);
  };
  return (
    <button type="button" aria-live="polite" onClick={onClick}>
      {copied.value ? `✓ ${t().copied}` : label}
    </button>
  );
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A plain-HTTP page has no clipboard API, only the old command.
    const supply = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const done = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return done;
  }
}
