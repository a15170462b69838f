import { MagnifyingGlassIcon } from "@heroicons/react/24/outline";
import { TextInput } from "@mantine/core";

export function SearchInput(
  { label, value, onChange }: { label: string; value: string; onChange(text: string): void },
) {
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<MagnifyingGlassIcon width={16} />}
      flex="3 1 14rem"
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}
