import { effect, type Signal, signal } from "@preact/signals";
import { frameName } from "./frame";

/** `browser` lasts and is shared by all tabs. `tab` is one tab's or frame's, and survives a reload. */
export type Scope = "browser" | "tab";

const PREFIXES: Record<Scope, string> = {
  browser: "picafija.",
  tab: frameName ? `picafija.${frameName}.` : "picafija.",
};

/** Stands in where storage is blocked or full, so that the game still works until a reload. */
const fallback = new Map<string, unknown>();
/** Each signal that `stored` has made, and what has it read its value again. */
const signals = new Map<string, { value: Signal<unknown>; reload: () => void }>();

// Another tab has changed something.
addEventListener("storage", ({ key }) => {
  signals.get(`browser ${key?.slice(PREFIXES.browser.length)}`)?.reload();
});

const area = (scope: Scope): Storage => (scope === "browser" ? localStorage : sessionStorage);

export function recall<T>(scope: Scope, key: string): T | undefined {
  if (fallback.has(`${scope} ${key}`)) return fallback.get(`${scope} ${key}`) as T;
  try {
    return JSON.parse(area(scope).getItem(PREFIXES[scope] + key) ?? "");
  } catch {
    return undefined;
  }
}

export function remember(scope: Scope, key: string, value: unknown): void {
  try {
    area(scope).setItem(PREFIXES[scope] + key, JSON.stringify(value));
    fallback.delete(`${scope} ${key}`);
  } catch {
    fallback.set(`${scope} ${key}`, value);
  }
}

/** Deletes the chosen keys, and gives their signals their first values again. */
export function forget(scope: Scope, isChosen: (key: string) => boolean): void {
  try {
    const own = Object.keys(area(scope)).filter((name) => name.startsWith(PREFIXES[scope]));
    for (const key of own.map((name) => name.slice(PREFIXES[scope].length)).filter(isChosen)) {
      area(scope).removeItem(PREFIXES[scope] + key);
      signals.get(`${scope} ${key}`)?.reload();
    }
  } catch {
    // Where storage is blocked, nothing outlasts the page.
  }
}

/** The one signal for a key. It is stored whenever it changes, and follows other tabs' changes. */
export function stored<T>(scope: Scope, key: string, initial: T): Signal<T> {
  const known = signals.get(`${scope} ${key}`);
  if (known) return known.value as Signal<T>;

  let saved = recall<T>(scope, key) ?? initial;
  const value = signal(saved);
  effect(() => {
    if (value.value === saved) return;
    saved = value.value;
    remember(scope, key, saved);
  });
  const reload = (): void => {
    saved = recall<T>(scope, key) ?? initial;
    value.value = saved;
  };
  signals.set(`${scope} ${key}`, { value, reload });
  return value;
}
