-- The queued tasks of a seed job. Each has its job's id in its payload, as seedJobId.

create table public.seed_task_log (
  seed_job_id bigint not null references public.seed_jobs on delete cascade,
  worker text,
  entries integer not null default 0,
  facts integer not null default 0,
  proposals integer not null default 0,
  error text,
  started_at timestamptz,
  finished_at timestamptz not null default now()
);
comment on table public.seed_task_log is 'What each task of a seed job did, or why it failed for good.';
comment on column public.seed_task_log.worker is 'One invocation of the worker function.';
comment on column public.seed_task_log.proposals is 'New entries: those that were asked for, or spin-offs.';
create index on public.seed_task_log (seed_job_id);
create index on public.seed_task_log (finished_at);

-- Being an operator opens no workspace: its editor must also be a member.
create function private.require_editor(workspace_id uuid) returns void
language plpgsql stable set search_path = '' as $$
begin
  perform private.require_operator('super_admin', 'editor');
  if workspace_id is not null and workspace_id <> all (private.visible_workspaces()) then
    raise exception 'There is no workspace %, or you are not a member of it.', workspace_id using errcode = 'insufficient_privilege';
  end if;
end $$;

create function private.require_model(task text) returns void
language plpgsql stable set search_path = '' as $$
begin
  if private.models_are_on(task) then return; end if;
  raise exception '%', case
    when private.models_are_on() then format('This task is off. Give it a tier: factloom config set model_tier_%s standard', task)
    else 'This needs a model, and models are off. To allow $1 a day: factloom config set model_daily_cap_usd 1'
  end using errcode = 'invalid_parameter_value';
end $$;

-- A request may have workspaceId, budgetUsd, and what directs a model: tone, guidance and factsPerEntry.
create function private.add_seed_job(kind text, request jsonb) returns public.seed_jobs
language plpgsql set search_path = '' as $$
declare
  job public.seed_jobs;
begin
  if length(request ->> 'tone') > 300 or length(request ->> 'guidance') > 4000
    or (request ->> 'factsPerEntry')::integer not between 1 and 30
  then
    raise exception 'A tone has at most 300 characters, guidance 4,000, and an entry 1 to 30 facts.'
      using errcode = 'invalid_parameter_value';
  end if;
  insert into public.seed_jobs (kind, workspace_id, parameters)
  values (kind, (request ->> 'workspaceId')::uuid, jsonb_strip_nulls(request) - 'workspaceId')
  returning * into job;
  perform private.set_seed_budget(job.id, (request ->> 'budgetUsd')::numeric) where request ? 'budgetUsd';
  return job;
end $$;

create function private.queue_seed_tasks(job public.seed_jobs, kind text, tasks jsonb) returns integer
language sql set search_path = '' set jit = off as $$
  select private.enqueue_jobs(kind, coalesce(jsonb_agg(owner || task), '[]'))
  from jsonb_build_object('seedJobId', job.id, 'workspaceId', job.workspace_id) owner, jsonb_array_elements(tasks) task
$$;

create function private.topic_path(topic_id uuid) returns text
language sql stable set search_path = '' as $$
  with recursive lineage as (
    select slug, parent_id, depth from public.topic_categories where id = topic_id
    union all
    select parent.slug, parent.parent_id, parent.depth from public.topic_categories parent join lineage on parent.id = lineage.parent_id
  )
  select string_agg(slug, '/' order by depth) from lineage
$$;

-- Null once the job is rolled back, so that what is left of its tasks costs nothing.
create function private.direction_of(job_id bigint) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_strip_nulls(jsonb_build_object(
    'tone', parameters -> 'tone', 'guidance', parameters -> 'guidance', 'factsPerEntry', parameters -> 'factsPerEntry'
  ))
  from public.seed_jobs where id = job_id and status <> 'rolled_back'
$$;

-- Finishes a task, and gives its job and payload unless its lease has lapsed or its job was rolled back. The job stays
-- locked, so a rollback either sees all that the task goes on to store, or makes it store nothing.
create function private.settle_seed_task(kind text, lease jsonb) returns table (job public.seed_jobs, payload jsonb)
language sql set search_path = '' as $$
  select (select job from public.seed_jobs job where id = (payload ->> 'seedJobId')::bigint and status <> 'rolled_back' for share), payload
  from private.settle_jobs(kind, jsonb_build_array(lease))
