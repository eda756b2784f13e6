// Every word on the page. Each file has one subject, in English and then in Spanish.
import * as board from "./board";
import * as ending from "./ending";
import * as home from "./home";
import * as players from "./players";
import * as problems from "./problems";
import * as puzzle from "./puzzle";
import * as shell from "./shell";
import * as variants from "./variants";

export const en = {
  ...shell.en,
  ...problems.en,
  ...home.en,
  ...board.en,
  ...ending.en,
  ...players.en,
  ...variants.en,
  ...puzzle.en,
};

export type Words = typeof en;

export const es: Words = {
  ...shell.es,
  ...problems.es,
  ...home.es,
  ...board.es,
  ...ending.es,
  ...players.es,
  ...variants.es,
  ...puzzle.es,
};
