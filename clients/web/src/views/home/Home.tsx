import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { homeIdentity, tabGuest } from "../../state/identity";
import { inbox } from "../../state/inbox";
import { playComputer, playFriend } from "../../state/matchmaking";
import { readOwnProfile } from "../../state/ownProfile";
import { chosenVariant, ratedAgainstComputer, ratedAgainstStranger } from "../../state/preferences";
import { playStranger } from "../../state/search";
import { canBeRated } from "../../state/variant";
import { t } from "../../text";
import { Check } from "../parts/Check";
import { NameField } from "../parts/NameField";
import { Problem } from "../parts/Problem";
import { type Action, useAction, useLoading } from "../parts/useAction";
import { useSettlingWhen } from "../parts/useSettlingWhen";
import { HowToPlay } from "../shell/HowToPlay";
import { JoinByCode } from "./JoinByCode";
import { LevelChoice } from "./LevelChoice";
import { MatchRow } from "./MatchRow";
import { PuzzleEntry } from "./PuzzleEntry";
import { MoreRules, TurnClockChoice } from "./RulesChoice";
import { TournamentsEntry } from "./TournamentsEntry";
import { isChoosingVariant, VariantChoice } from "./VariantChoice";

/** The unfinished matches that fit above the ways to start another, on a phone. */
const MOST_ROWS = matchMedia("(max-height: 42rem)").matches ? 2 : 3;

export function Home(): JSX.Element {
  useLoading(readOwnProfile);
  const rows = Math.min(inbox.value.length, MOST_ROWS + 1);
  const ways = useSettlingWhen(`${rows} ${isChoosingVariant.value}`);
  return (
    <>
      <div ref={ways} class="column">
        {homeIdentity.value === "second-token" && <SecondPlayer />}
        {inbox.value.length > 0 ? <Unfinished /> : <p class="tagline">{t().tagline}</p>}
        <PuzzleEntry />
        <VariantChoice />
        <PlayComputer />
        <PlayStranger />
        <PlayFriend />
      </div>
      <div class="column">
        <section class="card">
          <NameField />
          <JoinByCode />
        </section>
        <TournamentsEntry />
        <section class="card">
          <h2>{t().howToPlay}</h2>
          <HowToPlay />
        </section>
      </div>
    </>
  );
}

function SecondPlayer(): JSX.Element {
  return (
    <p class="card second-player">
      {t().secondPlayer}
      <button type="button" onClick={() => (tabGuest.value = "token")}>
        {t().backToFirst}
      </button>
    </p>
  );
}

function Unfinished(): JSX.Element {
  const others = inbox.value.length - MOST_ROWS;
  return (
    <div class="unfinished">
      <ul class="match-list" aria-label={t().yourMatches}>
        {inbox.value.slice(0, MOST_ROWS).map((room) => (
          <MatchRow key={room.code} room={room} />
        ))}
      </ul>
      {others > 0 && <a href="#matches">{t().moreMatches(others)}</a>}
    </div>
  );
}

interface WayProps {
  title: string;
  button: string;
  isPrimary?: boolean;
  action: Action;
  /** What goes beside the button. */
  choice: JSX.Element;
  /** What goes between the title and the button. */
  children?: ComponentChildren;
}

/** One way to start a match. Its button works with whatever was chosen last. */
function Way({ title, button, isPrimary, action, choice, children }: WayProps): JSX.Element {
  return (
    <form class="card way" onSubmit={action.run}>
      <h2>{title}</h2>
      {children}
      <div class="row">
        {choice}
        <button type="submit" class={isPrimary ? "primary" : ""} disabled={action.busy}>
          {action.busy ? t().connecting : button}
        </button>
      </div>
      <Problem error={action.error} />
    </form>
  );
}

function RatedChoice({ rated }: { rated: Signal<boolean> }): JSX.Element {
  if (!canBeRated(chosenVariant.value)) return <p class="hint">{t().notRated}</p>;
  return <Check label={t().rated} checked={rated.value} onChange={(on) => (rated.value = on)} />;
}

function PlayComputer(): JSX.Element {
  return (
    <Way
      title={t().playComputer}
      button={t().playNow}
      isPrimary
      action={useAction(playComputer)}
      choice={<RatedChoice rated={ratedAgainstComputer} />}
    >
      <LevelChoice variant={chosenVariant.value} />
    </Way>
  );
}

function PlayStranger(): JSX.Element {
  return (
    <Way
      title={t().playStranger}
      button={t().findOpponent}
      action={useAction(async () => playStranger())}
      choice={<RatedChoice rated={ratedAgainstStranger} />}
    />
  );
}

function PlayFriend(): JSX.Element {
  return (
    <Way
      title={t().playFriend}
      button={t().createRoom}
      action={useAction(playFriend)}
      choice={<TurnClockChoice />}
    >
      <MoreRules />
    </Way>
  );
}
