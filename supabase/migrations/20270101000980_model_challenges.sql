-- The write_challenges job: a model writes all six styles for the best facts that wait.
--
-- A queue is first in, first out, and under a spending cap that would spend the day's money on yesterday's minor news.
-- So the facts wait in facts_awaiting_model, in order of merit, and a job is only a ticket for one call.

select private.add_job_kind('write_challenges', 'Have a model write challenges for the best ten facts that wait.', needs_model => true);

create function private.facts_per_challenge_call() returns integer
language sql immutable set search_path = '' as $$ select 10 $$;

-- A sheet's cells and written questions never go to a model: rules know their columns, and a model does not.
create function private.offer_facts_to_model(fact_ids uuid[]) returns void
language sql set search_path = '' set enable_seqscan = off set jit = off as $$
  with offered as (
    insert into private.facts_awaiting_model (fact_record_id, workspace_id, seed_job_id, merit)
    select id, workspace_id, seed_job_id, coalesce((select fresh_rank from public.stories where id = story_id), extract(epoch from created_at))
    from public.fact_records fact
    where private.models_are_on('challenges') and id = any (fact_ids) and status = 'validated'
      and (seed_entry_id is null or method = 'model')
      and not exists (select from public.fact_challenge_content where fact_record_id = fact.id and method = 'model')
    order by id
    -- A fact that was reworded while a model had it must go again.
    on conflict (fact_record_id) do update set ticket = null
    returning workspace_id, seed_job_id
  )
  select private.enqueue_jobs(
    'write_challenges', jsonb_agg(jsonb_build_object('ticket', gen_random_uuid(), 'workspaceId', workspace_id, 'seedJobId', seed_job_id))
  )
  from (select workspace_id, seed_job_id, count(*) as fact_count from offered group by 1, 2) owners
  cross join generate_series(1, fact_count, private.facts_per_challenge_call())
  having count(*) > 0;
$$;

create function private.offer_recent_facts_to_model() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.offer_facts_to_model(array(
    select fact.id
    from public.stories story
    join public.fact_records fact on story_id = story.id
    where last_published_at > now() - interval '2 days' and status = 'validated'
      and not exists (select from private.facts_awaiting_model where fact_record_id = fact.id)
    order by fresh_rank desc
    limit 5000
  ));
  return null;
end $$;

create trigger offer_recent_facts_to_model after update on public.settings
for each row when (private.turns_models_on(old, new)) execute function private.offer_recent_facts_to_model();

create function public.take_facts_for_challenges(job jsonb) returns json
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  own_ticket constant uuid := (job ->> 'ticket')::uuid;
begin
  -- A job that comes round again gives back what it took, as better facts may have come.
  update private.facts_awaiting_model set ticket = null where ticket = own_ticket;
  update private.facts_awaiting_model set ticket = own_ticket
  where fact_record_id = any (array(
    select fact_record_id from private.facts_awaiting_model
    where ticket is null and coalesce(seed_job_id, 0) = coalesce((job ->> 'seedJobId')::bigint, 0)
      and workspace_id is not distinct from (job ->> 'workspaceId')::uuid
    order by merit desc
    limit private.facts_per_challenge_call()
    for update skip locked
  ));

  return json_build_object(
    'facts', (
      select coalesce(json_agg(source), '[]') from private.challenge_sources source
      where id = any (array(select fact_record_id from private.facts_awaiting_model where ticket = own_ticket))
    ),
    'dealt', private.recently_dealt('model')
  );
end $$;
comment on function public.take_facts_for_challenges is 'Gives a write_challenges job the best facts of its owner that wait.';

create function public.commit_model_challenges(lease jsonb, results jsonb) returns integer
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  own_ticket constant uuid := (select (payload ->> 'ticket')::uuid from private.settle_jobs('write_challenges', jsonb_build_array(lease)));
  made private.challenge_result[];
begin
  if own_ticket is null then return 0; end if;
  -- Stories before their facts, as every other writer takes them.
  perform private.hold_stories(array(
    select story_id from public.fact_records
    where id = any (array(select fact_record_id from private.facts_awaiting_model where ticket = own_ticket))
  ));
  made := private.current_results(results);
  delete from private.facts_awaiting_model where ticket = own_ticket;

  delete from private.replaced_challenges where replaced_at < now() - interval '7 days';
  with bettered as (
    delete from public.fact_challenge_content
    where fact_record_id = any (array(select id from unnest(made)))
      and (fact_record_id, style) in (select id, style from unnest(made) result cross join unnest(challenges) draft)
    returning *
  )
  insert into private.replaced_challenges select *, now() from bettered;
  return private.store_challenges(made);
end $$;
comment on function public.commit_model_challenges is
  'Finishes the job if its lease holds, and puts its challenges in the place of those made by rule. Gives their number.';

revoke all on function
  private.facts_per_challenge_call, private.offer_facts_to_model, private.offer_recent_facts_to_model,
  public.take_facts_for_challenges, public.commit_model_challenges
  from public, anon, authenticated, service_role;

grant execute on function
  private.facts_per_challenge_call, private.offer_facts_to_model, public.take_facts_for_challenges, public.commit_model_challenges
  to service_role;
