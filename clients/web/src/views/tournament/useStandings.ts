import { useSignal } from "@preact/signals";
import type { Standing, Tournament } from "picafija";
import { useEffect } from "preact/hooks";
import { clientWith, homeClient } from "../../state/connection";
import { refusal } from "../../state/inbox";
import { isOver } from "../../state/tournament/facts";
import { pollInView } from "../../state/tournament/polling";
import { type Action, useAction } from "../parts/useAction";

/** How many lines the stream has, besides the viewer's own. */
const TOP_LINES = 50;
/** How often all the standings are read again, once they are shown. */
const POLL_MS = 5_000;

export interface ShownStandings {
  shown: Standing[];
  showAll: Action;
}

/** A tournament's top lines and the viewer's own, or all of its lines once they are asked for. */
export function useStandings(tournament: Tournament): ShownStandings {
  const all = useSignal<Standing[] | undefined>(undefined);
  const readAll = async (signal: AbortSignal): Promise<void> => {
    const client = refusal.peek() ? clientWith("", signal) : homeClient(signal);
    all.value = (await client.getTournament(tournament.code)).standings;
  };
  const showsAll = all.value !== undefined;
  useEffect(() => {
    if (!showsAll) return;
    return pollInView(readAll, isOver(tournament) ? Infinity : POLL_MS);
  }, [showsAll, tournament.phase]);
  const top = tournament.standings.filter(({ you }, index) => you || index < TOP_LINES);
  return { shown: all.value ?? top, showAll: useAction(readAll) };
}
