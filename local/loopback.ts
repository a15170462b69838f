import { FactloomError } from "../shared/platform/errors.ts";

export interface LoopbackServer {
  origin: string;
  close(): Promise<void>;
}

/** Port 0 takes any that is free. */
export function serveOnLoopback(port: number, handler: Deno.ServeHandler): LoopbackServer {
  try {
    const server = Deno.serve({ hostname: "127.0.0.1", port, onListen() {} }, handler);
    return { origin: `http://127.0.0.1:${server.addr.port}`, close: () => server.shutdown() };
  } catch (error) {
    if (!(error instanceof Deno.errors.AddrInUse)) throw error;
    throw new FactloomError("port_in_use", `Port ${port} is in use. Choose another with --port.`);
  }
}

export function isPortFree(port: number): boolean {
  try {
    Deno.listen({ hostname: "127.0.0.1", port }).close();
    return true;
  } catch {
    return false;
  }
}
