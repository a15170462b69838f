import { FactloomError } from "../../shared/platform/errors.ts";
import { createTaxonomy } from "../../shared/taxonomy/taxonomy.ts";
import { type FactSchema, factSchemaShape, getFactSchema, setFactSchema } from "../../shared/validation/fact-schema.ts";
import { targetCommand } from "../options.ts";
import { columns, printResult } from "../output.ts";
import { withTarget } from "../target.ts";

export const factsSchemaCommand = targetCommand("schema", "show the fields of a topic's facts, or replace them")
  .argument("<topic>", "a slug")
  .argument("[field...]", "name, or name:text|number|date[:required][:comparable]")
  .action((topic, written, options) => {
    const fields = written.map(readField);
    return withTarget(options, fields.length > 0 ? "writes" : "reads", async ({ db }) => {
      const known = (await createTaxonomy(db).getActiveTopicCategories()).find(({ slug }) => slug === topic);
      if (!known) throw new FactloomError("not_found", `There is no topic "${topic}". See: factloom taxonomy list`);
      if (fields.length > 0) await setFactSchema(db, topic, fields);
      printResult(
        options,
        await getFactSchema(db, known.id),
        (schema) =>
          columns(
            schema.map((
              { name, type, required, comparable },
            ) => [name, type, required ? "required" : "", comparable ? "comparable" : ""]),
          ),
      );
    });
  });

function readField(written: string): FactSchema[number] {
  const [name, type = "text", ...flags] = written.split(":");
  const field =
    factSchemaShape.element.safeParse({ ...Object.fromEntries(flags.map((flag) => [flag, true])), name, type }).data;
  if (field) return field;
  throw new FactloomError("bad_field", `Write a field as name:type, such as price:number:required, not "${written}".`);
}
