import { each, SERVICE } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each(
    "private.diagnose public.diagnose private.send_probe public.send_probe private.read_probe public.read_probe",
    SERVICE,
  ),
};
