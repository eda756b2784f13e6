import { codeProblem } from "./codes.js";
import type { Attempt, Room } from "./gen/picafija/v1/room_pb.js";

/** The secrets that fit this player's scores so far, in order. Before any guess, every code. */
export function candidates({ attempts, yourSeat }: Room): string[] {
  const own = attempts.filter(({ seat }) => seat === yourSeat);
  const numbers = Array.from({ length: 10_000 }, (_, number) => String(number).padStart(4, "0"));
  return numbers.filter((code) => !codeProblem(code) && own.every((past) => fits(code, past)));
}

function fits(secret: string, { guess, fijas, picas }: Attempt): boolean {
  const placed = [...guess].filter((digit, place) => secret[place] === digit).length;
  const shared = [...guess].filter((digit) => secret.includes(digit)).length;
  return placed === fijas && shared === fijas + picas;
}
