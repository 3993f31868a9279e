// boardgame.io serving the duel from memory, on loopback. It prints its port.

import boardgame from "boardgame.io/dist/cjs/server.js";
import { duel } from "./duel.js";

const server = boardgame.Server({
  games: [duel],
  origins: false,
  transport: new boardgame.SocketIO({
    socketOpts: { transports: ["websocket"], perMessageDeflate: false },
  }),
});

// It has no setting for the address, but hands `port` to Node's `listen`, which takes these.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0, backlog: 1024 } });
const { address, port } = appServer.address();
if (address !== "127.0.0.1") throw new Error(`It is listening on ${address}, not on loopback.`);

console.log(String(port));
