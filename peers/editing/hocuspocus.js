// Hocuspocus with its documents in memory only. It prints its port, and ends when its input does.

import { Server } from "@hocuspocus/server";

const server = new Server({
  address: "127.0.0.1",
  port: 0,
  quiet: true,
  websocketOptions: { perMessageDeflate: false },

  // GET /NAME gives what a document holds, for checking the work.
  async onRequest({ request, response, instance }) {
    response.end(JSON.stringify(instance.documents.get(request.url.slice(1))?.getMap("objects") ?? {}));
    throw null; // This is how a hook says that it has answered.
  },
});

await server.listen();
console.log(server.address.port);
process.stdin.on("end", () => process.exit()).resume();
