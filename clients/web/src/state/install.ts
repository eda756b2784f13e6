// Installing the page as an app, where the browser offers that.
import { signal } from "@preact/signals";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export const installOffer = signal<InstallOffer | undefined>(undefined);

addEventListener("beforeinstallprompt", (event) => {
  // Otherwise the browser's own bar would cover the keys.
  event.preventDefault();
  installOffer.value = event as InstallOffer;
});

/** An offer can be shown only once. */
export function install(): void {
  void installOffer.value?.prompt();
  installOffer.value = undefined;
}
