import { Command, InvalidArgumentError } from "@commander-js/extra-typings";
import { sourceSchema } from "../../shared/catalog/catalog.ts";
import { ensureWire, issueWireToken, revokeWireToken } from "../../shared/ingest/wire-tokens.ts";
import { targetCommand } from "../options.ts";
import { printResult } from "../output.ts";
import { withTarget } from "../target.ts";

function sourceId(text: string): string {
  if (sourceSchema.shape.id.safeParse(text).success) return text;
  throw new InvalidArgumentError("Give lower-case words joined by hyphens.");
}

const token = targetCommand("token", "issue the token for pushing to a wire source, making the source if it is missing")
  .argument("<id>", "the source", sourceId)
  .action((id, options) =>
    withTarget(options, "brings own data", async ({ db }) => {
      await ensureWire(db, id);
      const issued = { token: await issueWireToken(db, id), path: `/functions/v1/api/sources/${id}/articles` };
      printResult(options, issued, ({ token, path }) => [
        `POST { "articles": […] } to ${path} with:`,
        `  Authorization: Bearer ${token}`,
        "The token is shown only now, and replaces any earlier one.",
      ]);
    })
  );

const revoke = targetCommand("revoke", "end a wire source's token")
  .argument("<id>", "the source", sourceId)
  .action((id, options) =>
    withTarget(options, "writes", async ({ db }) => {
      await revokeWireToken(db, id);
      printResult(options, { revoked: id }, () => `${id} has no token now.`);
    })
  );

export const wireCommand = new Command("wire").description("let partners push articles").addCommand(token).addCommand(
  revoke,
);
