/** A number with its noun. In both languages the plurals that we need add an s. */
export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** A number of guesses in English, the one plural that adds more than an s. */
export function guesses(number: number): string {
  return number === 1 ? "1 guess" : `${number} guesses`;
}
