// The build puts this in place of the client's file of the same name, which keeps the tournaments'
// generated code out of the first screen.
import type { TournamentService } from "picafija";

export async function loadTournamentService(): Promise<typeof TournamentService> {
  const generated = await import("../../typescript/src/gen/picafija/v1/tournament_service_pb");
  return generated.TournamentService;
}
