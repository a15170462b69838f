-- Filing seed entries under topics, at once or when an alias arrives.

-- The first label that resolves, by the rule of resolve_topic_category().
create function private.topic_of_labels(labels text[]) returns uuid
language sql stable set search_path = '' as $$
  select topic.id
  from unnest(labels) with ordinality as given (label, rank)
  cross join private.match_topic_category(label, null) topic
  order by rank
  limit 1
$$;

create function private.match_seed_labels(label_lists jsonb) returns jsonb
language sql stable security definer set search_path = '' set jit = off as $$
  select private.require_editor(null);
  select coalesce(jsonb_agg(jsonb_build_object('topicId', topic_id, 'unmappedLabel', unmapped_label) order by place), '[]')
  from jsonb_array_elements(label_lists) with ordinality as list (labels, place)
  cross join lateral (
    select
      private.topic_of_labels(array_agg(label ->> 'label' order by rank)) as topic_id,
      (array_agg(label ->> 'label' order by rank) filter (where label -> 'isGuess' = 'false'))[1] as stated
    from jsonb_array_elements(labels) with ordinality as given (label, rank)
  ) filed
  left join lateral (select stated as unmapped_label where private.topic_of_labels(array[stated]) is null) missed on true;
$$;

create function public.match_seed_labels(label_lists jsonb) returns jsonb
language sql stable set search_path = '' as $$ select private.match_seed_labels(label_lists) $$;
comment on function public.match_seed_labels is
  'For each list of { label, isGuess }, gives { topicId, unmappedLabel }. Logs nothing. For super_admin and editor.';

create function private.refile_seeded_facts(entry_ids uuid[]) returns void
language sql set search_path = '' set enable_seqscan = off set jit = off as $$
  update public.fact_records fact
  set topic_category_id = entry.topic_category_id, updated_at = now()
  from public.seed_entry_queue entry
  where fact.seed_entry_id = any (entry_ids) and entry.id = fact.seed_entry_id
    and fact.topic_category_id is distinct from entry.topic_category_id
$$;

create index unfiled_entries on public.seed_entry_queue (dataset_id) where topic_category_id is null or unmapped_label is not null;

create function private.refile_seed_entries() returns trigger
language plpgsql security definer set search_path = '' set jit = off as $$
declare
  refiled_ids uuid[];
begin
  with mended as materialized (
    select *, private.topic_of_labels(topic_labels) as topic_id, private.topic_of_labels(array[unmapped_label]) is not null as is_mapped
    from (
      select distinct topic_labels, unmapped_label from public.seed_entry_queue
      where topic_category_id is null or unmapped_label is not null
    ) unfiled
  ),
  refiled as (
    update public.seed_entry_queue entry
    set topic_category_id = topic_id, unmapped_label = case when not is_mapped then entry.unmapped_label end,
        status = case when status = 'pending' and facts_generated > 0 then 'completed' else status end
    from mended
    where (entry.topic_category_id is null or entry.unmapped_label is not null)
      and entry.topic_labels = mended.topic_labels and entry.unmapped_label is not distinct from mended.unmapped_label
      and topic_id is not null and (is_mapped or topic_id is distinct from entry.topic_category_id)
    returning id
  )
  select array(select id from refiled) into refiled_ids;
  perform private.refile_seeded_facts(refiled_ids);
  return null;
end $$;

create trigger refile_seed_entries after insert or update on public.topic_category_aliases
for each statement execute function private.refile_seed_entries();
create trigger refile_seed_entries after insert or update of slug, is_active on public.topic_categories
for each statement execute function private.refile_seed_entries();

revoke all on function
  private.topic_of_labels, private.match_seed_labels, public.match_seed_labels, private.refile_seeded_facts,
  private.refile_seed_entries
  from public, anon, authenticated, service_role;
grant execute on function private.match_seed_labels, public.match_seed_labels to authenticated, service_role;
grant execute on function private.topic_of_labels to service_role;
