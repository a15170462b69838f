import { z } from "zod";

// Before any schema is made, or zod would try `eval`, which the security policy forbids.
z.config({ jitless: true });
