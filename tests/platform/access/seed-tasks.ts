import { each, operators, OWNER, SERVICE } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.seed_task_log", operators("select insert")),
};

export const FUNCTIONS = {
  ...each("private.require_editor private.require_model private.add_seed_job private.note_failed_seed_tasks", OWNER),
  ...each(
    `private.queue_seed_tasks private.topic_path private.direction_of private.settle_seed_task
     private.log_seed_task private.count_facts_of private.store_seeded_facts`,
    SERVICE,
  ),
};
