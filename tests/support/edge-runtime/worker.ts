// Runs one deployed function for one request, with the little that the edge runtime adds to Deno.
const pending = [];
globalThis.EdgeRuntime = { waitUntil: (work) => pending.push(work) };

const serve = Deno.serve;
Object.defineProperty(Deno, "serve", {
  value(handler) {
    const onListen = ({ port }) => console.log(port);
    const server = serve({ hostname: "127.0.0.1", port: 0, onListen }, async (request) => {
      const response = await handler(request);
      Promise.allSettled(pending).then(() => server.shutdown()).then(() => console.log("done"));
      return response;
    });
  },
});

await import(Deno.args[0]);
// Stays until it is killed, so that what it used can still be read.
setInterval(() => {}, 1000);
