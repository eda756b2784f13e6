// The operator's console. It shares the page's styles, and uses only the public API.
import { useSignal } from "@preact/signals";
import { type JSX, render } from "preact";
import { Found } from "./Found";
import { Overview } from "./Overview";
import { PlayerScreen } from "./PlayerScreen";
import { RoomScreen } from "./RoomScreen";
import { linkTo, route } from "./route";
import { SignIn } from "./SignIn";
import { key, signOut } from "./session";

function Console(): JSX.Element {
  return (
    <>
      <header>
        <h1>
          <a href="#overview">picafija console</a>
        </h1>
        {key.value && <Tools />}
      </header>
      <main class="column">{key.value ? <Screen key={route.value.address} /> : <SignIn />}</main>
    </>
  );
}

function Tools(): JSX.Element {
  const query = useSignal("");
  const find = (event: Event): void => {
    event.preventDefault();
    // Of a link, only the code is kept, since the rest may be a seat's token.
    query.value = /#(?:.*&)?(?:room|watch)=([^&]+)/.exec(query.value)?.[1] ?? query.value.trim();
    if (query.value) location.hash = linkTo("find", query.value);
  };
  return (
    <>
      <search>
        <form onSubmit={find}>
          <input
            type="search"
            aria-label="Find a room or a player"
            placeholder="Room code, name, account or profile id"
            value={query}
            onInput={(event) => (query.value = event.currentTarget.value)}
          />
          <button type="submit">Find</button>
        </form>
      </search>
      <button type="button" class="quiet" onClick={() => signOut()}>
        Sign out
      </button>
    </>
  );
}

function Screen(): JSX.Element {
  const { screen, subject } = route.value;
  switch (screen) {
    case "room":
      return <RoomScreen code={subject} />;
    case "player":
      return <PlayerScreen profileId={subject} />;
    case "find":
      return <Found query={subject} />;
    default:
      return <Overview />;
  }
}

render(<Console />, document.getElementById("app") ?? document.body);
