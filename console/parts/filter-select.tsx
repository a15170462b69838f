import { Select, type SelectProps } from "@mantine/core";

/** One of a row of filters. With nothing chosen it shows its placeholder, such as "Any topic". */
export function FilterSelect({ of, ...props }: SelectProps & { of: string }) {
  return (
    <Select
      aria-label={props.label ? undefined : of}
      placeholder={`Any ${of.toLowerCase()}`}
      flex="1 1 9rem"
      clearable
      searchable
      nothingFoundMessage="Nothing matches"
      {...props}
    />
  );
}
