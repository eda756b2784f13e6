import { createServer } from "node:http";
import { Server } from "socket.io";
import { Match } from "./game.js";

const http = createServer();
const io = new Server(http, { transports: ["websocket"], serveClient: false });
const matches = new Map();

io.on("connection", (socket) => {
  socket.once("join", (room, secret, answer) => {
    if (!matches.has(room)) matches.set(room, new Match());
    const match = matches.get(room);
    const seat = match.secrets.length;
    match.submit(seat, secret);
    socket.join(room);
    socket.on("guess", (guess, answer) => {
      const event = match.guess(seat, guess);
      answer(event?.attempt);
      if (event) io.to(room).emit("result", event);
    });
    socket.once("disconnect", () => {
      clearTimeout(match.clock);
      matches.delete(room);
    });
    answer();
  });
});

http.listen(0, "127.0.0.1", 4096, () => console.log(`http://127.0.0.1:${http.address().port}`));
