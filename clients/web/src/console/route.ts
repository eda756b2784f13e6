// The screen that the address's fragment names, so that Back and a reload work.
import { signal } from "@preact/signals";

export interface Route {
  address: string;
  screen: string;
  /** A room's code, a profile's id, or what is searched for. */
  subject: string;
}

function read(): Route {
  const [[screen, subject] = ["", ""]] = new URLSearchParams(location.hash.slice(1));
  return { address: location.hash, screen, subject };
}

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});

export function linkTo(screen: "room" | "player" | "find", subject: string): string {
  return `#${new URLSearchParams({ [screen]: subject })}`;
}
