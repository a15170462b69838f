import { storeSeedFiles } from "../../shared/seeding/datasets/store-seed-file.ts";
import { previewDrafts, publishDrafts } from "../../shared/seeding/publish.ts";

export const COUNTRIES = [
  ["Country", "Capital", "Population"],
  ["France", "Paris", 68170000],
  ["Peru", "Lima", 34350000],
  ["Kenya", "Nairobi", 55100000],
  ["Japan", "Tokyo", 124500000],
  ["Norway", "Oslo", 5520000],
];

/** A file as it is parsed. The first column names the rows, "Category" files them, and "Notes" is private. */
export function fileOf(file, [[nameColumn, ...headings], ...rows], sheet) {
  const entries = rows.map(([name, ...values], index) => {
    const fields = Object.fromEntries(
      values.map((value, place) => [headings[place], value]).filter(([, value]) => value !== ""),
    );
    const stated = fields.Category ? [{ label: fields.Category, isGuess: false }] : [];
    const topicLabels = [...stated, { label: file.replace(/\.\w+$/, ""), isGuess: true }];
    return { name, fields, topicLabels, origin: { file, sheet, row: index + 2 } };
  });
  const columns = headings.map((name, place) => ({
    name,
    type: typeof rows[0][place + 1] === "number" ? "number" : "text",
    looksPrivate: name === "Notes",
    isBookkeeping: name === "Category",
  }));
  return { file, tables: [{ sheet, nameColumn, columns, entries }], skipped: [] };
}

/** Stores a one-table file, and gives what became of it. */
export async function store(db, file, rows, options) {
  const [{ datasets: [dataset], topics }] = await storeSeedFiles(db, [fileOf(file, rows)], options);
  return { ...dataset, topics };
}

export const publish = async (db, selection) => publishDrafts(db, await previewDrafts(db, selection));

/** What a client can read. */
export async function statementsFor(client) {
  return (await client.from("fact_records").select("statement").order("statement")).data.map(({ statement }) =>
    statement
  );
}

export async function operatorOf(project, role) {
  const client = await project.signedInClient();
  const { id, email } = (await client.auth.getUser()).data.user;
  await project.sql("update auth.users set email_confirmed_at = now() where id = $1", id);
  await project.rpc("set_operator", { email, role });
  return Object.assign(client, { userId: id });
}

/** Models for seeding alone. Each entry gives two facts and no spin-off, and every claim is judged true. */
export async function turnSeedingOn(model, settings) {
  await model.turnOn({
    model_tier_challenges: "off",
    model_tier_extraction: "off",
    model_tier_synthesis: "off",
    ...settings,
  });
  model.replies.exploded_entry = ({ input }) => explosionOf(JSON.parse(input).entry);
  model.replies.fact_verdicts = ({ input }) => ({ true: numbersIn(input), false: [], unknown: [] });
}

export const numbersIn = (input) => [...input.matchAll(/^(\d+)\. /gm)].map(([, number]) => Number(number));

export const explosionOf = (name, spinoffs = []) => ({
  facts: [
    { statement: `${name} has a long coast.`, fields: [] },
    { statement: `${name} has ${name.length} old ports.`, fields: [] },
  ],
  spinoffs,
});
