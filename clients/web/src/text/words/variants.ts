// The variants: their names, their codes, and choosing one.
import type { Variant } from "../../state/variant";

const NUMBERS = {
  en: ["three", "four", "five", "six"],
  es: ["tres", "cuatro", "cinco", "seis"],
};
const SHORTEST = 3;

const inEnglish = (length: number): string => NUMBERS.en[length - SHORTEST] ?? `${length}`;
const inSpanish = (length: number): string => NUMBERS.es[length - SHORTEST] ?? `${length}`;
const range = (digitCount: number, to: string): string =>
  digitCount === 10 ? `0${to}9` : `1${to}${digitCount}`;

export const en = {
  game: "Game",
  change: "Change",
  chooseGame: "Choose a game",
  presets: {
    classic: "Classic",
    threeDigits: "Three digits",
    fiveDigits: "Five digits",
    noZero: "No zero",
    mastermind: "Mastermind",
  },
  ownGame: "Your own",
  makeYourOwn: "Or make your own",
  codeLength: "Digits in a secret",
  digitCount: "Digits to choose from",
  repeats: "A digit may repeat",
  possibleSecrets: (secrets: string) => `${secrets} possible secrets`,
  done: "Done",
  notRated: "Only Classic is rated.",

  /** What a code is, where there is one short line for it. */
  codeInBrief: ({ length, digitCount, repeats }: Variant) =>
    repeats
      ? `${length} digits, ${range(digitCount, "–")}, may repeat`
      : `${length} different digits, ${range(digitCount, "–")}`,
  ruleSecret: ({ length, digitCount, repeats }: Variant) =>
    `Each of you picks a secret of ${inEnglish(length)} ${repeats ? "" : "different "}digits${
      digitCount < 10 ? ` from 1 to ${digitCount}` : ""
    }. Take turns guessing the other's.`,
  ruleColours: "Each digit is a peg of its own colour.",
  ruleRepeats: "Digits may repeat. Each digit of the secret gives at most one fija or pica.",
  ruleWin: ({ length }: Variant) => `The first to get ${inEnglish(length)} fijas wins.`,

  wrongLength: ({ length }: Variant) => `Use exactly ${inEnglish(length)} digits.`,
  onlyDigits: ({ digitCount }: Variant) => `Use only the digits ${range(digitCount, " to ")}.`,
  repeatedDigit: "No digit may be repeated.",
};

export const es: typeof en = {
  game: "Juego",
  change: "Cambiar",
  chooseGame: "Elige un juego",
  presets: {
    classic: "Clásico",
    threeDigits: "Tres cifras",
    fiveDigits: "Cinco cifras",
    noZero: "Sin cero",
    mastermind: "Mastermind",
  },
  ownGame: "A tu medida",
  makeYourOwn: "O hazlo a tu medida",
  codeLength: "Cifras del secreto",
  digitCount: "Cifras para elegir",
  repeats: "Se pueden repetir cifras",
  possibleSecrets: (secrets) => `${secrets} secretos posibles`,
  done: "Listo",
  notRated: "Solo el Clásico da puntos.",

  codeInBrief: ({ length, digitCount, repeats }) =>
    repeats
      ? `${length} cifras, ${range(digitCount, "–")}, repetibles`
      : `${length} cifras distintas, ${range(digitCount, "–")}`,
  ruleSecret: ({ length, digitCount, repeats }) =>
    `Cada quien elige un secreto de ${inSpanish(length)} cifras${repeats ? "" : " distintas"}${
      digitCount < 10 ? ` del 1 al ${digitCount}` : ""
    }. Por turnos, intenta adivinar el del otro.`,
  ruleColours: "Cada cifra es una ficha de su propio color.",
  ruleRepeats:
    "Las cifras se pueden repetir. Cada cifra del secreto da como mucho una fija o una pica.",
  ruleWin: ({ length }) => `Gana quien logre ${inSpanish(length)} fijas.`,

  wrongLength: ({ length }) => `Usa exactamente ${inSpanish(length)} cifras.`,
  onlyDigits: ({ digitCount }) => `Usa solo las cifras del ${range(digitCount, " al ")}.`,
  repeatedDigit: "No repitas ninguna cifra.",
};
