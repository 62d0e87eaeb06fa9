/** Runs beside the installed packages. Its one argument is a JSON object of settings. */

import { PostgresStore } from "bgio-postgres";
import { Server, SocketIO } from "boardgame.io/dist/cjs/server.js";
import { blackSpy } from "./black-spy.js";

/** @type {{host: string, port: number, database: ?string, deflate: boolean, patches: boolean}} */
const { host, port, database, deflate, patches } = JSON.parse(process.argv[2]);

const server = Server({
  games: [{ ...blackSpy, deltaState: patches }],
  origins: [`http://${host}:${port}`],
  // Sequelize would print every statement, and keep only five connections.
  db: database ? new PostgresStore(database, { logging: false, pool: { max: 8 } }) : undefined,
  // At the usual threshold of 1,024 bytes, most frames would go uncompressed.
  transport: new SocketIO({ socketOpts: deflate ? { perMessageDeflate: { threshold: 0 } } : {} }),
});

await server.run({ port: { host, port } });
console.log("ready to play");
