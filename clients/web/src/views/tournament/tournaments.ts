// All that is fetched together when a tournament is first shown.
import standingsStyles from "../../styles/standings.later.css";
import tournamentStyles from "../../styles/tournament.later.css";
import wallStyles from "../../styles/wall.later.css";
import { fetchStyles } from "../parts/fetchStyles";

export { Wall } from "../wall/Wall";
export { NewTournament } from "./NewTournament";
export { Onward } from "./Onward";
export { TournamentScreen } from "./TournamentScreen";

export const styles = Promise.all([tournamentStyles, standingsStyles, wallStyles].map(fetchStyles));
