import { FactloomError } from "../../shared/platform/errors.ts";
import { columns, counted } from "../output.ts";

/** A note is worth knowing, but nothing is broken. */
export type Finding =
  | { status: "ok" | "note"; finding: string; remedy?: string }
  | { status: "fail"; finding: string; remedy: string };

export type Check = Finding & { name: string };

export const REDEPLOY = "Run: factloom deploy";

export const ok = (finding: string): Finding => ({ status: "ok", finding });
export const noted = (finding: string, remedy?: string): Finding => ({ status: "note", finding, remedy });
export const failed = (finding: string, remedy: string): Finding => ({ status: "fail", finding, remedy });

export function describeChecks(checks: Check[]): string[] {
  return columns(checks.flatMap(({ status, name, finding, remedy }) => [
    [status === "fail" ? "FAIL" : status, name, finding],
    ...remedy ? [["", "", `→ ${remedy}`]] : [],
  ]));
}

export function failIfUnhealthy(checks: Check[]): void {
  const failures = checks.filter(({ status }) => status === "fail").length;
  if (failures > 0) throw new FactloomError("unhealthy", `${counted(failures, "check")} failed.`);
}
