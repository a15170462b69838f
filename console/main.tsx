/// <reference lib="dom" />
import "./project/no-eval.ts";
import { MantineProvider } from "@mantine/core";
import { Notifications } from "@mantine/notifications";
import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { queries } from "./project/queries.ts";
import { Gate } from "./shell/gate.tsx";
import { colourVariables, theme } from "./shell/theme.ts";

// A static host may not send frame-ancestors, and a page that framed this one could steer an operator's clicks.
if (globalThis.self === globalThis.top) {
  createRoot(document.getElementById("root")!).render(
    <MantineProvider theme={theme} cssVariablesResolver={colourVariables} defaultColorScheme="auto">
      <QueryClientProvider client={queries}>
        <Notifications />
        <Gate />
      </QueryClientProvider>
    </MantineProvider>,
  );
}
