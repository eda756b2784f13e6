import { Level } from "picafija";
import { stored } from "./storage";
import { type ComputerLevel, PRESETS, type Variant } from "./variant";

export type Language = "en" | "es";

const spoken = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
const browserLanguage = spoken.find((tag) => tag === "en" || tag === "es") ?? "en";

export const language = stored<Language>("browser", "language", browserLanguage);
/** The switch that silences everything. While it is on, the next two say what plays. */
export const soundOn = stored("browser", "sound", true);
export const musicOn = stored("browser", "music", true);
export const effectsOn = stored("browser", "effects", true);
/** It takes the browser's permission as well. */
export const notificationsOn = stored("browser", "notifications", true);
export const secretShown = stored("tab", "secret-shown", true);
/** The game of every new match. */
export const chosenVariant = stored<Variant>("browser", "variant", PRESETS.classic);
/** This and the next two are wishes, which count only as far as the variant allows. */
export const level = stored<ComputerLevel>("browser", "level", Level.EASY);
export const ratedAgainstComputer = stored("browser", "rated-computer", false);
export const ratedAgainstStranger = stored("browser", "rated-stranger", false);
/** The rules of a room for a friend, and of a challenge. */
export const rules = stored("browser", "rules", {
  turnSeconds: 60,
  secretSeconds: 0,
  equalTurns: false,
});
