import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { homeToken } from "../../state/identity";
import { refusal } from "../../state/inbox";
import { hashOf, historyEntry, type Place, place } from "../../state/route";
import { t } from "../../text";
import { Home } from "../home/Home";
import { Refused } from "../home/Refused";
import { Searching } from "../home/Searching";
import { later } from "../parts/later";
import { Entrance } from "../room/Entrance";
import { fromTournaments } from "../tournament/fromTournaments";
import { Header } from "./Header";

const screens = () => import("../players/screens");
const MyMatches = later(async () => (await screens()).MyMatches);
const Leaderboard = later(async () => (await screens()).Leaderboard);
const OwnProfile = later(async () => (await screens()).OwnProfile);
const OtherProfile = later(async () => (await screens()).OtherProfile);
const DeviceLink = later(async () => (await screens()).DeviceLink);
const PuzzleScreen = later(async () => (await import("../puzzle/PuzzleScreen")).PuzzleScreen);
const NewTournament = fromTournaments((screens) => screens.NewTournament);
const TournamentScreen = fromTournaments((screens) => screens.TournamentScreen);
const Wall = fromTournaments((screens) => screens.Wall);

/** How far each entry of the tab's history was scrolled. */
const scrolledTo = new Map<string, number>();

history.scrollRestoration = "manual";
addEventListener("scroll", () => scrolledTo.set(historyEntry.peek(), scrollY));

export function App(): JSX.Element {
  const [here, entry] = [place.value, historyEntry.value];
  // The home screen has whatever needs the player at its top.
  const top = here.screen === "home" ? 0 : (scrolledTo.get(entry) ?? 0);
  useLayoutEffect(() => scrollTo(0, top), [entry]);
  return (
    <>
      <Header />
      {here.screen === "room" ? (
        <Entrance key={`${here.code} ${here.watching}`} place={here} />
      ) : here.screen === "search" ? (
        <Searching />
      ) : here.screen === "wall" ? (
        <main key={here.code} class="wall">
          <Wall code={here.code} />
        </main>
      ) : here.screen === "puzzle" && !refusal.value ? (
        <PuzzleScreen linkedDate={here.date} />
      ) : (
        <>
          <Sections current={here.screen} />
          <main key={`${hashOf(here)} ${homeToken.value}`} class={here.screen}>
            <Screen here={here} />
          </main>
        </>
      )}
    </>
  );
}

function Screen({ here }: { here: Place }): JSX.Element {
  if (here.screen === "leaderboard") return <Leaderboard />;
  if (here.screen === "player") return <OtherProfile profileId={here.profileId} />;
  if (here.screen === "device") return <DeviceLink />;
  if (here.screen === "tournament") return <TournamentScreen code={here.code} />;
  if (refusal.value) return <Refused refusal={refusal.value} />;
  if (here.screen === "new-tournament") return <NewTournament />;
  if (here.screen === "matches") return <MyMatches />;
  return here.screen === "profile" ? <OwnProfile /> : <Home />;
}

function Sections({ current }: { current: Place["screen"] }): JSX.Element {
  const sections = [
    ["home", t().play],
    ["matches", t().myMatches],
    ["leaderboard", t().leaderboard],
    ["profile", t().profile],
  ] as const;
  return (
    <nav aria-label={t().sections}>
      {sections.map(([screen, name]) => (
        <a key={screen} href={hashOf({ screen })} aria-current={screen === current && "page"}>
          {name}
        </a>
      ))}
    </nav>
  );
}
