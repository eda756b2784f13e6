/** Why some text is not a secret or a guess. These are also the server's reasons. */
export type CodeProblem = "CODE_WRONG_LENGTH" | "CODE_NOT_DIGITS" | "CODE_REPEATED_DIGIT";

/** Drops spaces, dashes and invisible characters, and narrows full-width ones. */
export function tidy(text: string): string {
  return text.normalize("NFKC").replace(/[\s\p{Dash}\p{Cf}]/gu, "");
}

/** Length comes last, so that a mistake can be shown while the code is still being typed. */
export function codeProblem(code: string): CodeProblem | undefined {
  if (/[^0-9]/.test(code)) return "CODE_NOT_DIGITS";
  if (new Set(code).size < code.length) return "CODE_REPEATED_DIGIT";
  return code.length === 4 ? undefined : "CODE_WRONG_LENGTH";
}

/** Any of the 5,040 codes, each as likely as the next. */
export function randomCode(): string {
  const digits = new Set<number>();
  while (digits.size < 4) {
    const [byte = 255] = crypto.getRandomValues(new Uint8Array(1));
    if (byte < 250) digits.add(byte % 10);
  }
  return [...digits].join("");
}

/** A guest token or a request's id. Unlike `randomUUID`, this works on a plain-HTTP page too. */
export function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(20));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
