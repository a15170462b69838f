import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { FactloomError, messageOf } from "../shared/platform/errors.ts";

const addressSchema = z.object({ url: z.string(), secretKey: z.string() });

/** How other commands reach a store while `start` has it open. */
export type ServerAddress = z.infer<typeof addressSchema>;

/** The sole right to open an embedded store. The system takes it back if the process dies. */
export interface HeldStore {
  /** Runs `open` on the database's folder. If the first opening never finished, what it left is cleared away. */
  openDatabase<Database>(open: (folder: string) => Promise<Database>): Promise<Database>;
  announce(address: ServerAddress): void;
  /** Tells other commands to wait for the store again. */
  withdraw(): void;
  release(): void;
}

/** Gives null if another process holds the store. */
export function tryToHold(folder: string): HeldStore | null {
  const lock = openLockFile(folder);
  if (!lock.tryLockSync(true)) {
    lock.close();
    return null;
  }
  const withdraw = () => removeIfThere(join(folder, "server.json"));
  withdraw();

  return {
    async openDatabase(open) {
      const databaseFolder = join(folder, "pgdata");
      const unfinished = join(folder, "pgdata.unfinished");
      if (existsSync(unfinished)) removeIfThere(databaseFolder);
      if (!existsSync(databaseFolder)) {
        Deno.writeTextFileSync(unfinished, "");
        Deno.mkdirSync(databaseFolder, { mode: 0o700 });
      }
      const database = await open(databaseFolder);
      removeIfThere(unfinished);
      return database;
    },
    announce: (address) =>
      Deno.writeTextFileSync(join(folder, "server.json"), JSON.stringify(address), { mode: 0o600 }),
    withdraw,
    release: () => lock.close(),
  };
}

/** Where the holder of a store serves it, or null if it does not. */
export function announcedAddress(folder: string): ServerAddress | null {
  try {
    return addressSchema.parse(JSON.parse(Deno.readTextFileSync(join(folder, "server.json"))));
  } catch {
    return null;
  }
}

function openLockFile(folder: string): Deno.FsFile {
  try {
    Deno.mkdirSync(folder, { recursive: true });
    return Deno.openSync(join(folder, "store.lock"), { create: true, write: true });
  } catch (error) {
    throw new FactloomError("bad_target", `${folder} cannot hold a store: ${messageOf(error)}`);
  }
}

function removeIfThere(path: string): void {
  if (existsSync(path)) Deno.removeSync(path, { recursive: true });
}
