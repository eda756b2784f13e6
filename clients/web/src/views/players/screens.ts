// The screens about players. They are fetched together, when the first of them is opened.
export { DeviceLink } from "./DeviceLink";
export { Leaderboard } from "./Leaderboard";
export { MyMatches } from "./MyMatches";
export { OtherProfile } from "./OtherProfile";
export { OwnProfile } from "./OwnProfile";
