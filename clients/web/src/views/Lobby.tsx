import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { clientFor, isTokenRefusal, lobbyIdentity } from "../state/identity";
import { playAnyone, playComputer, playFriend } from "../state/matchmaking";
import { playerName, rules } from "../state/preferences";
import { codeIn, goToRoom } from "../state/route";
import { t } from "../text";
import { HowToPlay } from "./HowToPlay";
import { LevelChoice } from "./LevelChoice";
import { MyMatches } from "./MyMatches";
import { Problem } from "./Problem";
import { useAction } from "./useAction";

export function Lobby(): JSX.Element {
  const identity = lobbyIdentity();
  // Any call that needs a player shows whether the server will have this one.
  const knock = useAction(
    async () => void (await clientFor(identity).listMyRooms({ pageSize: 1 })),
  );
  useEffect(() => void knock.run(), []);
  const admitted = !isTokenRefusal(knock.error);
  return (
    <main class="lobby">
      <section class="welcome">
        <p class="tagline">{t().tagline}</p>
        {admitted && (
          <label>
            {t().yourName}
            <input
              name="name"
              autocomplete="nickname"
              maxLength={40}
              placeholder={t().optional}
              value={playerName}
              onInput={(event) => (playerName.value = event.currentTarget.value)}
            />
          </label>
        )}
      </section>
      <div class="column">
        {admitted ? (
          <>
            <PlayComputer />
            <QuickMatch />
            <CreateRoom />
          </>
        ) : (
          <section class="card">
            <h2>{t().signIn}</h2>
            {identity === "account" ? <Problem error={knock.error} /> : <p>{t().noGuests}</p>}
          </section>
        )}
      </div>
      <div class="column">
        <JoinRoom />
        {admitted && <MyMatches />}
        <section class="card">
          <h2>{t().howToPlay}</h2>
          <HowToPlay />
        </section>
      </div>
    </main>
  );
}

function PlayComputer(): JSX.Element {
  const play = useAction(playComputer);
  return (
    <form class="card" onSubmit={play.run}>
      <h2>{t().playComputer}</h2>
      <LevelChoice />
      <button type="submit" class="primary" disabled={play.busy}>
        {t().playNow}
      </button>
      <Problem error={play.error} />
    </form>
  );
}

function QuickMatch(): JSX.Element {
  const find = useAction(playAnyone);
  return (
    <form class="card" onSubmit={find.run}>
      <div>
        <h2>{t().quickMatch}</h2>
        <p class="hint">{t().quickMatchHint}</p>
      </div>
      <button type="submit" disabled={find.busy}>
        {t().findOpponent}
      </button>
      <Problem error={find.error} />
    </form>
  );
}

function CreateRoom(): JSX.Element {
  const create = useAction(playFriend);
  return (
    <form class="card" onSubmit={create.run}>
      <h2>{t().playFriend}</h2>
      <div class="row">
        <ClockChoice rule="turnSeconds" label={t().turnClock} choices={[15, 30, 60, 120, 300, 0]} />
        <ClockChoice rule="secretSeconds" label={t().secretClock} choices={[30, 60, 120, 300, 0]} />
      </div>
      <label class="check">
        <input
          type="checkbox"
          checked={rules.value.equalTurns}
          onChange={(event) =>
            (rules.value = { ...rules.value, equalTurns: event.currentTarget.checked })
          }
        />
        {t().equalTurns}
      </label>
      <button type="submit" disabled={create.busy}>
        {t().createRoom}
      </button>
      <Problem error={create.error} />
    </form>
  );
}

function ClockChoice({
  rule,
  label,
  choices,
}: {
  rule: "turnSeconds" | "secretSeconds";
  label: string;
  choices: number[];
}): JSX.Element {
  const length = (seconds: number): string =>
    seconds > 60 ? `${seconds / 60} min` : `${seconds} s`;
  return (
    <label>
      {label}
      <select
        value={rules.value[rule]}
        onChange={(event) =>
          (rules.value = { ...rules.value, [rule]: Number(event.currentTarget.value) })
        }
      >
        {choices.map((seconds) => (
          <option key={seconds} value={seconds}>
            {seconds ? length(seconds) : t().noClock}
          </option>
        ))}
      </select>
    </label>
  );
}

function JoinRoom(): JSX.Element {
  const typed = useSignal("");
  // Looked up from here, so that a mistyped code can be put right where it stands.
  const join = useAction(async () =>
    goToRoom((await clientFor("spectator").getRoom(codeIn(typed.value))).code),
  );
  return (
    <form class="card" onSubmit={join.run}>
      <h2>{t().haveCode}</h2>
      <div class="row">
        <input
          class="room-code"
          name="room"
          aria-label={t().roomCode}
          placeholder="ABCD-2345"
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={typed}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
        <button type="submit" class="fit" disabled={join.busy}>
          {t().join}
        </button>
      </div>
      <Problem error={join.error} />
    </form>
  );
}
