import { ArrowUpTrayIcon } from "@heroicons/react/24/outline";
import { Dropzone } from "@mantine/dropzone";
import { notifications } from "@mantine/notifications";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { getSeedStats } from "../../shared/seeding/stats.ts";
import { Empty } from "../parts/empty.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Page } from "../parts/page.tsx";
import { db } from "../project/client.ts";
import { useViewer } from "../project/viewer.ts";
import { Drafts } from "./drafts.tsx";
import { FilePreview } from "./file-preview.tsx";
import { Jobs } from "./jobs.tsx";
import { isUnderWay, SeedProgress } from "./progress.tsx";

export default function SeedingPage() {
  const { workspace } = useViewer();
  const [file, setFile] = useState<File>();
  const stats = useQuery({
    queryKey: ["seed stats"],
    queryFn: () => getSeedStats(db),
    refetchInterval: ({ state }) => state.data?.jobs.some(isUnderWay) ? 2000 : 30_000,
  });

  return (
    <Page
      title="Seeding"
      lead={`Turn a file into facts and challenges for ${
        workspace?.name ?? "everyone"
      }. They stay drafts until you publish.`}
    >
      {file ? <FilePreview file={file} onClose={() => setFile(undefined)} /> : (
        <>
          <Dropzone
            multiple={false}
            onDrop={([dropped]) => setFile(dropped)}
            onReject={() => notifications.show({ color: "red", message: "Drop one file at a time." })}
            inputProps={{ "aria-label": "File to seed from" }}
            role="button"
            bd="1.5px dashed var(--mantine-color-default-border)"
          >
            <Empty
              Icon={ArrowUpTrayIcon}
              title="Drop a file here, or choose one"
              hint="XLSX, DOCX, CSV or TSV. It is read in this browser, and you see a preview before anything is stored."
            />
          </Dropzone>
          <Loaded query={stats}>
            {(data) => {
              const jobs = data.jobs.filter(({ workspaceId }) => workspaceId === (workspace?.id ?? null));
              return (
                <>
                  <SeedProgress stats={{ ...data, jobs }} />
                  <Drafts jobs={jobs} />
                  <Jobs stats={{ ...data, jobs }} />
                </>
              );
            }}
          </Loaded>
        </>
      )}
    </Page>
  );
}
