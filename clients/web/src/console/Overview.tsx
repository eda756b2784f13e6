import { useSignal } from "@preact/signals";
import { type GetStatusResponse, type GuessSecond, Phase } from "picafija";
import type { JSX } from "preact";
import { Chart } from "./Chart";
import { Problem } from "./Problem";
import { RoomList } from "./RoomList";
import { operator } from "./session";
import { usePolling } from "./usePolling";
import { between, figure, PHASES } from "./words";

const LISTED_PHASES = [Phase.PLAYING, Phase.CHOOSING, Phase.WAITING, Phase.ENDED];

/** What is happening now. */
export function Overview(): JSX.Element {
  const { value: status, error } = usePolling(() => operator.value.getStatus());
  const phase = useSignal(Phase.PLAYING);
  return (
    <>
      <Problem error={error} />
      {status && (
        <div class={error ? "column stale" : "column"}>
          <Counts status={status} />
          <div class="pair">
            <Charts seconds={status.guessSeconds} />
            <Storage status={status} />
            <Webhook status={status} />
          </div>
        </div>
      )}
      <section class="card">
        <div class="heading">
          <h2>Newest rooms</h2>
          <fieldset class="segments" aria-label="Phase">
            {LISTED_PHASES.map((it) => (
              <button
                key={it}
                type="button"
                aria-pressed={it === phase.value}
                onClick={() => (phase.value = it)}
              >
                {PHASES[it]}
              </button>
            ))}
          </fieldset>
        </div>
        <RoomList key={phase.value} filter={{ phase: phase.value }} isQuiet={Boolean(error)} />
      </section>
    </>
  );
}

interface Props {
  status: GetStatusResponse;
}

function Counts({ status: { rooms, playersOnline, seekers, nodes } }: Props): JSX.Element {
  const counts = {
    "Rooms waiting": rooms?.waiting,
    "Rooms choosing": rooms?.choosing,
    "Rooms playing": rooms?.playing,
    // With no rooms, the database was not read, and these are unknown too.
    "Players online": rooms && playersOnline,
    Seekers: rooms && seekers,
    Nodes: rooms && nodes,
  };
  return (
    <dl class="counts">
      {Object.entries(counts).map(([name, count]) => (
        <div key={name} class="card">
          <dt class="hint">{name}</dt>
          <dd>{count === undefined ? "?" : figure(count)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Charts({ seconds }: { seconds: GuessSecond[] }): JSX.Element {
  const millis = (pick: (second: GuessSecond) => number): (number | undefined)[] =>
    seconds.map((second) => (second.guesses > 0 ? pick(second) / 1000 : undefined));
  return (
    <>
      <Chart
        title="Guesses a second"
        unit=""
        lines={[{ name: "Latest", values: seconds.map(({ guesses }) => guesses) }]}
      />
      <Chart
        title="Time to answer a guess"
        unit=" ms"
        lines={[
          { name: "Median", values: millis((second) => second.p50Microseconds) },
          { name: "99th percentile", values: millis((second) => second.p99Microseconds) },
        ]}
      />
    </>
  );
}

function Storage({ status: { storage, version } }: Props): JSX.Element {
  return (
    <section class="card" aria-label="Storage">
      <div class="heading">
        <h2>Storage</h2>
        <State isWell={Boolean(storage?.up)} well="Taking moves" unwell="Not taking moves" />
      </div>
      <p>{storage?.description}</p>
      <p class="hint">This node runs version {version}.</p>
    </section>
  );
}

function Webhook({ status: { webhook, rooms, now } }: Props): JSX.Element {
  return (
    <section class="card" aria-label="Webhook">
      <div class="heading">
        <h2>Webhook</h2>
        {webhook && <State isWell={webhook.failedTries === 0} well="Working" unwell="Failing" />}
      </div>
      {!webhook && (
        <p class="hint">
          {rooms ? "There is none. --webhook-url sets one." : "Unknown until storage is back."}
        </p>
      )}
      {webhook && (
        <p>
          {webhook.origin} has a backlog of <b>{figure(webhook.backlog)}</b>.
          {webhook.backlog > 0 && ` The oldest ended ${between(webhook.oldestEndedAt, now)} ago.`}
        </p>
      )}
      {webhook?.failure && (
        <p class="problem">
          Try {figure(webhook.failedTries)} failed: {webhook.failure}. The next is in{" "}
          {between(now, webhook.retryAt)}.
        </p>
      )}
    </section>
  );
}

function State(props: { isWell: boolean; well: string; unwell: string }): JSX.Element {
  const { isWell, well, unwell } = props;
  return <span class={isWell ? "badge well" : "badge unwell"}>{isWell ? well : unwell}</span>;
}
