import { Button, List, Text } from "@mantine/core";
import { useState } from "react";
import type { Article, Fact } from "../../shared/reading/shapes.ts";
import { placeOf } from "../../shared/seeding/datasets/store-dataset.ts";
import { counted } from "../parts/wording.ts";
import { Quote } from "./quote.tsx";

interface Props {
  fact: Pick<Fact, "id" | "evidence" | "cells" | "followsFrom">;
  articles?: Article[];
}

/** What a fact rests on: quotes, a file's cells, or other facts. */
export function Provenance({ fact: { id, evidence, cells, followsFrom }, articles }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      {evidence.slice(0, showsAll ? undefined : 1).map((quoted) => (
        <Quote
          key={quoted.articleId}
          factId={id}
          evidence={quoted}
          snippet={articles?.find(({ id }) => id === quoted.articleId)?.snippet}
        />
      ))}
      {evidence.length > 1 && (
        <Button
          variant="subtle"
          size="compact-xs"
          mr="auto"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? "Fewer quotes" : counted(evidence.length - 1, "more quote")}
        </Button>
      )}
      {cells && (
        <Text size="sm" c="dimmed">
          {placeOf(cells)}, row {cells.row}
          {Object.entries(cells.values).map(([column, value]) => ` · ${column}: ${value}`)}
        </Text>
      )}
      {followsFrom.length > 0 && (
        <List size="sm" c="dimmed" aria-label="Follows from">
          {followsFrom.map(({ id, statement }) => <List.Item key={id}>{statement}</List.Item>)}
        </List>
      )}
    </>
  );
}
