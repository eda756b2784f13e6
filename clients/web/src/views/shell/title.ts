// The tab's title, which says when the player is needed.
import { effect, signal } from "@preact/signals";
import { neededElsewhere } from "../../state/inbox";
import type { Need } from "../../state/need";
import { t } from "../../text";

const TITLE = document.title;

/** What the room on show needs of the player. */
export const needHere = signal<Need | undefined>(undefined);

effect(() => {
  const elsewhere = neededElsewhere.value.length;
  if (needHere.value) document.title = `● ${t().needs[needHere.value]} · ${TITLE}`;
  else document.title = elsewhere > 0 ? `(${elsewhere}) ${TITLE}` : TITLE;
});
