// Frames in one tab share its sessionStorage, so each gets a name under which it keeps its own.
import { randomToken } from "picafija";

/** Empty in a page that is not framed. It is kept in the frame's history, to outlast a reload. */
export const frameName: string = history.state?.frame ?? newName();

function newName(): string {
  if (parent === window) return "";
  // Release 0.1.0 named no frame. One that it had loaded keeps its seat when it is reloaded.
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const continues = load?.type === "reload" && !location.hash.includes("token=");
  return continues ? "" : randomToken();
}
