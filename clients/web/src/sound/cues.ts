import { computed, effect } from "@preact/signals";
import { type Event, Phase, Seat } from "picafija";
import { effectsOn, musicOn, soundOn } from "../state/preferences";
import type { Session } from "../state/room/session";
import { play } from "./player";
import type { TUNES } from "./tunes";

type TuneName = keyof typeof TUNES;

function cue({ kind }: Event, me: Seat): TuneName | undefined {
  if (me === Seat.UNSPECIFIED) return undefined;
  switch (kind.case) {
    case "playerJoined":
      // The wait is over, and the player may be looking elsewhere.
      return "turn";
    case "matchStarted":
      return kind.value.turn?.seat === me ? "turn" : undefined;
    case "guessScored":
    case "turnTimedOut":
      return kind.value.nextTurn?.seat === me ? "turn" : undefined;
    case "matchEnded": {
      const winner = kind.value.outcome?.winner;
      if (!winner) return undefined;
      return winner === me ? "win" : "lose";
    }
    default:
      return undefined;
  }
}

export function playEffect(tune: TuneName | undefined): void {
  if (tune && soundOn.peek() && effectsOn.peek()) play(tune);
}

/** Accompanies a session until the returned function is called. */
export function accompany({ news, room }: Session): () => void {
  const hasMusic = computed(
    () => room.value.phase === Phase.PLAYING && soundOn.value && musicOn.value,
  );
  const stopMusic = effect(() => (hasMusic.value ? play("music") : undefined));
  const stopEffects = news.subscribe((event) => {
    playEffect(event && cue(event, room.value.yourSeat));
  });
  return () => {
    stopMusic();
    stopEffects();
  };
}
