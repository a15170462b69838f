import { notifications } from "@mantine/notifications";
import { QueryClient, useInfiniteQuery, useMutation } from "@tanstack/react-query";

// A project on this machine works with no network, and supabase-js does its own retrying.
export const queries = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: "always" }, mutations: { networkMode: "always" } },
});

/** A change to the project. It says how it went, and has what is on the page read again. */
export function useAction<Input = void, Result = unknown>(
  act: (input: Input) => Promise<Result>,
  describe?: (result: Result, input: Input) => string,
) {
  return useMutation({
    mutationFn: act,
    onSuccess: (result, input) => describe && notifications.show({ color: "teal", message: describe(result, input) }),
    onError: ({ message }) => notifications.show({ color: "red", title: "That failed", message, autoClose: 15_000 }),
    onSettled: () => void queries.invalidateQueries(),
  });
}

/** A list that is read by cursor, a page at a time. */
export function usePages<Page extends { cursor: Cursor | null }, Cursor = string>(
  queryKey: unknown[],
  readPage: (cursor: Cursor | undefined) => Promise<Page>,
) {
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => readPage(pageParam as Cursor | undefined),
    initialPageParam: undefined as Cursor | undefined,
    getNextPageParam: ({ cursor }) => cursor,
    select: ({ pages }) => pages,
  });
}
