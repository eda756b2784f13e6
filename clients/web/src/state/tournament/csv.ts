// The standings as a file for a spreadsheet.
import type { Standing, Tournament } from "picafija";

const HEADER = "rank,name,profile_id,points,wins,draws,losses,withdrawn";
/** Without it, some spreadsheets do not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
/** The signs with which a spreadsheet's formula begins, and their full-width forms. */
const FORMULA = /^[=+\-@＝＋－＠]/;
/** How long the browser has to start reading the file. */
const FILE_KEPT_MS = 60_000;

export function csvOf(standings: Standing[]): string {
  const lines = [HEADER, ...standings.map(lineOf)];
  return BYTE_ORDER_MARK + lines.map((line) => `${line}\r\n`).join("");
}

/** Has the browser save a tournament's standings. */
export function saveCsv({ code, standings }: Tournament): void {
  const file = new Blob([csvOf(standings)], { type: "text/csv;charset=utf-8" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `standings-${code}.csv`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), FILE_KEPT_MS);
}

function lineOf(standing: Standing): string {
  const { rank, name, profileId, points, wins, draws, losses, withdrawn } = standing;
  return [rank, asText(name), profileId, points, wins, draws, losses, withdrawn].join(",");
}

/** A cell that a spreadsheet shows as it is, and never runs. */
function asText(name: string): string {
  const harmless = FORMULA.test(name) ? `'${name}` : name;
  return `"${harmless.replaceAll('"', '""')}"`;
}
