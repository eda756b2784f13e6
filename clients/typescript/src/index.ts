export { pause } from "./backoff.js";
export { Client, type ClientOptions, type Update } from "./client.js";
export { type CodeProblem, codeProblem, randomCode, randomToken, tidy } from "./codes.js";
export { connect } from "./connect.js";
export { PicafijaError } from "./error.js";
export * from "./gen/picafija/v1/event_pb.js";
export * from "./gen/picafija/v1/game_service_pb.js";
export * from "./gen/picafija/v1/room_pb.js";
export { applyEvent, applyPresence, otherSeat } from "./room.js";
