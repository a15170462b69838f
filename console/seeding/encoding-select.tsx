import { Select } from "@mantine/core";

const ENCODINGS = Object.entries({
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  "windows-874": "Thai",
  "shift_jis": "Japanese",
  "euc-kr": "Korean",
  "gb18030": "Simplified Chinese",
  "big5": "Traditional Chinese",
}).map(([value, name]) => ({ value, label: `${name} (${value})` }));

export function EncodingSelect({ value, onChange }: { value?: string; onChange(encoding?: string): void }) {
  return (
    <Select
      label="Encoding"
      description="If letters look wrong in a file that is not Unicode."
      placeholder="Worked out"
      maw={340}
      clearable
      data={ENCODINGS}
      value={value ?? null}
      onChange={(encoding) => onChange(encoding ?? undefined)}
    />
  );
}
