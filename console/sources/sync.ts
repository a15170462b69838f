import { type SyncReport, syncReportSchema, type SyncRequest } from "../../shared/catalog/sync-request.ts";
import { runFunction } from "../project/client.ts";

const MAX_CATALOG_BYTES = 50_000_000;

export interface SyncPreview {
  catalog: unknown;
  report: SyncReport;
}

const callSync = async (request: SyncRequest) => syncReportSchema.parse(await runFunction("sync", request));

/** With no file, of the catalog that was deployed with the functions. */
export async function previewSync(file: File | null): Promise<SyncPreview> {
  const catalog = file ? await readCatalog(file) : undefined;
  return { catalog, report: await callSync({ catalog, dryRun: true }) };
}

/** Syncs the very catalog that was previewed, even if its file has changed since. */
export const applySync = ({ catalog }: SyncPreview, force: boolean) => callSync({ catalog, force });

async function readCatalog(file: File): Promise<unknown> {
  if (file.size > MAX_CATALOG_BYTES) throw new Error(`${file.name} is larger than ${MAX_CATALOG_BYTES / 1e6} MB.`);
  const { decodeFile } = await import("../../shared/files/decode.ts");
  try {
    return JSON.parse(decodeFile(new Uint8Array(await file.arrayBuffer())));
  } catch {
    throw new Error(`${file.name} is not JSON. To make a catalog from OPML or CSV, use: factloom catalog import`);
  }
}
