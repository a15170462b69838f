import { Badge } from "@mantine/core";
import { inWords } from "./wording.ts";

const COLOURS: Record<string, string[]> = {
  teal: ["ok", "succeeded", "finished", "validated"],
  blue: ["running", "uploading", "draft"],
  yellow: ["quiet", "empty_parse", "waiting", "pending", "disputed", "interrupted"],
  red: ["failed", "killed", "rejected"],
};

export const statusLabel = (status: string) => ({ ok: "Healthy", empty_parse: "Empty" })[status] ?? inWords(status);

export function StatusBadge({ status }: { status: string }) {
  const colour = Object.keys(COLOURS).find((colour) => COLOURS[colour]!.includes(status)) ?? "gray";
  return <Badge color={colour}>{statusLabel(status)}</Badge>;
}
