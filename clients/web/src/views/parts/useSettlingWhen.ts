import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SETTLING_MS = 600;

/**
 * A reference for an element whose buttons move whenever `layout` changes. It then takes no taps for
 * a moment, as the class `settling` does, so that a finger on its way presses nothing by mistake.
 */
export function useSettlingWhen(layout: unknown): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const last = useRef(layout);
  useLayoutEffect(() => {
    if (last.current === layout) return;
    last.current = layout;
    element.current?.animate({ pointerEvents: ["none", "none"] }, SETTLING_MS);
  }, [layout]);
  return element;
}
