import { chooseFacts } from "../../shared/facts/choose-facts.ts";
import { newsFact } from "../../tests/support/challenges.ts";
import { readRecords } from "./material.ts";

/** The facts that rules choose from some files of real articles. */
export const realNewsFacts = (...files) =>
  files.flatMap((file) => readRecords(`data/${file}.jsonl.gz`)).flatMap(({ title, summary }) =>
    chooseFacts(summary ?? "", "en").map((statement) => newsFact(statement, { heading: title }))
  );
