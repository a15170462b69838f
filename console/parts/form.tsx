import type { PropsWithChildren } from "react";

/** Gives its handler a reader of the fields, by name. */
export function Form({ onSubmit, children }: PropsWithChildren<{ onSubmit(field: (name: string) => string): void }>) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        onSubmit((name) => String(fields.get(name) ?? ""));
      }}
    >
      {children}
    </form>
  );
}
