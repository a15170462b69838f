import { dataOf, type Db } from "../platform/database.ts";
import { sha256 } from "../platform/digest.ts";
import { FactloomError } from "../platform/errors.ts";

/** The stable id of an active wire source, or undefined. */
async function findWire(db: Db, id: string): Promise<number | undefined> {
  const wires = db.from("source_catalog_entries").select("source_id").eq("type", "wire").eq("active", true);
  return (await dataOf(wires.eq("id", id).maybeSingle()))?.source_id;
}

/** Makes a wire source of the user's own, unless a source has that id already. */
export async function ensureWire(db: Db, id: string, name = id): Promise<void> {
  const source = { id, name, type: "wire", catalog_origin: "custom" } as const;
  await dataOf(db.from("source_catalog_entries").upsert(source, { onConflict: "id", ignoreDuplicates: true }));
}

/** Gives a token that can push to this one source, and ends the one before. Only its hash is kept. */
export async function issueWireToken(db: Db, id: string): Promise<string> {
  const token = `wire_${crypto.randomUUID()}${crypto.randomUUID()}`.replaceAll("-", "");
  const row = { source_id: await requireWire(db, id), token_hash: sha256(token), issued_at: new Date().toISOString() };
  await dataOf(db.from("wire_tokens").upsert(row, { onConflict: "source_id" }));
  return token;
}

export async function revokeWireToken(db: Db, id: string): Promise<void> {
  await dataOf(db.from("wire_tokens").delete().eq("source_id", await requireWire(db, id)));
}

export async function isWireToken(db: Db, id: string, token: string): Promise<boolean> {
  const issued = await dataOf(db.from("wire_tokens").select("source_id").eq("token_hash", sha256(token)).maybeSingle());
  return issued !== null && issued.source_id === await findWire(db, id);
}

export async function requireWire(db: Db, id: string): Promise<number> {
  const sourceId = await findWire(db, id);
  if (sourceId === undefined) throw new FactloomError("not_found", `There is no active wire source "${id}".`);
  return sourceId;
}
