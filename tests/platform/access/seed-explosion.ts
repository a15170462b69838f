import { each, OWNER, SERVICE, SIGNED_IN } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each(
    `private.entry_key private.add_proposals private.queue_explosions private.room_for_spinoffs
     public.read_for_explosion public.commit_explosion`,
    SERVICE,
  ),
  ...each("private.restate_cells", OWNER),
  ...each("private.explode_seed_entries public.explode_seed_entries", SIGNED_IN),
};
