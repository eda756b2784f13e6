// The game in memory, for both rivals: the same checks and clock as ours, and nothing else.

const TURN_MS = 3_600_000;

export function score(secret, guess) {
  let [fijas, picas] = [0, 0];
  for (let place = 0; place < 4; place++) {
    if (secret[place] === guess[place]) fijas++;
    else if (secret.includes(guess[place])) picas++;
  }
  return { fijas, picas };
}

const isCode = (text) => /^(?!.*(.).*\1)\d{4}$/.test(text);

export class Match {
  secrets = [];
  attempts = [];
  turns = 0;
  clock = setTimeout(() => this.turns++, TURN_MS);

  submit(seat, secret) {
    if (!isCode(secret)) throw new Error("bad code");
    this.secrets[seat] = secret;
  }

  /** The event to broadcast, or undefined if the guess is refused. */
  guess(seat, { guess, turn }) {
    const due = this.turns % 2 === seat && turn === (this.turns >> 1) + 1;
    if (!due || !isCode(guess) || !this.secrets[1 - seat]) return undefined;
    const attempt = { seat, turn, guess, ...score(this.secrets[1 - seat], guess) };
    this.attempts.push(attempt);
    this.clock.refresh();
    return { seq: ++this.turns, attempt, deadline: Date.now() + TURN_MS };
  }
}
