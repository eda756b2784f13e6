import { effect, type Signal, signal } from "@preact/signals";

/** `browser` lasts and is shared by all tabs. `tab` survives a reload only. */
export type Scope = "browser" | "tab";

/** Stands in where storage is blocked or full, so that the game still works until a reload. */
const fallback = new Map<string, unknown>();

const area = (scope: Scope): Storage => (scope === "browser" ? localStorage : sessionStorage);

export function recall<T>(scope: Scope, key: string): T | undefined {
  try {
    return JSON.parse(area(scope).getItem(`picafija.${key}`) ?? "");
  } catch {
    return fallback.get(`${scope} ${key}`) as T | undefined;
  }
}

export function remember(scope: Scope, key: string, value: unknown): void {
  try {
    area(scope).setItem(`picafija.${key}`, JSON.stringify(value));
  } catch {
    fallback.set(`${scope} ${key}`, value);
  }
}

/** A signal that is stored whenever it changes. */
export function stored<T>(scope: Scope, key: string, initial: T): Signal<T> {
  let saved = recall<T>(scope, key) ?? initial;
  const value = signal(saved);
  effect(() => {
    if (value.value === saved) return;
    saved = value.value;
    remember(scope, key, saved);
  });
  return value;
}
