import type { Variant } from "./gen/picafija/v1/room_pb.js";

type Fields = Pick<Variant, "length" | "digitCount" | "repeats">;

/** A variant as a room or a request has it. What is missing or 0 is as in the classic game. */
export type VariantInit = Partial<Fields> | undefined;

/** The same variant, with no field left out. */
export function filled(variant: VariantInit): Fields {
  return {
    length: variant?.length || 4,
    digitCount: variant?.digitCount || 10,
    repeats: variant?.repeats ?? false,
  };
}

export function isSameVariant(one: VariantInit, other: VariantInit): boolean {
  return JSON.stringify(filled(one)) === JSON.stringify(filled(other));
}

/** The digits that a variant's codes are made of, in order. */
export function digitsOf(variant: VariantInit): string[] {
  const { digitCount } = filled(variant);
  return [...(digitCount === 10 ? "0123456789" : "123456789".slice(0, digitCount))];
}
