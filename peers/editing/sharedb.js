// ShareDB on PostgreSQL, set up for speed. It prints its port, and ends when its input does.

import { readFileSync } from "node:fs";
import { Duplex } from "node:stream";
import ShareDB from "sharedb";
import PostgresDB from "sharedb-postgres";
import { WebSocketServer } from "ws";

const [connectionString, schema] = process.argv.slice(2);
const db = new PostgresDB({
  connectionString,
  options: `-c search_path=${schema}`,
  max: 16,
  idleTimeoutMillis: 0,
});

const pool = db._pool;
await pool.query(readFileSync(new URL("node_modules/sharedb-postgres/structure.sql", import.meta.url), "utf8"));
await pool.query("DROP INDEX snapshots_version"); // It repeats the primary key.

// The adapter prepares only its commit. With a name, its reads are prepared too.
const query = pool.query.bind(pool);
const names = new Map();
pool.query = (text, values) => {
  if (typeof text !== "string") return query(text);
  if (!names.has(text)) names.set(text, `read-${names.size}`);
  return query({ name: names.get(text), text, values });
};

const backend = new ShareDB({ db });
const server = new WebSocketServer({ host: "127.0.0.1", port: 0, perMessageDeflate: false });

// What one turn of the event loop sends to a client leaves in one system call.
const corked = new Set();
function cork(socket) {
  if (corked.has(socket)) return;
  if (corked.size === 0) setImmediate(uncorkAll);
  corked.add(socket);
  socket.cork();
}
function uncorkAll() {
  for (const socket of corked) socket.uncork();
  corked.clear();
}

server.on("connection", (client, request) => {
  const stream = new Duplex({
    objectMode: true,
    read() {},
    write(message, _encoding, done) {
      cork(request.socket);
      client.send(JSON.stringify(message));
      done();
    },
  });
  client.on("message", (data) => stream.push(JSON.parse(data)));
  client.on("close", () => stream.push(null));
  client.on("error", () => client.terminate());
  backend.listen(stream);
});

const announce = () => console.log(server.address().port);
if (server.address()) announce();
else server.on("listening", announce);
process.stdin.on("end", () => process.exit()).resume();
