import { Skeleton, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { Failure } from "./failure.tsx";

interface Query<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch(): unknown;
}

/** Shows a query's data, or that it is loading, or why it failed. A failed reload keeps the data, and any open form. */
export function Loaded<Data>({ query, children }: { query: Query<Data>; children(data: Data): ReactNode }) {
  const { data, error, refetch } = query;
  return (
    <>
      {error && <Failure error={error} retry={refetch} />}
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
}

export function Loading() {
  return (
    <Stack role="status" aria-label="Loading" gap="sm" py="xs">
      {["40%", "100%", "90%", "65%"].map((width) => <Skeleton key={width} h={18} w={width} />)}
    </Stack>
  );
}
