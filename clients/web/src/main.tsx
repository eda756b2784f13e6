import "./translatable";
import { effect } from "@preact/signals";
import { render } from "preact";
import { homeToken } from "./state/identity";
import { followInbox, neededElsewhere } from "./state/inbox";
import { announce } from "./state/notifications";
import { forgetOwnProfile } from "./state/ownProfile";
import { forgetPastMatches } from "./state/pastMatches";
import { language } from "./state/preferences";
import { forgetTodaysPuzzle } from "./state/puzzle/reading";
import { shareStreams } from "./state/streamShare";
import { followPairings } from "./state/tournament/pairings";
import { App } from "./views/shell/App";

effect(() => {
  document.documentElement.lang = language.value;
});
homeToken.subscribe(() => {
  forgetOwnProfile();
  forgetPastMatches();
  forgetTodaysPuzzle();
});
shareStreams();
followInbox();
followPairings();
neededElsewhere.subscribe((rooms) => {
  for (const room of rooms) announce(room);
});
render(<App />, document.getElementById("app") ?? document.body);
