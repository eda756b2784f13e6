import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { grants } from "../state/grants";
import { language } from "../state/preferences";
import { roomCode } from "../state/route";
import { Entrance } from "./Entrance";
import { Header } from "./Header";
import { Lobby } from "./Lobby";

export function App(): JSX.Element {
  useSignalEffect(() => {
    document.documentElement.lang = language.value;
  });
  const code = roomCode.value;
  return (
    <>
      <Header />
      {code ? <Entrance key={code} code={code} /> : <Lobby key={grants.value.account} />}
    </>
  );
}
