-- The seed_super_facts job: a model says what connects entries that have a name, a place or a year in common.

select private.add_job_kind('seed_super_facts', 'Have a model connect the facts of a few seed entries.', needs_model => true);

create table private.tried_fact_groups (
  digest uuid primary key,
  seed_job_id bigint not null references public.seed_jobs on delete cascade
);
comment on table private.tried_fact_groups is 'The sets of facts that a model has been asked to connect, so that none is paid for twice.';
create index on private.tried_fact_groups (seed_job_id);

-- Facts meet in an index of what they mention, so the cost follows their number and not that of their pairs. What few
-- entries share is the most telling, and comes first.
create function private.fact_groups(workspace uuid, topic_ids uuid[], max_count integer)
returns table (digest uuid, fact_ids uuid[])
language sql stable set search_path = '' set jit = off as $$
  with mentions as (
    select distinct on (term, lower(subject)) term, id
    from public.fact_records fact
    cross join lateral (
      select lower(value), 1 from jsonb_each_text(fields)
      union all
      select lower(found[1]), 1
      from regexp_matches(
        case when method = 'model' then statement end, '(?<= )(?:[[:upper:]]\w+(?: [[:upper:]]\w+)*|1\d{3}\M|20\d\d\M)', 'g'
      ) found
      union all
      select lower(subject), 2
    ) mentioned (term, rank)
    where seed_entry_id is not null and status = 'validated' and workspace_id is not distinct from workspace
      and (topic_ids is null or topic_category_id = any (topic_ids)) and not fields ?& '{question, answer}'
      and length(term) between 3 and 80 and term not in ('true', 'false', 'yes') and (term !~ '^[\d\W]+$' or term ~ '^[12]\d{3}$')
    order by term, lower(subject), rank, id
  ),
  groups as (
    select array_agg(id order by id) as fact_ids, min(sharers) as sharers
    from (
      select term, id, count(*) over same_term as sharers, (row_number() over (same_term order by id) - 1) / 5 as part
      from mentions window same_term as (partition by term)
    ) numbered
    where sharers between 2 and 50
    group by term, part
    having count(*) > 1
  )
  select digest, fact_ids
  from groups cross join lateral (select md5(fact_ids::text)::uuid as digest) hashed
  where not exists (select from private.tried_fact_groups tried where tried.digest = hashed.digest)
  group by digest, fact_ids
  order by min(sharers), digest
  limit max_count
$$;

create function private.find_super_facts(request jsonb, dry_run boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  workspace constant uuid := (request ->> 'workspaceId')::uuid;
  groups jsonb;
  job public.seed_jobs;
begin
  perform private.require_editor(workspace);
  if not dry_run then perform private.require_model('super_facts'); end if;
  select coalesce(jsonb_agg(jsonb_build_object('digest', digest, 'factIds', fact_ids)), '[]') into groups
  from private.fact_groups(workspace, private.topic_filter(request ->> 'topic'), coalesce((request ->> 'limit')::integer, 100));

  if not dry_run and groups <> '[]' then
    job := private.add_seed_job('super_facts', request);
    insert into private.tried_fact_groups select digest, job.id from jsonb_to_recordset(groups) as tried (digest uuid)
    on conflict do nothing;
    perform private.queue_seed_tasks(job, 'seed_super_facts', groups);
  end if;
  return jsonb_build_object('jobId', job.id, 'units', jsonb_array_length(groups));
end $$;

create function public.find_super_facts(request jsonb default '{}', dry_run boolean default false) returns jsonb
language sql set search_path = '' set statement_timeout = '60s' as $$ select private.find_super_facts(request, dry_run) $$;
comment on function public.find_super_facts is
  'Starts a job for { workspaceId?, topic?, limit?, budgetUsd?, tone? }, a task to each group of related entries. '
  'For super_admin and editor.';

create function public.read_fact_group(job_id bigint, fact_ids uuid[]) returns jsonb
language sql stable set search_path = '' set enable_seqscan = off set jit = off as $$
  select jsonb_build_object('direction', direction, 'facts', (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', sibling.id, 'entryId', fact.seed_entry_id, 'statement', sibling.statement
    ) order by fact.subject, sibling.id <> fact.id, sibling.statement), '[]')
    from public.fact_records fact
    cross join lateral (
      select id, statement from public.fact_records
      where seed_entry_id = fact.seed_entry_id and status = 'validated'
      order by id <> fact.id, fields, id
      limit 4
    ) sibling
    where fact.id = any (fact_ids) and fact.status = 'validated'
  ))
  from private.direction_of(job_id) direction
  where direction is not null
$$;
comment on function public.read_fact_group is 'These facts, each with three more of its entry, or null if the job was rolled back.';

create function public.commit_super_facts(lease jsonb, worker jsonb, claims jsonb) returns jsonb
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  job constant public.seed_jobs := (select task.job from private.settle_seed_task('seed_super_facts', lease) task);
  founded jsonb;
  fact_count integer;
begin
  if job.id is null then return '{}'::jsonb; end if;

  -- The linked facts are held, so that none can be withdrawn between this check and the storing of its link.
  select jsonb_agg(claim || jsonb_build_object('topic_category_id', topic_id)) into founded
  from jsonb_array_elements(claims) claim
  cross join lateral (
    select count(*) as standing, mode() within group (order by topic_category_id) as topic_id
    from (
      select topic_category_id from public.fact_records
      where id = any (array(select jsonb_array_elements_text(claim -> 'factIds')::uuid)) and status = 'validated'
        and workspace_id is not distinct from job.workspace_id
      order by id for share
    ) linked
  ) support
  where standing = jsonb_array_length(claim -> 'factIds');

  with stored as materialized (
    select fact_id, founded -> (place::integer - 1) as claim
    from private.store_seeded_facts(job, 'ai_super_fact', 'model', founded)
    where is_new
  ),
  links as (
    insert into public.super_fact_links
    select fact_id, jsonb_array_elements_text(claim -> 'factIds')::uuid from stored
    on conflict do nothing
  )
  select count(*) into fact_count from stored;

  perform private.log_seed_task(job.id, worker, facts => fact_count);
  return jsonb_build_object('superFacts', fact_count);
end $$;
comment on function public.commit_super_facts is 'Takes judged claims with their factIds, and stores those whose facts still stand.';

-- A super fact stands only while all the facts that it links do.
create function private.withdraw_super_fact() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.fact_records set status = 'withdrawn', status_reason = 'evidence_lost', is_published = false, updated_at = now()
  where id = old.super_fact_id and status not in ('rejected', 'withdrawn');
  return null;
end $$;

create trigger withdraw_super_fact after delete on public.super_fact_links
for each row execute function private.withdraw_super_fact();

create function private.unlink_fact() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from public.super_fact_links where fact_record_id = old.id;
  return null;
end $$;

create trigger unlink_fact after update of status, statement on public.fact_records
for each row when (
  old.seed_entry_id is not null and old.status = 'validated'
  and (new.status <> 'validated' or new.validation_method = 'editor' and new.statement <> old.statement)
) execute function private.unlink_fact();

alter table private.tried_fact_groups enable row level security;

revoke all on private.tried_fact_groups from public, anon, authenticated, service_role;
revoke all on function
  private.fact_groups, private.find_super_facts, private.withdraw_super_fact, private.unlink_fact, public.find_super_facts,
  public.read_fact_group, public.commit_super_facts
  from public, anon, authenticated, service_role;
grant execute on function private.find_super_facts, public.find_super_facts to authenticated, service_role;
grant execute on function public.read_fact_group, public.commit_super_facts to service_role;
