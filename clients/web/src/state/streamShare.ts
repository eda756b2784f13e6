// Over HTTP/1.1 a browser opens six connections to a host, and each grpc-web stream holds one. So
// the tabs that were used last keep a stream, the rest poll, and calls always find a connection
// free. A WebSocket is not among the six.
import { signal } from "@preact/signals";
import { randomToken } from "picafija";

const STREAMS = 4;

/** A claim with no `at` is withdrawn. */
interface Claim {
  tab: string;
  at?: number;
}

const tab = randomToken();
const channel = openChannel();
const claims = new Map<string, number>();

export const mayStream = signal(true);

function note({ tab: claimant, at }: Claim): void {
  if (at === undefined) claims.delete(claimant);
  else claims.set(claimant, at);
  // A new tab has not heard the older claims, and need not: only newer ones count against it.
  const own = claims.get(tab) ?? Infinity;
  mayStream.value =
    [...claims].filter(([other, at]) => other !== tab && at >= own).length < STREAMS;
}

function announce(claim: Claim): void {
  note(claim);
  channel?.postMessage(claim);
}

/** A browser that denies a frame its storage may deny it this too. The tab then always streams. */
function openChannel(): BroadcastChannel | undefined {
  try {
    const opened = new BroadcastChannel("picafija.streams");
    opened.onmessage = ({ data }: MessageEvent<Claim>) => note(data);
    return opened;
  } catch {
    return undefined;
  }
}

/** Claims a stream, afresh whenever this tab is used. */
export function shareStreams(): void {
  const claim = (): void => announce({ tab, at: Date.now() });
  claim();
  for (const use of ["focus", "pageshow", "pointerdown"]) addEventListener(use, claim);
  addEventListener("pagehide", () => announce({ tab }));
}