$$;

-- The worker is { name, taskMs }. A duration needs no agreement between its clock and ours.
create function private.log_seed_task(
  job_id bigint, worker jsonb, entries integer default 0, facts integer default 0, proposals integer default 0, error text default null
) returns void
language sql set search_path = '' as $$
  insert into public.seed_task_log (seed_job_id, worker, started_at, entries, facts, proposals, error)
  values (job_id, worker ->> 'name', now() - (worker ->> 'taskMs')::integer * interval '1 ms', entries, facts, proposals, error)
$$;

create function private.note_failed_seed_tasks() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.seed_task_log (seed_job_id, error)
  select id, new.error from public.seed_jobs where id::text = new.payload ->> 'seedJobId';

  update public.seed_entry_queue set status = 'failed', error = new.error
  where id = (new.payload ->> 'entryId')::uuid and explosion_job_id::text = new.payload ->> 'seedJobId' and status = 'processing';
  return null;
end $$;

create trigger note_failed_seed_tasks after insert on public.dead_letters
for each row when (new.payload ? 'seedJobId') execute function private.note_failed_seed_tasks();

create function private.count_facts_of(entry_id uuid) returns integer
language sql stable set search_path = '' set enable_seqscan = off as $$
  select count(*) from public.fact_records where seed_entry_id = entry_id and status in ('pending', 'validated')
$$;

-- Stores a job's claims, each a judgement with its seed_entry_id and topic_category_id. A fact that the job brings back
-- becomes the job's own, and a draft again. It counts as new, and one that is rejected does not.
create function private.store_seeded_facts(job public.seed_jobs, source_type text, method text, claims jsonb)
returns table (place bigint, fact_id uuid, is_new boolean)
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  owned constant private.claim[] := array(
    select jsonb_populate_record(base, claim)
    from jsonb_populate_record(null::private.claim, jsonb_build_object(
      'workspace_id', job.workspace_id, 'seed_job_id', job.id, 'is_published', job.publishes, 'language', 'en',
      'source_type', source_type, 'method', method
    )) base
    cross join jsonb_array_elements(claims) claim
  );
  fact_ids uuid[];
  are_new boolean[];
  revived_ids uuid[];
begin
  select array_agg(stored.fact_id order by stored.place), array_agg(stored.is_new order by stored.place)
  into fact_ids, are_new
  from private.store_facts(owned) stored;

  if false = any (are_new) then
    with revived as (
      update public.fact_records fact
      set seed_job_id = job.id, is_published = job.publishes, created_at = now(), topic_category_id = repeat.topic_id
      from unnest(fact_ids, are_new, array(select topic_category_id from unnest(owned))) as repeat (id, was_new, topic_id)
      where fact.id = repeat.id and not was_new and fact.updated_at = now() and fact.created_at < now() and not fact.is_published
      returning fact.id
    )
    select array(select id from revived) into revived_ids;
  end if;

  return query
  select ordinality, id, status <> 'rejected' and (was_new or id in (select unnest(revived_ids)))
  from unnest(fact_ids, are_new, array(select status from unnest(owned))) with ordinality as stored (id, was_new, status, ordinality);
end $$;

alter table public.seed_task_log enable row level security;

create policy operators_read on public.seed_task_log for select to authenticated
using (exists (select from public.seed_jobs where id = seed_job_id));

revoke all on public.seed_task_log from public, anon, authenticated, service_role;
revoke all on function
  private.require_editor, private.require_model, private.add_seed_job, private.queue_seed_tasks, private.topic_path,
  private.direction_of, private.settle_seed_task, private.log_seed_task,
  private.note_failed_seed_tasks, private.count_facts_of, private.store_seeded_facts
  from public, anon, authenticated, service_role;

grant select on public.seed_task_log to authenticated;
grant select, insert on public.seed_task_log to service_role;
grant execute on function
  private.queue_seed_tasks, private.topic_path, private.direction_of, private.settle_seed_task, private.count_facts_of,
  private.log_seed_task, private.store_seeded_facts
  to service_role;
