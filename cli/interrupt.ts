import { note } from "./output.ts";

const SIGNALS: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT"] : ["SIGINT", "SIGTERM", "SIGHUP"];
/** One Ctrl-C arrives several times: from the terminal, from npm and from the launcher. */
const ECHO_MS = 1000;

let exitCode = 130;

/** For a command that runs until it is stopped, so that stopping it is no failure. */
export function expectInterrupt(): void {
  exitCode = 0;
}

/**
 * Makes Ctrl-C clean up and then exit. A second one exits at once.
 * Gives a function that, after a Ctrl-C, never returns, so that the failures it causes go unreported.
 */
export function onInterrupt(cleanUp: () => Promise<void>): () => Promise<void> {
  let interruptedAt: number | undefined;
  let exiting = Promise.resolve();

  for (const signal of SIGNALS) {
    Deno.addSignalListener(signal, () => {
      if (interruptedAt === undefined) {
        interruptedAt = performance.now();
        exiting = cleanUp().then(() => Deno.exit(exitCode));
        // The terminal is gone after a hang-up.
        if (signal !== "SIGHUP") note("Stopping…");
      } else if (performance.now() - interruptedAt > ECHO_MS) Deno.exit(130);
    });
  }
  return () => exiting;
}
