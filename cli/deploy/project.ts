import { FactloomError } from "../../shared/platform/errors.ts";

/** The Supabase project that a deploy goes to. */
export interface Project {
  ref: string;
  url: string;
  /** A way to its database, for networks on which the Supabase CLI finds none. */
  databaseUrl?: URL;
}

const REF_IN_API_HOST = /^([a-z]{20})\.supabase\.co$/;
const REF_IN_DATABASE_URL = /^postgres\.([a-z]{20})@|@db\.([a-z]{20})\.supabase\.co$/;

/** A variable left over from another project would send it this one's key or migrations, so they must all agree. */
export function identifyProject(givenRef: string | undefined): Project {
  const url = readUrl("SUPABASE_URL", /^https?:$/);
  const databaseUrl = readUrl("SUPABASE_DB_URL", /^postgres(ql)?:$/);
  const named = {
    SUPABASE_URL: REF_IN_API_HOST.exec(url?.hostname ?? "")?.[1],
    SUPABASE_DB_URL: REF_IN_DATABASE_URL.exec(`${databaseUrl?.username}@${databaseUrl?.hostname}`)?.findLast(Boolean),
  };

  const ref = givenRef ?? named.SUPABASE_URL;
  if (!ref || !/^[a-z]{20}$/.test(ref)) {
    throw new FactloomError(
      "bad_target",
      "Name the project with --project: the 20 letters of https://<ref>.supabase.co.",
    );
  }
  for (const [variable, other] of Object.entries(named)) {
    if (other && other !== ref) {
      throw new FactloomError("bad_target", `${variable} is of project ${other}, not of ${ref}.`);
    }
  }
  return { ref, url: url?.origin ?? `https://${ref}.supabase.co`, databaseUrl };
}

function readUrl(variable: string, protocol: RegExp): URL | undefined {
  const text = Deno.env.get(variable)?.trim();
  if (!text) return undefined;
  const url = URL.parse(text);
  if (url && protocol.test(url.protocol)) return url;
  throw new FactloomError("bad_target", `${variable} is not a URL of the right kind. Copy it from the dashboard.`);
}
