// A variant in a player's words.
import { codeProblem, type Room } from "picafija";
import { hasColours, isClassic, presetOf, type Variant, variantOf } from "../state/variant";
import { t } from ".";

/** What a room's or a tournament's game is called. The classic game goes without saying. */
export function gameOf(room: Pick<Room, "variant">): string | undefined {
  const variant = variantOf(room);
  return isClassic(variant) ? undefined : variantName(variant);
}

/** A preset's name, or else what its codes are. */
export function variantName(variant: Variant): string {
  const preset = presetOf(variant);
  return preset ? t().presets[preset] : t().codeInBrief(variant);
}

/** The sentences that say what a secret is. */
export function secretRules(variant: Variant): string[] {
  return [
    t().ruleSecret(variant),
    ...(hasColours(variant) ? [t().ruleColours] : []),
    ...(variant.repeats ? [t().ruleRepeats] : []),
  ];
}

export function secretHint(variant: Variant): string {
  return isClassic(variant) ? t().secretHint : `${t().yourSecret}: ${t().codeInBrief(variant)}.`;
}

/** What the variant wants instead, if some text is not one of its codes. */
export function describeCodeProblem(code: string, variant: Variant): string | undefined {
  const problem = codeProblem(code, variant);
  if (problem === "CODE_WRONG_LENGTH") return t().wrongLength(variant);
  if (problem === "CODE_REPEATED_DIGIT") return t().repeatedDigit;
  return problem && t().onlyDigits(variant);
}
