-- Pages of facts: the public ones for readers, and those of any status for editors.

-- A fact's standing is its status, with those that are validated and not yet published set apart as drafts.
create index newest_facts_by_standing on public.fact_records (
  (case when status = 'validated' and not is_published then 'draft' else status end), created_at, id
);

create function private.page_of_facts(
  standing text, workspace uuid, topic text, wanted_language text, story uuid, wanted_type text, cursor text, max_count integer,
  out fact_ids uuid[], out next_cursor text
)
language plpgsql stable set search_path = '' set jit = off set plan_cache_mode = force_custom_plan
set max_parallel_workers_per_gather = 0
as $$
declare
  mark constant text[] := private.read_cursor(cursor, '^(\d{1,16})_([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$');
  before_at constant timestamptz := timestamptz 'epoch' + (mark[1] || ' microseconds')::interval;
  topic_ids constant uuid[] := private.topic_filter(topic);
  survivor_id constant uuid := coalesce((select merged_into from public.stories where id = story), story);
  language_code constant text := private.primary_language(wanted_language);
  size constant integer := private.page_size(max_count);
begin
  if wanted_type not in ('news_extraction', 'file_seed', 'evergreen', 'ai_super_fact') then
    raise exception 'A source type is news_extraction, file_seed, evergreen or ai_super_fact.' using errcode = 'invalid_parameter_value';
  end if;

  with wanted as not materialized (
    select id, created_at, workspace_id, story_id
    from public.fact_records
    where case when status = 'validated' and not is_published then 'draft' else status end = standing
      and (cursor is null or (created_at, id) < (before_at, mark[2]::uuid))
      and (topic_ids is null or topic_category_id = any (topic_ids))
      and (language_code is null or language = language_code)
      and (survivor_id is null or story_id = survivor_id)
      and (wanted_type is null or source_type = wanted_type)
  ),
  newest as (
    (select id, created_at from wanted where workspace_id = workspace order by created_at desc, id desc limit size)
    union all
    (
      select id, created_at from wanted
      where workspace_id is null and workspace is null
      order by created_at desc, id desc limit size
    )
    union all
    (
      select id, created_at from wanted
      where workspace_id is null and story_id in (select story_id from private.workspace_stories where workspace_id = workspace)
      order by created_at desc, id desc limit size
    )
    order by created_at desc, id desc limit size
  )
  select
    coalesce(array_agg(id order by created_at desc, id desc), '{}'),
    (array_agg((extract(epoch from created_at) * 1000000)::bigint || '_' || id order by created_at desc, id desc))[size]
  into fact_ids, next_cursor
  from newest;
end $$;

create function private.list_facts(
  workspace uuid, topic text, language text, story_id uuid, source_type text, cursor text, max_count integer
) returns json
language sql stable security definer set search_path = '' set enable_seqscan = off set jit = off as $$
  select private.require_reader(workspace);
  select json_build_object(
    'facts', array(select (select card from private.cards_of_all_facts where id = fact_id) from unnest(fact_ids) fact_id),
    'cursor', next_cursor
  )
  from private.page_of_facts('validated', workspace, topic, language, story_id, source_type, cursor, max_count);
$$;

create function public.list_facts(
  workspace uuid default null, topic text default null, language text default null, story_id uuid default null,
  source_type text default null, cursor text default null, max_count integer default 20
) returns json
language sql stable set search_path = '' as $$
  select private.list_facts(workspace, topic, language, story_id, source_type, cursor, max_count)
$$;
comment on function public.list_facts is 'A page of public facts with their provenance, the newest first, as { facts, cursor }.';

create function private.get_fact(fact_id uuid) returns jsonb
language sql stable security definer set search_path = '' set enable_seqscan = off set jit = off as $$
  select private.require_reader(null);
  select card from private.fact_cards
  where id = (select coalesce(merged_into, id) from public.fact_records where id = fact_id)
    and (workspace_id is null or workspace_id = any (private.visible_workspaces()));
$$;

create function public.get_fact(fact_id uuid) returns jsonb
language sql stable set search_path = '' as $$ select private.get_fact(fact_id) $$;
comment on function public.get_fact is 'A public fact with its provenance, or null. The id of a merged fact gives the one that it became.';

revoke all on function private.page_of_facts, private.list_facts, private.get_fact, public.list_facts, public.get_fact
  from public, anon, authenticated, service_role;
grant execute on function private.list_facts, private.get_fact, public.list_facts, public.get_fact to anon, authenticated, service_role;
