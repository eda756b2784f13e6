import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";

const TICK_MS = 200;

/** Renders the component again several times a second, and gives the time since it first came. */
export function useTicks(): number {
  const shownAt = useMemo(() => performance.now(), []);
  const elapsedMs = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => (elapsedMs.value = performance.now() - shownAt), TICK_MS);
    return () => clearInterval(timer);
  }, [elapsedMs, shownAt]);
  return elapsedMs.value;
}
