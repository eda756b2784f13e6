// The generated messages and services.
export * from "./gen/picafija/v1/admin_service_pb.js";
export * from "./gen/picafija/v1/event_pb.js";
export * from "./gen/picafija/v1/game_service_pb.js";
export * from "./gen/picafija/v1/platform_service_pb.js";
export * from "./gen/picafija/v1/play_service_pb.js";
export * from "./gen/picafija/v1/player_service_pb.js";
export * from "./gen/picafija/v1/puzzle_service_pb.js";
export * from "./gen/picafija/v1/room_pb.js";
export * from "./gen/picafija/v1/tournament_service_pb.js";
