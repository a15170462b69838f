import { dataOf } from "../platform/database.ts";
import { FactloomError } from "../platform/errors.ts";
import { hasSecretKey } from "../platform/http.ts";
import type { Call } from "./route.ts";

/** For a route that reads a table, where row-level security would give any other user an empty list and no reason. */
export async function requireOperator(
  { db, platform, request }: Pick<Call<unknown, unknown, unknown>, "db" | "platform" | "request">,
): Promise<void> {
  if (await hasSecretKey(request, platform) || await dataOf(db.rpc("my_operator_role"))) return;
  throw new FactloomError("forbidden", "This is for operators.");
}
