-- The check_facts job: a model's verdict on what rules could not settle.

create function public.read_pending_facts(fact_ids uuid[]) returns json
language sql stable set search_path = '' set enable_seqscan = off set jit = off as $$
  select coalesce(json_agg(json_build_object('id', id, 'statement', statement, 'evidence', evidence) order by evidence, id), '[]')
  from public.fact_records join private.pending_checks on fact_record_id = id
  where id = any (fact_ids) and status = 'pending'
$$;
comment on function public.read_pending_facts is 'Those of these facts that still wait, each with what it is to be judged against.';

create function public.commit_fact_checks(leases jsonb, verdicts jsonb) returns jsonb
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  fact_ids constant uuid[] := array(
    select jsonb_array_elements_text(payload -> 'factIds')::uuid from private.settle_jobs('check_facts', leases)
  );
  story_ids constant uuid[] := private.hold_stories(array(
    select distinct story_id from public.fact_records where id = any (fact_ids) and story_id is not null
  ));
  counts jsonb;
begin
  with judged as (
    update public.fact_records fact
    set status = case verdict when 'true' then 'validated' else 'rejected' end,
        status_reason = case verdict when 'true' then 'model_agrees' when 'false' then 'model_disagrees' else 'model_unsure' end,
        validation_method = case when evidence is null then 'model_only' else 'model_with_evidence' end,
        updated_at = now()
    from jsonb_to_recordset(verdicts) given (id uuid, verdict text)
    join private.pending_checks on fact_record_id = given.id
    where fact.id = given.id and fact.id = any (fact_ids) and status = 'pending'
    returning status
  )
  select jsonb_build_object('factsConfirmed', count(*) filter (where status = 'validated'), 'factsRefuted', count(*) filter (where status = 'rejected'))
  into counts from judged;

  delete from private.pending_checks
  where fact_record_id = any (fact_ids) and (select status from public.fact_records where id = fact_record_id) <> 'pending';
  perform private.reconcile_facts(story_ids);
  return counts;
end $$;
comment on function public.commit_fact_checks is
  'Takes [{ id, verdict }], where a verdict is true, false or unknown, for the jobs whose lease holds. Only true validates.';

revoke all on function public.read_pending_facts, public.commit_fact_checks from public, anon, authenticated, service_role;
grant execute on function public.read_pending_facts, public.commit_fact_checks to service_role;
