// Whether the player can see this tab, and when its connections are in doubt.
import { signal } from "@preact/signals";

/** A phone that was locked for this long may have lost its connection without being told. */
const NAP_MS = 5_000;

export const isInView = signal(!document.hidden);

/** Counts the changes of network and the returns from a nap. A stream is reopened after each. */
export const awakenings = signal(0);

let hiddenAt = Infinity;
document.addEventListener("visibilitychange", () => {
  isInView.value = !document.hidden;
  if (document.hidden) hiddenAt = Date.now();
  else if (Date.now() - hiddenAt > NAP_MS) awakenings.value++;
});
for (const change of ["online", "offline"]) addEventListener(change, () => awakenings.value++);
