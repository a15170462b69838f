-- Two stories that turn out to be one. The absorbed story stays as a pointer, so that its id still leads somewhere.

create function private.merge_story(absorbed_id uuid, survivor_id uuid) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  update public.story_articles set story_id = survivor_id where story_id = absorbed_id;
  -- Its text goes, since nothing would rewrite that if its articles were corrected or deleted.
  update public.stories
  set merged_into = survivor_id, title = '', summary = '', publishers = '{}', article_count = 0, revision = revision + 1,
      updated_at = now()
  where id = absorbed_id or merged_into = absorbed_id;
  delete from public.unmapped_category_log where story_id = absorbed_id;

  -- A fact that both have becomes one, with the evidence of both. If an operator ruled on either, that ruling stands.
  with twins as (
    select mine.id as absorbed_fact, theirs.id as kept_fact, mine.status, mine.status_reason
    from public.fact_records mine
    join public.fact_records theirs on (theirs.story_id, theirs.fingerprint) = (survivor_id, mine.fingerprint)
    where mine.story_id = absorbed_id
  ),
  moved_evidence as (
    update public.fact_evidence set fact_record_id = kept_fact from twins where fact_record_id = absorbed_fact
  ),
  ruled as (
    update public.fact_records kept
    set status = twins.status, status_reason = twins.status_reason, updated_at = now()
    from twins
    where id = kept_fact
      and (twins.status in ('rejected', 'disputed') or twins.status = 'validated' and kept.status_reason = 'evidence_lost')
  )
  update public.fact_records
  set merged_into = kept_fact, status = 'withdrawn', status_reason = 'merged', updated_at = now()
  from twins
  where id = absorbed_fact;

  update public.fact_records
  set story_id = survivor_id, updated_at = now(),
      topic_category_id = private.topic_of_fact((select topic_category_id from public.stories where id = survivor_id), statement)
  where story_id = absorbed_id and merged_into is null;
end $$;

revoke all on function private.merge_story from public, anon, authenticated, service_role;
grant execute on function private.merge_story to service_role;
