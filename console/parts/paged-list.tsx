import { Button, Card, Stack } from "@mantine/core";
import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Loaded } from "./loaded.tsx";

interface Props<Page> {
  query: UseInfiniteQueryResult<Page[]>;
  empty: ReactNode;
  children(page: Page): ReactNode[];
}

/** The items of every page so far, and a button for the next. */
export function PagedList<Page>({ query, empty, children }: Props<Page>) {
  return (
    <Loaded query={query}>
      {(pages) => {
        const items = pages.flatMap(children);
        return (
          <Stack gap="sm">
            {items.length > 0 || query.hasNextPage ? items : <Card>{empty}</Card>}
            {query.hasNextPage && (
              <Button
                variant="default"
                loading={query.isFetchingNextPage}
                onClick={() => query.fetchNextPage()}
              >
                Show more
              </Button>
            )}
          </Stack>
        );
      }}
    </Loaded>
  );
}
