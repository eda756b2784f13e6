import { type Signal, useSignal } from "@preact/signals";
import { randomToken, TournamentFormat, type TournamentInit } from "picafija";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { homeClient } from "../../state/connection";
import { chosenVariant } from "../../state/preferences";
import { replaceWith } from "../../state/route";
import { t } from "../../text";
import { words } from "../../text/tournament";
import { isChoosingVariant, VariantChoice } from "../home/VariantChoice";
import { Check } from "../parts/Check";
import { TimeChoice } from "../parts/TimeChoice";
import { useAction } from "../parts/useAction";
import { useSettlingWhen } from "../parts/useSettlingWhen";
import { Refusal } from "./Refusal";
import { StartTimeField } from "./StartTimeField";

const MINUTE = 60;
/** In seconds. */
const TURN_CLOCKS = [15, 30, MINUTE, 2 * MINUTE, 5 * MINUTE];
const DURATIONS = [5, 10, 15, 20, 30, 45, 60, 90, 120].map((minutes) => minutes * MINUTE);
const MOST_MATCHES_PER_PAIR = 100;

/** The form that creates a tournament. It can be sent as it first comes. */
export function NewTournament(): JSX.Element {
  const name = useSignal("");
  const format = useSignal(TournamentFormat.ROUND_ROBIN);
  const matchesPerPair = useSignal("1");
  const durationSeconds = useSignal(30 * MINUTE);
  const turnSeconds = useSignal(MINUTE);
  const startTime = useSignal("");
  const listed = useSignal(false);

  const isArena = format.value === TournamentFormat.ARENA;
  const request: TournamentInit = {
    name: name.value.replace(/\p{Cc}+/gu, " "),
    format: format.value,
    matchesPerPair: isArena ? 0 : Number(matchesPerPair.value),
    durationSeconds: isArena ? durationSeconds.value : 0,
    variant: chosenVariant.value,
    rules: { turnSeconds: turnSeconds.value },
    listed: listed.value,
  };
  // Sending the same choices again, as after a lost answer, gives the same tournament.
  const requestId = useMemo(randomToken, [JSON.stringify(request), startTime.value]);
  const create = useAction(async (signal) => {
    const startsAt = timestampOf(startTime.value);
    const { code } = await homeClient(signal).createTournament({ ...request, startsAt, requestId });
    if (!signal.aborted) replaceWith({ screen: "tournament", code });
  });
  const fields = useSettlingWhen(isChoosingVariant.value);

  return (
    <form class="card" onSubmit={create.run}>
      <h2>{t().createTournament}</h2>
      <div ref={fields} class="column">
        <label>
          {words().tournamentName}
          <input
            maxLength={40}
            autocomplete="off"
            placeholder={t().optional}
            value={name.value}
            onInput={(event) => (name.value = event.currentTarget.value)}
          />
        </label>
        <FormatChoice chosen={format} />
        <div class="row">
          {isArena ? (
            <TimeChoice
              label={words().duration}
              choices={DURATIONS}
              chosen={durationSeconds.value}
              onChoose={(seconds) => (durationSeconds.value = seconds)}
            />
          ) : (
            <MatchesPerPairField typed={matchesPerPair} />
          )}
          <TimeChoice
            label={t().turnClock}
            choices={TURN_CLOCKS}
            chosen={turnSeconds.value}
            onChoose={(seconds) => (turnSeconds.value = seconds)}
          />
        </div>
        <VariantChoice />
        <StartTimeField typed={startTime} />
        <Check
          label={words().listIt}
          checked={listed.value}
          onChange={(on) => (listed.value = on)}
        />
        <button type="submit" class="primary" disabled={create.busy}>
          {create.busy ? t().connecting : t().createTournament}
        </button>
      </div>
      <Refusal error={create.error} />
    </form>
  );
}

function FormatChoice({ chosen }: { chosen: Signal<TournamentFormat> }): JSX.Element {
  const hints = [
    [TournamentFormat.ROUND_ROBIN, words().roundRobinHint],
    [TournamentFormat.ARENA, words().arenaHint],
  ] as const;
  return (
    <fieldset class="formats" aria-label={words().format}>
      {hints.map(([format, hint]) => (
        <label key={format} class="check">
          <input
            type="radio"
            name="format"
            checked={format === chosen.value}
            onChange={() => (chosen.value = format)}
          />
          <span>
            <b>{words().formats[format]}</b> <span class="hint">{hint}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

function MatchesPerPairField({ typed }: { typed: Signal<string> }): JSX.Element {
  return (
    <label>
      {words().matchesPerPair}
      <input
        type="number"
        required
        min={1}
        max={MOST_MATCHES_PER_PAIR}
        value={typed.value}
        onInput={(event) => (typed.value = event.currentTarget.value)}
      />
    </label>
  );
}

/** The moment that a field's local date and time stand for, if it has them. */
function timestampOf(localTime: string): { seconds: bigint } | undefined {
  if (!localTime) return undefined;
  return { seconds: BigInt(Math.floor(new Date(localTime).getTime() / 1_000)) };
}
