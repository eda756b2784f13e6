import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { inbox, msLeftIn } from "../../state/inbox";
import { playComputer } from "../../state/matchmaking";
import { replaceWith } from "../../state/route";
import { type Search, takeSearch } from "../../state/search";
import { isClassic, type Variant } from "../../state/variant";
import { t } from "../../text";
import { clockFace } from "../../text/figures";
import { variantName } from "../../text/variant";
import { Problem } from "../parts/Problem";
import { useAction, useLoading } from "../parts/useAction";
import { useTicks } from "../parts/useTicks";
import { LevelChoice } from "./LevelChoice";
import { MatchRow } from "./MatchRow";

/** How long a search goes on before the computer is offered. */
const DRAGGING_MS = 15_000;
/** A clock with less than this left is one to warn of. */
const PRESSING_MS = 15 * 60_000;

/** The search for a stranger. Leaving this screen in any way ends it. */
export function Searching(): JSX.Element {
  const search = useMemo(takeSearch, []);
  useEffect(() => (search ? undefined : replaceWith({ screen: "home" })), [search]);
  return (
    <main class="narrow">
      {search && <SearchCard search={search} />}
      <UnderWay />
    </main>
  );
}

/** The player's matches whose clocks could run out while they search, or play whoever they find. */
function UnderWay(): JSX.Element | null {
  const rooms = inbox.value.filter((room) => (msLeftIn(room) ?? Infinity) < PRESSING_MS);
  if (rooms.length === 0) return null;
  return (
    <section class="column">
      <p>{t().alreadyPlaying}</p>
      <ul class="match-list" aria-label={t().yourMatches}>
        {rooms.map((room) => (
          <MatchRow key={room.code} room={room} />
        ))}
      </ul>
    </section>
  );
}

function SearchCard({ search }: { search: Search }): JSX.Element {
  const searching = useLoading((signal) => search.run(signal));
  const computer = useAction((signal) => {
    // First, so that nobody is paired with a player who has chosen the computer.
    search.stop();
    return playComputer(signal, { variant: search.variant, rated: search.rated, go: replaceWith });
  });
  const error = searching.busy ? undefined : (computer.error ?? searching.error);
  return (
    <section class="card searching">
      <h2>{search.rated ? t().searchingRated : t().searching}</h2>
      {!isClassic(search.variant) && <p class="hint">{variantName(search.variant)}</p>}
      <Problem error={error} />
      {error !== undefined && (
        <button type="button" class="primary" onClick={searching.run}>
          {t().tryAgain}
        </button>
      )}
      {error === undefined && <Wait seekers={search.seekers.value} />}
      <button type="button" class="settling" onClick={() => history.back()}>
        {t().cancel}
      </button>
      {error === undefined && (
        <ComputerOffer variant={search.variant} busy={computer.busy} onTake={computer.run} />
      )}
    </section>
  );
}

function Wait({ seekers }: { seekers: number }): JSX.Element {
  const elapsedMs = useTicks();
  return (
    <>
      <div class="seeking">
        <span class="pica" />
        <span class="fija" />
        <span class="pica" />
        <span class="fija" />
      </div>
      <p role="timer" aria-label={t().searchTime} translate={false}>
        {clockFace(Math.floor(elapsedMs / 1_000))}
      </p>
      <p role="status">{seekers ? t().seekers(seekers) : t().connecting}</p>
    </>
  );
}

interface OfferProps {
  variant: Variant;
  busy: boolean;
  onTake: () => void;
}

/** It comes below Cancel, so that nothing moves when it does. */
function ComputerOffer({ variant, busy, onTake }: OfferProps): JSX.Element {
  const isDragging = useTicks() >= DRAGGING_MS;
  return (
    <div class="column" aria-live="polite">
      {isDragging && (
        <>
          <p>{t().nobodyYet}</p>
          <LevelChoice variant={variant} />
          <button type="button" class="primary" disabled={busy} onClick={onTake}>
            {t().playComputer}
          </button>
        </>
      )}
    </div>
  );
}
