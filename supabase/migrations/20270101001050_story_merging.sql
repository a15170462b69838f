-- Two stories that turn out to be one. The absorbed story stays as a pointer, so that its id still leads somewhere.

create function private.merge_story(absorbed_id uuid, survivor_id uuid) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  twins record;
  twins_were_found boolean;
begin
  update public.story_articles set story_id = survivor_id where story_id = absorbed_id;
  -- Its text goes, since nothing would rewrite that if its articles were corrected or deleted.
  update public.stories
  set merged_into = survivor_id, title = '', summary = '', method = 'rule', citations = null, publishers = '{}',
      article_count = 0, revision = revision + 1, updated_at = now()
  where id = absorbed_id or merged_into = absorbed_id;
  delete from public.unmapped_category_log where story_id = absorbed_id;

  -- A fact that both have becomes one, with the evidence of both. If an operator ruled on either, that ruling stands.
  for twins in
    select mine.id as absorbed_fact, theirs.id as kept_fact
    from public.fact_records mine
    join public.fact_records theirs on (theirs.story_id, theirs.fingerprint) = (survivor_id, mine.fingerprint)
    where mine.story_id = absorbed_id
  loop
    perform private.merge_fact(ids[2], ids[1])
    from (
      select array_agg(id order by
        status <> 'rejected' and (status <> 'disputed' or status_reason = 'figures_differ'), private.precedence_of(fact), story_id <> survivor_id
      )
      from public.fact_records fact
      where id = any (array(select coalesce(merged_into, id) from public.fact_records where id in (twins.absorbed_fact, twins.kept_fact)))
    ) best_first (ids)
    where cardinality(ids) = 2;

    -- The survivor has room for one fact of each wording, and it must not be a pointer to one that is left behind.
    update public.fact_records set fingerprint = id
    where id = twins.kept_fact and (select merged_into from public.fact_records where id = twins.absorbed_fact) is null;
  end loop;
  twins_were_found := found;

  update public.fact_records fact
  set story_id = survivor_id, updated_at = now(),
      topic_category_id = private.topic_of_fact((select topic_category_id from public.stories where id = survivor_id), statement)
  where story_id = absorbed_id
    and not exists (select from public.fact_records where (story_id, fingerprint) = (survivor_id, fact.fingerprint));
  if found or twins_were_found then perform private.reconcile_facts(array[survivor_id]); end if;

  -- What a model has read of either story, it has read of both. Older articles may now be unread.
  insert into private.story_readings as kept (story_id, workspace_id, details, reading_count, read_at)
  select survivor_id, workspace_id, details, reading_count, read_at from private.story_readings where story_id = absorbed_id
  on conflict (story_id) do update set details = kept.details || excluded.details, read_through = 0;
  delete from private.story_readings where story_id = absorbed_id;
end $$;

revoke all on function private.merge_story from public, anon, authenticated, service_role;
grant execute on function private.merge_story to service_role;
