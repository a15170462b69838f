import { z } from "zod";
import { decodeFile } from "../../shared/files/decode.ts";
import { type JsonLine, readJsonLines } from "../../shared/files/json-lines.ts";
import { FactloomError } from "../../shared/platform/errors.ts";
import { primaryLanguage } from "../../shared/text/language.ts";
import { checkGrounding } from "../../shared/validation/grounding/check-grounding.ts";
import { readFile } from "../input.ts";
import { command } from "../options.ts";
import { counted, firstFew, note, printJson } from "../output.ts";

const MAX_FILE_BYTES = 500_000_000;

const idSchema = z.object({ id: z.union([z.string(), z.number()]) });
const pairSchema = z.object({ claim: z.string(), evidence: z.string(), language: z.string().nullish() });

export const factsCheckCommand = command("check", "check claims against their evidence, with no database and no model")
  .argument(
    "<file>",
    "lines of { id, claim, evidence, language? }; prints a line of { id, supported, reason } for each",
  )
  .action(async (file) => {
    const lines = readJsonLines(decodeFile(await readFile(file, MAX_FILE_BYTES)));
    const problems: string[] = [];
    let supported = 0;
    for (const line of lines) {
      const { problem, ...result } = checkLine(line);
      printJson(result);
      if (problem) problems.push(`line ${line.line}: ${problem}`);
      if (result.supported) supported++;
    }
    note(`${counted(lines.length - problems.length, "claim")} checked, ${supported.toLocaleString("en")} supported.`);
    if (lines.length === 0) throw new FactloomError("bad_file", `${file} has no claim.`);
    if (problems.length > 0) {
      throw new FactloomError(
        "bad_file",
        [`${counted(problems.length, "line")} could not be checked:`, ...firstFew(problems)].join("\n"),
      );
    }
  });

/** A bad line gets an answer too, so that the output lines up with the input. */
function checkLine(line: JsonLine) {
  const value = "value" in line ? line.value : undefined;
  const id = idSchema.safeParse(value).data?.id ?? null;
  const pair = pairSchema.safeParse(value).data;
  if (!pair) {
    const problem = "problem" in line ? line.problem : "It needs a claim and evidence, both as text.";
    return { id, supported: false, reason: "bad_line", problem };
  }
  const { verdict, reason } = checkGrounding(
    pair.claim,
    pair.evidence,
    primaryLanguage(pair.language ?? undefined) ?? undefined,
  );
  return { id, supported: verdict === "supported", reason, problem: undefined };
}
