import { computed, effect } from "@preact/signals";
import { type Event, Phase, Seat } from "picafija";
import { effectsOn, musicOn } from "../state/preferences";
import type { Session } from "../state/session";
import { play } from "./player";
import type { TUNES } from "./tunes";

function cue({ kind }: Event, me: Seat): keyof typeof TUNES | undefined {
  switch (kind.case) {
    case "secretSubmitted":
      return kind.value.seat === me ? "saved" : undefined;
    case "matchStarted":
      return kind.value.turn?.seat === me ? "turn" : undefined;
    case "guessScored":
    case "turnTimedOut":
      return kind.value.nextTurn?.seat === me ? "turn" : undefined;
    case "matchEnded": {
      const winner = kind.value.outcome?.winner;
      if (!winner || me === Seat.UNSPECIFIED) return undefined;
      return winner === me ? "win" : "lose";
    }
    default:
      return undefined;
  }
}

/** Accompanies a session until the returned function is called. */
export function accompany({ news, room }: Session): () => void {
  const playing = computed(() => room.value.phase === Phase.PLAYING);
  const stopMusic = effect(() => (playing.value && musicOn.value ? play("music") : undefined));
  const stopEffects = news.subscribe((event) => {
    const tune = event && cue(event, room.value.yourSeat);
    if (tune && effectsOn.value) play(tune);
  });
  return () => {
    stopMusic();
    stopEffects();
  };
}
