-- The seed_generate job: a model proposes entries for a topic, a list at a time, until there are enough.

select private.add_job_kind('seed_generate', 'Have a model propose seed entries for a topic.', needs_model => true);

create function private.generate_seed_entries(request jsonb, dry_run boolean) returns jsonb
language plpgsql security definer set search_path = '' set jit = off as $$
declare
  workspace constant uuid := (request ->> 'workspaceId')::uuid;
  tasks jsonb;
  wanted integer;
  job public.seed_jobs;
begin
  perform private.require_editor(workspace);
  if exists (
    select from jsonb_to_recordset(request -> 'topics') as given (topic text, count integer)
    where topic is null or (count between 1 and 5000) is not true
  ) then
    raise exception 'Each topic needs a name, and a count from 1 to 5,000.' using errcode = 'invalid_parameter_value';
  end if;

  -- A total counts what the topic has, and what is still being asked for.
  with shortfalls as (
    select topic_id, focus, count - case when request -> 'areTotals' = 'true' then (
      select count(*) from public.seed_entry_queue
      where topic_category_id = topic_id and dataset_id is null and source = 'curated' and workspace_id is not distinct from workspace
    ) + (
      select coalesce(sum((message #>> '{payload, wanted}')::integer), 0) from pgmq.q_seed_generate
      where message -> 'payload' @> jsonb_build_object('topicId', topic_id, 'workspaceId', workspace)
    ) else 0 end as shortfall
    from jsonb_to_recordset(request -> 'topics') as given (topic text, count integer, focus text)
    cross join lateral (select (private.topic_filter(topic))[1] as topic_id) resolved
  )
  select jsonb_agg(jsonb_build_object('topicId', topic_id, 'wanted', shortfall, 'focus', left(focus, 300))), coalesce(sum(shortfall), 0)
  into tasks, wanted
  from shortfalls where shortfall > 0;

  if not dry_run and wanted > 0 then
    perform private.require_model('entry_generation');
    if request -> 'explodes' = 'true' then perform private.require_model('explosion'); end if;
    job := private.add_seed_job('generate', request);
    perform private.queue_seed_tasks(job, 'seed_generate', tasks);
  end if;
  return jsonb_build_object('jobId', job.id, 'units', wanted);
end $$;

create function public.generate_seed_entries(request jsonb, dry_run boolean default false) returns jsonb
language sql set search_path = '' as $$ select private.generate_seed_entries(request, dry_run) $$;
comment on function public.generate_seed_entries is
  'Starts a job for { topics: [{ topic, count, focus? }], areTotals?, explodes?, workspaceId?, budgetUsd?, tone?, guidance? }. '
  'For super_admin and editor.';

create function public.read_for_generation(job_id bigint, topic_id uuid) returns jsonb
language sql stable set search_path = '' set jit = off as $$
  select jsonb_build_object('topicPath', private.topic_path(topic_id), 'direction', direction, 'knownNames', array(
    select left(name, 60) from public.seed_entry_queue
    where topic_category_id = any ((select private.topic_with_descendants(topic_id))::uuid[]) and removed_at is null
      and challenge is null and workspace_id is not distinct from (select workspace_id from public.seed_jobs where id = job_id)
      -- A file's rows reach a model only once someone has exploded them.
      and (dataset_id is null or explosion_job_id is not null)
    order by created_at desc
    limit 1000
  ))
  from private.direction_of(job_id) direction
  where direction is not null
$$;
comment on function public.read_for_generation is 'A topic and its 1,000 newest entries, or null if the job was rolled back.';

create function public.commit_proposed_entries(kind text, lease jsonb, worker jsonb, names text[]) returns jsonb
language plpgsql set search_path = '' as $$
declare
  task record;
  job public.seed_jobs;
  wanted integer;
  idle_rounds integer;
  added_ids uuid[];
begin
  select * into task from private.settle_seed_task(kind, lease);
  job := task.job;
  if job.id is null then return '{}'::jsonb; end if;

  wanted := (task.payload ->> 'wanted')::integer;
  added_ids := private.add_proposals(job, case job.kind when 'evergreen' then 'evergreen' else 'curated' end, (
    select jsonb_agg(jsonb_build_object('name', name, 'topicId', task.payload -> 'topicId')) from unnest(names) name
  ), wanted);
  wanted := wanted - cardinality(added_ids);
  if job.parameters -> 'explodes' = 'true' then perform private.queue_explosions(job, added_ids); end if;

  -- A model that has run out of new names would be paid for repeats for ever.
  idle_rounds := case when added_ids = '{}' then coalesce((task.payload ->> 'idleRounds')::integer, 0) + 1 else 0 end;
  if wanted > 0 and idle_rounds < 2 then
    perform private.queue_seed_tasks(job, kind, jsonb_build_array(
      task.payload || jsonb_build_object('wanted', wanted, 'idleRounds', idle_rounds)
    ));
  end if;

  perform private.log_seed_task(job.id, worker, proposals => cardinality(added_ids), error => case
    when idle_rounds = 2 then format('The model had no more new entries, and stopped %s short.', wanted)
  end);
  return jsonb_build_object('proposedEntries', cardinality(added_ids));
end $$;
comment on function public.commit_proposed_entries is 'Adds the names that are new, and asks again while more are wanted.';

revoke all on function
  private.generate_seed_entries, public.generate_seed_entries, public.read_for_generation, public.commit_proposed_entries
  from public, anon, authenticated, service_role;
grant execute on function private.generate_seed_entries, public.generate_seed_entries to authenticated, service_role;
grant execute on function public.read_for_generation, public.commit_proposed_entries to service_role;
