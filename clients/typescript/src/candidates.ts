import { type Attempt, type Room, Seat } from "./gen/picafija/v1/room_pb.js";
import { digitsOf, filled } from "./variant.js";

/** A room, or a puzzle, whose attempts are all its one player's. */
type Guessed = Pick<Room, "attempts"> & Partial<Pick<Room, "yourSeat" | "variant">>;

/** The secrets that fit this player's scores so far, in order. Before any guess, every code. */
export function candidates({ attempts, yourSeat = Seat.ONE, variant }: Guessed): string[] {
  const own = attempts.filter(({ seat }) => seat === yourSeat);
  const { length, repeats } = filled(variant);
  const digits = digitsOf(variant);
  const fitting: string[] = [];
  const complete = (start: string): void => {
    if (start.length < length) {
      for (const digit of digits) if (repeats || !start.includes(digit)) complete(start + digit);
    } else if (own.every((past) => fits(start, past))) {
      fitting.push(start);
    }
  };
  complete("");
  return fitting;
}

/** What a guess gets. Each digit of the secret answers at most one digit of the guess. */
export function score(secret: string, guess: string): Pick<Attempt, "fijas" | "picas"> {
  let fijas = 0;
  let shared = 0;
  // A bit for each place of the secret that has answered. A list would be too slow for a million.
  let answered = 0;
  for (let place = 0; place < guess.length; place++) {
    if (secret[place] === guess[place]) fijas++;
    for (let other = 0; other < secret.length; other++) {
      if (secret[other] !== guess[place] || answered & (1 << other)) continue;
      answered |= 1 << other;
      shared++;
      break;
    }
  }
  return { fijas, picas: shared - fijas };
}

function fits(secret: string, past: Attempt): boolean {
  const { fijas, picas } = score(secret, past.guess);
  return fijas === past.fijas && picas === past.picas;
}
