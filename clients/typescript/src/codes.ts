import { digitsOf, filled, type VariantInit } from "./variant.js";

/** Why some text is not a secret or a guess. These are also the server's reasons. */
export type CodeProblem = "CODE_WRONG_LENGTH" | "CODE_NOT_DIGITS" | "CODE_REPEATED_DIGIT";

/** Drops spaces, dashes and invisible characters, and narrows full-width ones. */
export function tidy(text: string): string {
  return text.normalize("NFKC").replace(/[\s\p{Dash}\p{Cf}]/gu, "");
}

/** Length comes last, so that a mistake can be shown while the code is still being typed. */
export function codeProblem(
  code: string,
  variant: VariantInit,
): CodeProblem | "CODE_DIGIT_OUT_OF_RANGE" | undefined;
/** In the classic game, where no digit is out of range. */
export function codeProblem(code: string): CodeProblem | undefined;
export function codeProblem(code: string, variant?: VariantInit): string | undefined {
  const { length, repeats } = filled(variant);
  const digits = digitsOf(variant);
  if (/[^0-9]/.test(code)) return "CODE_NOT_DIGITS";
  if ([...code].some((digit) => !digits.includes(digit))) return "CODE_DIGIT_OUT_OF_RANGE";
  if (!repeats && new Set(code).size < code.length) return "CODE_REPEATED_DIGIT";
  return code.length === length ? undefined : "CODE_WRONG_LENGTH";
}

/** Any code of a variant, each as likely as the next. */
export function randomCode(variant: VariantInit): string;
/** Any of the classic game's 5,040 codes. */
export function randomCode(): string;
export function randomCode(variant?: VariantInit): string {
  const { length, repeats } = filled(variant);
  const digits = digitsOf(variant);
  if (!repeats && digits.length < length) throw new RangeError("This variant has no codes.");
  let code = "";
  while (code.length < length) {
    // One of sixteen, drawn again if it is no digit, so that none is favoured.
    const [byte = 0] = crypto.getRandomValues(new Uint8Array(1));
    const digit = digits[byte % 16];
    if (digit && (repeats || !code.includes(digit))) code += digit;
  }
  return code;
}

/** A guest token or a request's id. Unlike `randomUUID`, this works on a plain-HTTP page too. */
export function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(20));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
