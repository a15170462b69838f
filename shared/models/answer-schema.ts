import { z } from "zod";

type Schema = z.core.JSONSchema.JSONSchema;

const made = new WeakMap<z.ZodType, Schema>();

/**
 * A schema with only what every provider accepts: types, enums, and closed objects whose properties are all required.
 * Bounds and patterns are left out, and checked when the answer is parsed.
 */
export function answerSchemaOf(schema: z.ZodType): Schema {
  const bare = made.get(schema) ?? strip(z.toJSONSchema(schema, { io: "input" }));
  if (bare.type !== "object") throw new TypeError("A model's answer must be an object.");
  made.set(schema, bare);
  return bare;
}

function strip(schema: Schema | boolean | unknown[]): Schema {
  if (typeof schema === "boolean" || Array.isArray(schema)) throw new TypeError("A model's answer can have no tuple.");
  const { type, description, properties, required = [], items } = schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return { anyOf: choices.map(strip), description };
  if (!type) throw new TypeError("Each part of a model's answer needs a type.");
  if (type === "array") return { type, description, items: strip(items ?? false) };
  if (type !== "object") return { type, description, enum: schema.const === undefined ? schema.enum : [schema.const] };

  if (!properties || Object.keys(properties).length !== required.length) {
    throw new TypeError("A model's answer can have no open map and no optional property. Use an array, or null.");
  }
  const stripped = Object.entries(properties).map(([name, property]) => [name, strip(property)]);
  return { type, description, properties: Object.fromEntries(stripped), required, additionalProperties: false };
}
