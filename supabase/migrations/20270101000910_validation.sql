-- The one way in for facts, whoever makes them: duplicates are found here, and what is pending waits for a model.

select private.add_job_kind('check_facts', 'Have a model judge facts that rules could not settle.', needs_model => true);

create table private.pending_checks (
  fact_record_id uuid primary key references public.fact_records on delete cascade,
  evidence text
);
comment on table private.pending_checks is 'What each pending fact is to be judged against. Null leaves the model to its own knowledge.';

-- Where a fact belongs and then, from the statement on, what judgeClaim() gives.
create type private.claim as (
  workspace_id uuid, story_id uuid, seed_entry_id uuid, seed_job_id bigint, topic_category_id uuid, language text,
  source_type text, method text, is_published boolean,
  statement text, subject text, fields jsonb, figures jsonb, fingerprint uuid, status text, status_reason text,
  validation_method text, evidence text
);

-- One job is one call, so its facts share whoever pays for it.
create function private.queue_checks(fact_ids uuid[]) returns integer
language sql set search_path = '' set enable_seqscan = off set jit = off as $$
  select private.enqueue_jobs('check_facts', coalesce(jsonb_agg(job), '[]'))
  from (
    select jsonb_build_object('workspaceId', workspace_id, 'factIds', array_agg(id))
      || jsonb_strip_nulls(jsonb_build_object('seedJobId', seed_job_id)) as job
    from (
      select id, workspace_id, seed_job_id,
        (row_number() over (partition by workspace_id, seed_job_id order by story_id, seed_entry_id) - 1) / 20 as batch
      from public.fact_records where id = any (fact_ids)
    ) numbered
    group by workspace_id, seed_job_id, batch
  ) jobs
$$;

-- Gives the fact that each claim is, by its place in the array. The caller then records its evidence. A repeat changes
-- nothing, unless it settles a pending fact or brings back one whose source had stopped saying it.
create function private.store_facts(claims private.claim[]) returns table (place bigint, fact_id uuid, is_new boolean)
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  fact_ids uuid[] := array(select gen_random_uuid() from generate_series(1, cardinality(claims)));
  new_ids uuid[];
  repeat_places bigint[];
  repeated_ids uuid[];
  waiting_ids uuid[];
begin
  with inserted as (
    insert into public.fact_records (
      id, workspace_id, story_id, seed_entry_id, seed_job_id, topic_category_id, language, source_type, method,
      is_published, statement, subject, fields, figures, fingerprint, status, status_reason, validation_method
    )
    select
      fact_ids[ordinality], workspace_id, story_id, seed_entry_id, seed_job_id, topic_category_id, language, source_type, method,
      is_published, statement, subject, coalesce(fields, '{}'), figures, fingerprint, status, status_reason, validation_method
    from unnest(claims) with ordinality
    order by story_id, fingerprint, ordinality
    on conflict do nothing
    returning id
  )
  select array(select id from inserted) into new_ids;

  if cardinality(new_ids) < cardinality(claims) then
    with repeats as materialized (
      select claim.*, coalesce(known.merged_into, known.id) as id, known.merged_into is null as is_same_wording
      from unnest(claims) with ordinality claim
      -- "is not distinct from" cannot use an index, so each kind of owner has its own lookup.
      cross join lateral (
        select id, merged_into from public.fact_records
        where story_id = claim.story_id and fingerprint = claim.fingerprint
        union all
        select id, merged_into from public.fact_records
        where claim.story_id is null and story_id is null and fingerprint = claim.fingerprint and seed_entry_id = claim.seed_entry_id
        union all
        select id, merged_into from public.fact_records
        where claim.story_id is null and claim.seed_entry_id is null and story_id is null and fingerprint = claim.fingerprint
          and seed_entry_id is null and workspace_id is not distinct from claim.workspace_id
        limit 1
      ) known
      where fact_ids[ordinality] not in (select unnest(new_ids))
    ),
    renewed as (
      update public.fact_records fact
      set status = best.status, status_reason = best.status_reason, updated_at = now(),
          validation_method = case when keeps_wording then fact.validation_method else best.validation_method end,
          statement = case when keeps_wording then fact.statement else best.statement end
      from (
        select distinct on (repeats.id) repeats.*, not is_same_wording or known.validation_method is not distinct from 'editor' as keeps_wording
        from repeats cross join lateral (select * from public.fact_records where id = repeats.id limit 1) known
        where repeats.status <> 'rejected' and (
          known.status = 'withdrawn' and known.status_reason in ('evidence_lost', 'superseded')
          or known.status = 'pending' and repeats.status = 'validated'
        )
        order by repeats.id, repeats.status desc, ordinality
      ) best
      where fact.id = any (array(select id from repeats)) and fact.id = best.id
      returning fact.id
    )
    select array_agg(ordinality), array_agg(id), new_ids || array(select id from renewed)
    into repeat_places, repeated_ids, waiting_ids
    from repeats;

    for index in 1..coalesce(cardinality(repeat_places), 0) loop
      fact_ids[repeat_places[index]] := repeated_ids[index];
    end loop;
  end if;

  if exists (select from unnest(claims) where status = 'pending') then
    with waiting as (
      insert into private.pending_checks (fact_record_id, evidence)
      select distinct on (1) fact_ids[ordinality], evidence
      from unnest(claims) with ordinality
      where status = 'pending' and fact_ids[ordinality] in (select unnest(coalesce(waiting_ids, new_ids)))
      on conflict (fact_record_id) do update set evidence = excluded.evidence
      returning fact_record_id
    )
    select array(select fact_record_id from waiting) into waiting_ids;
    perform private.queue_checks(waiting_ids);
  end if;

  return query
  select ordinality, id, repeat_places is null or ordinality not in (select unnest(repeat_places))
  from unnest(fact_ids) with ordinality as stored (id, ordinality);
end $$;

alter table private.pending_checks enable row level security;

revoke all on private.pending_checks from public, anon, authenticated, service_role;
revoke all on function private.queue_checks, private.store_facts from public, anon, authenticated, service_role;

grant select, insert, update, delete on private.pending_checks to service_role;
grant execute on function private.queue_checks, private.store_facts to service_role;
