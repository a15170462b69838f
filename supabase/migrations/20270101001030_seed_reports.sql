-- What seeding has done, what it has cost, and when it will end.

-- Counted in the queues, since a counter on the job would drift as tasks are retried or cleared by hand.
create function private.open_seed_tasks() returns table (seed_job_id bigint, kind text, tasks bigint, waiting_for text)
language plpgsql security definer set search_path = '' as $$
declare
  queue record;
begin
  perform private.require_operator('super_admin', 'editor', 'ops');
  for queue in
    select job_kinds.kind, reason
    from private.job_kinds left join private.job_holds hold on hold.kind = job_kinds.kind and held_until > now()
  loop
    for seed_job_id, kind, tasks, waiting_for in execute format(
      $sql$
        select
          (message #>> '{payload, seedJobId}')::bigint, $1, count(*),
          coalesce(min(message ->> 'waitingFor') filter (where vt > now()), $2)
        from pgmq.%I where message -> 'payload' ? 'seedJobId' group by 1
      $sql$,
      'q_' || queue.kind
    ) using queue.kind, queue.reason loop
      return next;
    end loop;
  end loop;
end $$;

create view public.seed_job_reports with (security_invoker = true) as
select
  job.id, job.workspace_id, job.dataset_id, job.kind, job.parameters,
  case
    when job.status <> 'queued' then job.status
    when open.waiting_for is not null then 'waiting'
    when open.tasks > 0 then 'running'
    when failed.tasks > 0 then 'failed'
    else 'finished'
  end as status,
  open.waiting_for, coalesce(open.tasks, 0) as open_tasks, failed.tasks as failed_tasks,
  done.entries, done.facts, done.proposals, coalesce(done.errors, '{}') as errors,
  (select coalesce(sum(cost_usd), 0)::float8 from public.model_spend where seed_job_id = job.id) as cost_usd,
  job.created_at, done.last_worked_at
from public.seed_jobs job
left join (
  select seed_job_id, sum(tasks)::bigint as tasks, min(waiting_for) as waiting_for from private.open_seed_tasks() group by 1
) open on open.seed_job_id = job.id
cross join lateral (select count(*) as tasks from public.dead_letters where payload -> 'seedJobId' = to_jsonb(job.id)) failed
cross join lateral (
  select
    coalesce(sum(entries), 0) as entries, coalesce(sum(facts), 0) as facts, coalesce(sum(proposals), 0) as proposals,
    (array_agg(distinct error) filter (where error is not null))[:10] as errors, max(finished_at) as last_worked_at
  from public.seed_task_log where seed_job_id = job.id
) done;
comment on view public.seed_job_reports is 'Each seed job with its state, results, cost and first ten distinct errors.';

create view public.seed_workers with (security_invoker = true) as
select
  worker, count(*) as tasks, sum(entries) as entries, sum(facts) as facts, max(finished_at) as last_worked_at,
  round(sum(entries) * 60 / greatest(extract(epoch from max(finished_at) - min(started_at)), 1))::integer as entries_per_minute
from public.seed_task_log
where finished_at > now() - interval '10 minutes' and worker is not null
group by worker;
comment on view public.seed_workers is 'What each invocation of the worker did for seeding in the last ten minutes.';

create function private.count_facts_by_source() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_operator('super_admin', 'editor', 'ops');
  select coalesce(jsonb_agg(counted order by "sourceType"), '[]')
  from (
    select
      source_type as "sourceType", count(*) as facts, count(*) filter (where status = 'validated' and is_published) as published,
      count(*) filter (where status = 'validated' and not is_published) as drafts, count(*) filter (where status = 'pending') as unchecked
    from public.fact_records
    where workspace_id is null or workspace_id = any ((select private.visible_workspaces())::uuid[])
    group by source_type
  ) counted;
$$;

-- Tasks of different kinds take very different times, so each job is timed by its own recent pace.
create view public.seed_progress with (security_invoker = true) as
select
  (
    select coalesce(jsonb_object_agg(status, entries), '{}')
    from (
      select case when removed_at is null then status else 'removed' end as status, count(*) as entries
      from public.seed_entry_queue group by 1
    ) counted
  ) as entries_by_status,
  (
    select coalesce(jsonb_agg(counted), '[]')
    from (
      select coalesce(unmapped_label, topic_labels[1]) as label, count(*) as entries
      from public.seed_entry_queue where (topic_category_id is null or unmapped_label is not null) and removed_at is null
      group by 1 order by 2 desc, 1 limit 20
    ) counted
  ) as unmapped_labels,
  private.count_facts_by_source() as facts_by_source_type,
  (select coalesce(sum(cost_usd), 0)::float8 from public.model_spend where purpose like '%seed%') as spend_usd,
  coalesce(sum(open.tasks), 0)::bigint as open_tasks,
  case
    when bool_and(pace.tasks > 0 and open.waiting_for is null) then ceil(max(open.tasks * pace.seconds / nullif(pace.tasks, 0)))::bigint
  end as eta_seconds
from (
  select seed_job_id, sum(tasks) as tasks, min(waiting_for) as waiting_for
  from private.open_seed_tasks() where kind like 'seed\_%' group by 1
) open
join public.seed_jobs job on job.id = open.seed_job_id
cross join lateral (
  select count(*) as tasks, extract(epoch from now() - min(started_at)) as seconds
  from public.seed_task_log where seed_job_id = job.id and finished_at > now() - interval '5 minutes' and worker is not null
) pace;
comment on view public.seed_progress is 'One row on all of seeding. eta_seconds is null while a job waits or has yet to start.';

-- Each order has its index: a dataset's rows, or else ids.
create function public.list_seed_entries(filter jsonb default '{}') returns jsonb
language plpgsql stable set search_path = '' set jit = off set plan_cache_mode = force_custom_plan as $$
declare
  size constant integer := least(greatest(coalesce((filter ->> 'limit')::integer, 50), 1), 500);
  dataset constant bigint := (filter ->> 'datasetId')::bigint;
  workspace constant uuid := (filter ->> 'workspaceId')::uuid;
  wanted_status constant text := filter ->> 'status';
  after_row constant integer := split_part(coalesce(filter ->> 'cursor', '0_'), '_', 1)::integer;
  after_id constant uuid := coalesce(split_part(filter ->> 'cursor', '_', 2), '00000000-0000-0000-0000-000000000000')::uuid;
begin
  return (
    select jsonb_build_object(
      'entries', coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'name', name, 'source', source, 'datasetId', dataset_id, 'row', row_number, 'fields', fields,
        'topic', (select slug from public.topic_categories where id = page.topic_category_id), 'unmappedLabel', unmapped_label,
        'status', status, 'error', error, 'facts', facts_generated, 'spinoffs', spinoffs_discovered, 'isRemoved', removed_at is not null
      ) order by place, id), '[]'),
      'cursor', case when count(*) = size then (array_agg(place || '_' || id order by place desc, id desc))[1] end
    )
    from (
      (
        select *, row_number as place from public.seed_entry_queue
        where dataset_id = dataset and row_number >= after_row and (row_number, id) > (after_row, after_id)
          and (wanted_status is null or status = wanted_status)
        order by row_number, id limit size
      )
      union all
      (
        select *, 0 from public.seed_entry_queue
        where dataset is null and id > after_id and workspace_id is not distinct from workspace
          and (wanted_status is null or status = wanted_status)
        order by id limit size
      )
    ) page
  );
end $$;
comment on function public.list_seed_entries is
  'A page of the entries of { workspaceId?, datasetId?, status?, cursor?, limit? }, as { entries, cursor }. For operators.';

revoke all on public.seed_job_reports, public.seed_workers, public.seed_progress from public, anon, authenticated, service_role;
revoke all on function private.open_seed_tasks, private.count_facts_by_source, public.list_seed_entries
  from public, anon, authenticated, service_role;

grant select on public.seed_job_reports, public.seed_workers, public.seed_progress to authenticated, service_role;
grant execute on function private.open_seed_tasks, private.count_facts_by_source, public.list_seed_entries
  to authenticated, service_role;
