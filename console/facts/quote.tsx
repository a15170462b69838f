import { Box, Mark, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { answerOf } from "../../shared/platform/database.ts";
import type { Evidence } from "../../shared/reading/shapes.ts";
import { OutsideLink } from "../parts/outside-link.tsx";
import { db } from "../project/client.ts";
import { useViewer } from "../project/viewer.ts";

interface Context {
  before: string;
  after: string;
  isCutBefore?: boolean;
  isCutAfter?: boolean;
}

/** Only operators may read an article's text. For others the context is its public snippet, if the quote is in that. */
export function Quote({ factId, evidence, snippet = "" }: { factId: string; evidence: Evidence; snippet?: string }) {
  const { articleId, quote, title, url, publisher } = evidence;
  const { data } = useQuery({
    queryKey: ["quote", factId, articleId, quote],
    queryFn: () => answerOf<Context | null>(db.rpc("get_quote_context", { fact_id: factId, article_id: articleId })),
    enabled: useViewer().isOperator,
    staleTime: "static",
  });
  const { before, after, isCutBefore, isCutAfter } = data ?? contextIn(snippet, quote);

  return (
    <Box component="figure" m={0} pl="sm" style={{ borderLeft: "3px solid var(--mantine-color-default-border)" }}>
      <Text component="blockquote" size="sm" c="dimmed" dir="auto" style={{ whiteSpace: "pre-line" }}>
        {isCutBefore ? before.replace(/^\S*\s|^/, "… ") : before}
        <Mark bg="var(--mantine-color-yellow-light)" c="bright">{quote}</Mark>
        {isCutAfter ? after.replace(/\s\S*$|$/, " …") : after}
      </Text>
      <Text component="figcaption" size="xs" c="dimmed" mt={4}>
        {publisher}: <OutsideLink url={url}>{title}</OutsideLink>
      </Text>
    </Box>
  );
}

function contextIn(text: string, quote: string): Context {
  const start = text.indexOf(quote);
  return start < 0
    ? { before: "", after: "" }
    : { before: text.slice(0, start), after: text.slice(start + quote.length) };
}
