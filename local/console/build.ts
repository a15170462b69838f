import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, stop } from "esbuild";

const SOURCE_FOLDER = fileURLToPath(new URL("../../console/", import.meta.url));

/** All that a built console knows. Anyone who can load it can read this. */
export interface ConsoleProject {
  url: string;
  publishableKey: string;
  /** Whether the server of these files also takes sign-in links. */
  isLocal: boolean;
}

/** By name, in one flat folder. */
export type ConsoleFiles = Map<string, Uint8Array<ArrayBuffer>>;

export function securityPolicyOf({ url }: ConsoleProject): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    // The UI library writes its theme and responsive rules into the page.
    "style-src 'self' 'unsafe-inline'",
    // Sources' icons.
    "img-src 'self' data: https:",
    `connect-src ${new URL(url).origin}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

export async function buildConsole(project: ConsoleProject): Promise<ConsoleFiles> {
  const { outputFiles } = await build({
    absWorkingDir: SOURCE_FOLDER,
    entryPoints: { main: "main.tsx", styles: "styles.css", "file-worker": "seeding/file-worker.ts", icon: "icon.svg" },
    loader: { ".svg": "copy" },
    define: { PROJECT: JSON.stringify(project), "process.env.NODE_ENV": '"production"' },
    tsconfigRaw: { compilerOptions: { jsx: "react-jsx" } },
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    outdir: "built",
    write: false,
    logLevel: "error",
  }).finally(stop);

  const page = Deno.readTextFileSync(join(SOURCE_FOLDER, "index.html")).replace("%POLICY%", securityPolicyOf(project));
  return new Map([
    ...outputFiles.map(({ path, contents }) => [basename(path), new Uint8Array(contents)] as const),
    ["index.html", new TextEncoder().encode(page)],
  ]);
}
