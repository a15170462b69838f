// `factloom facts export` of 100,000 facts that each have a quote, on Postgres.
import assert from "node:assert/strict";
import postgres from "postgres";
import { factloom, factloomJson } from "../tests/support/cli.ts";
import { startPostgres } from "../tests/support/postgres-server.ts";
import { round, timed } from "./support/figures.ts";

const FACTS = 100_000;

const FILL = `
  insert into articles (source_id, identity_key, content_hash, url, title, snippet, publisher, language, published_at)
  select 1, md5(n::text)::uuid, md5(n::text)::uuid, 'https://one.example/' || n, 'Bridge ' || n || ' reopens', '', 'one.example', 'en', now()
  from generate_series(1, ${FACTS}) n;
  insert into fact_records (id, statement, fingerprint, source_type, method, status, validation_method, is_published)
  select identity_key, title || ' after 14 months of flood repairs, in which engineers replaced 212 oak beams.', identity_key,
    'news_extraction', 'rule', 'validated', 'verbatim', true
  from articles;
  insert into fact_evidence (fact_record_id, article_id, quote, quote_start)
  select fact.id, article.id, statement, 0 from fact_records fact join articles article on identity_key = fact.id;
  analyze;`;

export async function measure() {
  using server = startPostgres();
  const url = server.createDatabase();
  await factloomJson(["status", "--db-url", url]);
  const sql = postgres(url, { onnotice() {} });
  await sql.unsafe(FILL);
  await sql.end();

  const rows = {};
  for (const format of ["jsonl", "csv"]) {
    const { stdout, seconds } = await timed(() => factloom(["facts", "export", "--format", format, "--db-url", url]));
    assert.equal(stdout.trim().split("\n").length, FACTS + Number(format === "csv"));
    rows[format] = { seconds: round(seconds), megabytes: round(stdout.length / 1e6, 0) };
  }
  return rows;
}
