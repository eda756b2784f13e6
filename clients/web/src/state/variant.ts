// All that the page knows of variants, apart from their words.
import { type Attempt, Level, type Room, type Variant as VariantMessage } from "picafija";

export type Variant = Pick<VariantMessage, "length" | "digitCount" | "repeats">;
export type ComputerLevel = Exclude<Level, Level.UNSPECIFIED>;

/** The variants that have a name. */
export const PRESETS = {
  classic: { length: 4, digitCount: 10, repeats: false },
  threeDigits: { length: 3, digitCount: 10, repeats: false },
  fiveDigits: { length: 5, digitCount: 10, repeats: false },
  noZero: { length: 4, digitCount: 9, repeats: false },
  mastermind: { length: 4, digitCount: 6, repeats: true },
} satisfies Record<string, Variant>;

export type Preset = keyof typeof PRESETS;

export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];
export const LENGTHS = [3, 4, 5, 6];
export const DIGIT_COUNTS = [4, 5, 6, 7, 8, 9, 10];

/** Where the computer has a perfect strategy. */
const SOLVED: (Preset | undefined)[] = ["classic", "threeDigits", "noZero", "mastermind"];

/** The variant of a room or a tournament. */
export function variantOf(game: Pick<Room, "variant">): Variant {
  const { length, digitCount, repeats } = game.variant ?? PRESETS.classic;
  return { length, digitCount, repeats };
}

export function presetOf(variant: Variant): Preset | undefined {
  return PRESET_NAMES.find((name) => {
    const { length, digitCount, repeats } = PRESETS[name];
    return (
      length === variant.length && digitCount === variant.digitCount && repeats === variant.repeats
    );
  });
}

export function isClassic(variant: Variant): boolean {
  return presetOf(variant) === "classic";
}

export function canBeRated(variant: Variant): boolean {
  return isClassic(variant);
}

/** Whether each digit is shown on a peg of its own colour. */
export function hasColours(variant: Variant): boolean {
  return presetOf(variant) === "mastermind";
}

/** The levels at which the computer plays a variant, weakest first. */
export function levelsOf(variant: Variant): ComputerLevel[] {
  const always: ComputerLevel[] = [Level.EASY, Level.MEDIUM, Level.HARD];
  return SOLVED.includes(presetOf(variant)) ? [...always, Level.PERFECT] : always;
}

/** The level that is wanted, or else the best that the variant has. */
export function levelIn(variant: Variant, wanted: ComputerLevel): ComputerLevel {
  return levelsOf(variant).includes(wanted) ? wanted : Level.HARD;
}

/** How many codes there are. A variant with none cannot be played. */
export function codeCount({ length, digitCount, repeats }: Variant): number {
  const choices = Array.from({ length }, (_, place) => digitCount - (repeats ? 0 : place));
  return choices.reduce((product, choice) => product * Math.max(choice, 0));
}

export function solves({ guess, fijas }: Attempt): boolean {
  return fijas === guess.length;
}
