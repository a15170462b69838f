import { Skeleton, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { Failure } from "./failure.tsx";

interface Query<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch(): unknown;
}

/** Shows a query's data, or that it is loading, or why it failed. */
export function Loaded<Data>({ query, children }: { query: Query<Data>; children(data: Data): ReactNode }) {
  if (query.error) return <Failure error={query.error} retry={query.refetch} />;
  return query.data === undefined ? <Loading /> : children(query.data);
}

export function Loading() {
  return (
    <Stack role="status" aria-label="Loading" gap="sm" py="xs">
      {["40%", "100%", "90%", "65%"].map((width) => <Skeleton key={width} h={18} w={width} />)}
    </Stack>
  );
}
