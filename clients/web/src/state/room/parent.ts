// What the page tells the one that frames it. docs/page.md is the contract.
import { EndReason, type Room } from "picafija";

const told = new Set<string>();

export function tellParentIfEnded({ code, outcome, yourSeat }: Room): void {
  // A restore may undo an ending, and the next one is news again.
  if (!outcome) told.delete(code);
  if (parent === window || !outcome || told.has(code)) return;
  told.add(code);
  const message = {
    type: "picafija.matchEnded",
    room: code,
    reason: EndReason[outcome.reason],
    winner: outcome.winner || null,
    yourSeat: yourSeat || null,
  };
  // To any origin, since the server's frame-ancestors has already decided who may be the parent.
  parent.postMessage(message, "*");
}
