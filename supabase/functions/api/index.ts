import { onHost } from "../../../shared/platform/hosted.ts";
import { createHandler } from "./handler.ts";

Deno.serve(onHost(createHandler));
