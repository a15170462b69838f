// What each provider's documentation says that it refuses. Each check gives the body of a 400, or nothing.

const OPENAI_EFFORTS = ["none", "low", "medium", "high", "xhigh", "max"];
const BOUNDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minItems", "maxItems"];
const NEVER_SAFE = ["default", "minLength", "maxLength", "pattern", "format", "oneOf", "allOf", "not"];

const refuse = (param, code, message) => ({ type: "invalid_request_error", param, code, message });

export function checkRequest(body, provider) {
  const { messages, reasoning_effort: effort, response_format: format } = body;
  if (!Array.isArray(messages) || messages.length === 0) return refuse("messages", null, "No messages.");
  if (provider === "openai" && "max_tokens" in body) {
    return refuse("max_tokens", "unsupported_parameter", "Use max_completion_tokens.");
  }
  if (provider === "local" && !body.max_tokens) return refuse("max_tokens", null, "Nothing would cap the output.");
  if (!Number.isInteger(body.max_tokens ?? body.max_completion_tokens)) {
    return refuse("max_tokens", null, "No integer.");
  }
  if (effort && !(provider === "gemini" ? ["low", "medium", "high"] : OPENAI_EFFORTS).includes(effort)) {
    return refuse("reasoning_effort", "unsupported_value", `${effort} is not supported.`);
  }
  if ("temperature" in body && effort !== "none") return refuse("temperature", "unsupported_value", "Leave it out.");
  if (provider !== "openai" && JSON.stringify(body).includes('"prompt_cache_')) {
    return refuse("prompt_cache_options", "unknown_parameter", "Only OpenAI takes it.");
  }

  const { name = "", strict, schema } = format?.json_schema ?? {};
  const problem = format?.type !== "json_schema" || !strict || !/^[\w-]{1,64}$/.test(name)
    ? "It must be a strict json_schema with a name."
    : checkSchema(schema, provider);
  return problem && refuse("response_format", null, `Invalid schema: ${problem}`);
}

export function checkSchema(root, provider = "anthropic") {
  if (root?.type !== "object") return "The root must be an object.";
  const parts = [...partsOf(root, 0)];
  const count = (measure) => parts.reduce((sum, { schema }) => sum + Number(measure(schema)), 0);

  for (const { schema, depth } of parts) {
    const refused = [...NEVER_SAFE, ...provider === "anthropic" ? BOUNDS : []].find((keyword) => keyword in schema);
    if (refused) return `${refused} is not permitted.`;
    if (!schema.type && !schema.anyOf) return "A schema must have a type.";
    if (depth > 10) return "It is nested too deeply.";
    if (schema.type !== "object") continue;
    if (schema.additionalProperties !== false) return "additionalProperties must be false.";
    const optional = Object.keys(schema.properties ?? {}).find((name) => !schema.required?.includes(name));
    if (optional) return `${optional} must be required.`;
  }
  if (count((schema) => Object.keys(schema.properties ?? {}).length) > 5000) return "Too many properties.";
  if (count((schema) => schema.enum?.length ?? 0) > 1000) return "Too many enum values.";
  if (provider === "anthropic" && count((schema) => "anyOf" in schema || Array.isArray(schema.type)) > 16) {
    return "Too many unions.";
  }
}

function* partsOf(schema, depth) {
  yield { schema, depth };
  for (const property of Object.values(schema.properties ?? {})) yield* partsOf(property, depth + 1);
  for (const part of [schema.items ?? [], schema.anyOf ?? []].flat()) yield* partsOf(part, depth);
}
