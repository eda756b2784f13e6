import type { ComponentType, JSX } from "preact";
import { later } from "../parts/later";

type Screens = typeof import("./tournaments");

/** One of the tournaments' components. Its code, words and styles are fetched when it is shown. */
export function fromTournaments<Props extends object>(
  choose: (screens: Screens) => ComponentType<Props>,
): (props: Props) => JSX.Element {
  return later(async () => {
    const screens = await import("./tournaments");
    await screens.styles;
    return choose(screens);
  });
}
