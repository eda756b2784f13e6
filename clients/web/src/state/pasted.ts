// Finding a room in what a person types or pastes.
import { tidy } from "picafija";

/** Wherever eight letters and digits begin, in one word or in two halves. These may overlap. */
const CANDIDATES = /(?<![\p{L}\d])(?=([a-z\d]{4}(?:\s*\p{Dash}\s*|\s)?[a-z\d]{4})(?![\p{L}\d]))/giu;

/** The room or tournament that a code, a link, or a message with either in it leads to. */
export function roomIn(text: string): { code: string; watching: boolean } {
  const plain = text.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const [, kind, linked] = /(room|watch|tournament|wall)=([\w-]+)/.exec(plain) ?? [];
  const candidates = [...plain.matchAll(CANDIDATES)].map(([, candidate = ""]) => candidate);
  const likeliest = candidates.sort((one, other) => likeness(one) - likeness(other)).at(-1);
  return { code: tidy(linked ?? likeliest ?? plain).toUpperCase(), watching: kind === "watch" };
}

/** How much some text looks like a code, and not like words such as "room code". */
function likeness(text: string): number {
  const signs = [
    /\p{Dash}/u.test(text),
    !/\s/.test(text),
    !/[a-z]/.test(text),
    /\d/.test(text.slice(0, 4)),
    /\d/.test(text.slice(-4)),
  ];
  return signs.filter(Boolean).length;
}
