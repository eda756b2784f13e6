import { TournamentService } from "./gen/picafija/v1/tournament_service_pb.js";

/**
 * Gives the service's generated description. The page's build replaces this file with one that
 * fetches it on first use. An `import()` here would break programs that esbuild bundles into one
 * file, since it then leaves the messages that they import uninitialised.
 */
export async function loadTournamentService(): Promise<typeof TournamentService> {
  return TournamentService;
}
