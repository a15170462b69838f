// Everything that anon, authenticated and service_role may do. An object that is missing here fails the access test.

const READ = "select";
const WRITE = "select insert update delete";

const readers = (service) => ({ anon: READ, authenticated: READ, service_role: service });
const serviceOnly = (service) => ({ service_role: service });
/** A signed-in user may ask, and row-level security shows rows only to an operator. */
const operators = (service) => ({ authenticated: READ, service_role: service });
const each = (names, rights) => Object.fromEntries(names.trim().split(/\s+/).map((name) => [name, rights]));

export const RELATIONS = {
  ...each(
    `public.topic_categories public.topic_category_aliases public.articles public.stories public.story_articles
     public.fact_records public.fact_evidence`,
    readers(WRITE),
  ),
  "public.ranked_stories": readers(READ),
  ...each(
    `public.workspaces public.wire_tokens private.later_carriers private.wanted_pages public.publisher_overrides
     public.fact_challenge_content
     private.lanes private.unplaced_articles private.lane_terms private.story_profiles`,
    serviceOnly(WRITE),
  ),
  ...each(
    `public.queue_depths public.backlog public.database_size public.article_sources
     private.waiting_lanes private.article_tombstones private.busy_hosts private.due_providers private.fact_cards`,
    serviceOnly(READ),
  ),
  ...each(
    "public.latest_catalog public.source_health public.unmapped_categories private.polled_sources",
    operators(READ),
  ),
  ...each("public.source_catalog_dataset_versions public.function_runs", operators("select insert update")),
  ...each("public.source_catalog_entries public.unmapped_category_log", operators(WRITE)),
  ...each("public.settings public.news_providers", operators("select update")),
  "public.article_texts": serviceOnly("select insert delete"),
  "public.dead_letters": operators("select delete"),
  ...each("private.job_kinds private.story_cards private.article_cards private.changes private.change_horizon", {}),
};

export const FUNCTIONS = {
  ...each(
    `public.resolve_topic_category public.get_active_topic_categories public.get_provider_categories
     private.resolve_topic_category private.category_key
     public.list_stories public.get_story public.search_articles public.get_changes
     private.list_stories private.get_story private.search_articles private.get_changes`,
    ["anon", "authenticated", "service_role"],
  ),
  "private.caller_may_read_shared": ["anon", "authenticated"],
  ...each(
    `public.my_operator_role public.set_operator public.list_operators public.change_setting public.retry_dead_letters
     private.operator_role private.set_operator private.list_operators private.change_setting private.retry_dead_letters
     public.add_topic_alias private.add_topic_alias private.suggest_topic`,
    ["authenticated", "service_role"],
  ),
  ...each(
    `public.enqueue_jobs public.claim_jobs public.fail_jobs public.defer_jobs
     public.connect_schedules public.diagnose public.send_probe public.read_probe
     private.connect_schedules private.diagnose private.send_probe private.read_probe private.database_megabytes
     public.sync_catalog public.push_articles public.claim_due_sources public.record_polls
     public.claim_wanted_pages public.record_pages public.declare_provider_keys public.claim_provider_request
     public.record_provider_request private.record_health private.tally private.store_wire_articles private.host_of
     private.ingestion_is_paused private.searchable private.queue_extraction private.is_on private.want_pages
     public.make_sources_due public.claim_unplaced_articles public.read_lane_terms public.read_story_profiles
     public.place_articles public.read_for_extraction public.commit_extracted_facts public.begin_run public.finish_run
     public.store_status public.report_facts public.export_articles
     private.whole_setting private.topic_with_descendants private.match_topic_category private.enqueue_jobs
     private.settle_jobs private.claim_jobs private.fail_jobs private.defer_jobs private.queue_depths
     private.plan_catalog_sync private.apply_catalog_sync private.headline_agreement private.refresh_stories
     private.lock_stories private.hold_stories_of private.merge_story private.topic_of_fact private.file_under_topics
     private.topic_filter
     private.relocate_quotes private.articles_changed private.lane_of private.identify_articles
     private.insert_articles private.edit_articles private.store_articles private.retry_delay private.wake`,
    ["service_role"],
  ),
  ...each(
    `private.deactivate_subcategories private.add_job_kind private.job_policy private.next_batch_size
     private.leave_tombstones private.refresh_stories_after_loss private.log_unmapped_category
     private.withdraw_unsupported_facts private.refile_facts_with_story private.forget_lane
     private.prune_clustering_state private.call_function private.wake_sync private.prune_logs
     private.require_operator private.prune_articles private.refile_missed private.caller_sees_workspaces
     private.page_size private.read_cursor private.word_query private.last_article_id private.log_story_changes
     private.log_fact_changes private.log_evidence_changes private.primary_language private.describe_change private.prune_changes`,
    [],
  ),
};
