import { Level } from "picafija";
import { stored } from "./storage";

export type Language = "en" | "es";

const spoken = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
const browserLanguage = spoken.find((tag) => tag === "en" || tag === "es") ?? "en";

export const language = stored<Language>("browser", "language", browserLanguage);
export const musicOn = stored("browser", "music", true);
export const effectsOn = stored("browser", "effects", true);
export const secretShown = stored("tab", "secret-shown", true);
export const playerName = stored("browser", "name", "");
export const level = stored<Exclude<Level, Level.UNSPECIFIED>>("browser", "level", Level.EASY);
export const rules = stored("browser", "rules", {
  turnSeconds: 60,
  secretSeconds: 0,
  equalTurns: false,
});

/** The name as the server takes it, whatever was pasted. */
export function cleanName(): string {
  return [...playerName.value.replace(/\p{Cc}+/gu, " ").trim()].slice(0, 40).join("");
}
