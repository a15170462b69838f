import { useEffect, useState } from "react";
import type { StoreOptions } from "../../shared/seeding/datasets/store-seed-file.ts";
import type { Mapping } from "../../shared/seeding/parsing/mapping.ts";
import { startReading } from "./file-reading.ts";
import type { FileSummary } from "./summary.ts";

interface Preview {
  /** Of the last reading that succeeded, so that the choices stay on the page. */
  summary?: FileSummary;
  error?: Error;
  /** Only while the summary is of the present choices. */
  store?(): Promise<boolean>;
}

/** Reads the file again whenever a choice changes. */
export function usePreview(file: File, mapping: Mapping, { workspaceId, datasetId }: StoreOptions): Preview {
  const [preview, setPreview] = useState<Preview>({});
  useEffect(() => {
    const reading = startReading(file, mapping, { workspaceId, datasetId });
    let upload: Promise<boolean> | undefined;
    setPreview(({ summary }) => ({ summary }));
    reading.summary.then(
      (summary) => setPreview({ summary, store: () => upload = reading.store() }),
      (error) => setPreview(({ summary }) => ({ summary, error })),
    );
    // An upload goes on while the editor looks at another page.
    return () => upload ? void upload.then(reading.end, reading.end) : reading.end();
  }, [file, mapping, workspaceId, datasetId]);
  return preview;
}
