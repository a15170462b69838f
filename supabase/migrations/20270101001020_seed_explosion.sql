-- The seed_explode job: a model turns one entry into facts, and suggests entries that follow from it.

select private.add_job_kind('seed_explode', 'Have a model turn one seed entry into facts.', needs_model => true);

insert into public.settings (key, value, minimum, maximum, description) values
  ('seed_spinoffs_per_entry', '3', 0, 10, 'The most spin-off entries that exploding one entry may add.'),
  ('seed_spinoff_depth', '2', 0, 5, 'How many generations of spin-offs an entry may have.');

create function private.entry_key(name text) returns text
language sql immutable parallel safe set search_path = '' as $$
  select private.category_key(regexp_replace(translate(name, '+#', 'ps'), '^(?:the|an?) ', '', 'i'))
$$;

create unique index proposed_entries_differ on public.seed_entry_queue (private.entry_key(name), workspace_id)
nulls not distinct where dataset_id is null;
create index proposed_entries on public.seed_entry_queue (topic_category_id, created_at) where dataset_id is null;

-- Adds the first few of [{ name, topicId }] that are new to the workspace, whatever their case and punctuation.
create function private.add_proposals(
  job public.seed_jobs, source text, proposals jsonb, max_count integer, parent public.seed_entry_queue default null
) returns uuid[]
language sql set search_path = '' set enable_seqscan = off set jit = off as $$
  with fresh as (
    select distinct on (key) *
    from rows from (jsonb_to_recordset(proposals) as (name text, "topicId" uuid)) with ordinality as given (name, topic_id, place)
    cross join private.entry_key(name) key
    where key <> '' and length(name) <= 200 and key is distinct from private.entry_key(parent.name)
      and not exists (
        select from public.seed_entry_queue known
        where private.entry_key(known.name) = key and dataset_id is null and workspace_id is not distinct from job.workspace_id
      )
      and not exists (
        select from public.seed_entry_queue known
        where hashtext(lower(known.name)) = hashtext(lower(given.name)) and lower(known.name) = lower(given.name)
          and removed_at is null and workspace_id is not distinct from job.workspace_id
      )
    order by key, place
  ),
  added as (
    insert into public.seed_entry_queue (workspace_id, seed_job_id, source, name, topic_category_id, parent_entry_id, depth)
    select job.workspace_id, job.id, source, name, topic_id, parent.id, coalesce(parent.depth + 1, 0)
    from (select * from fresh order by place limit max_count) first_few
    -- Tasks that propose the same entries take their locks in one order.
    order by key
    on conflict do nothing
    returning id
  )
  select array(select id from added)
$$;

-- An entry that a rollback reset needs its cells stated again, unless a task for that is still queued.
create function private.restate_cells(dataset_ids bigint[]) returns void
language plpgsql set search_path = '' set jit = off as $$
declare
  dataset public.seed_datasets;
  job public.seed_jobs;
begin
  for dataset in
    select * from public.seed_datasets known
    where id = any (dataset_ids) and not private.is_stating_cells(id)
      and not exists (select from public.seed_jobs where dataset_id = known.id and status = 'uploading')
      and exists (select from public.seed_entry_queue where dataset_id = known.id and lacks_cell_facts)
  loop
    insert into public.seed_jobs (kind, workspace_id, dataset_id, parameters)
    values ('parse', dataset.workspace_id, dataset.id, jsonb_strip_nulls(jsonb_build_object('file', dataset.file, 'sheet', dataset.sheet)))
    returning * into job;
    perform private.queue_cell_facts(job);
  end loop;
end $$;

create function private.queue_explosions(job public.seed_jobs, entry_ids uuid[]) returns integer
language sql set search_path = '' set jit = off as $$
  with taken as (
    update public.seed_entry_queue set status = 'processing', explosion_job_id = job.id, error = null
    where id = any (entry_ids) and status <> 'processing' and removed_at is null
    returning id
  )
  select private.queue_seed_tasks(job, 'seed_explode', jsonb_agg(jsonb_build_object('entryId', id))) from taken
$$;

create function private.explode_seed_entries(request jsonb, dry_run boolean) returns jsonb
language plpgsql security definer set search_path = '' set jit = off as $$
declare
  workspace constant uuid := (request ->> 'workspaceId')::uuid;
  topic_ids uuid[];
  entry_ids uuid[];
  dataset_ids bigint[];
  report jsonb;
  job public.seed_jobs;
begin
  perform private.require_editor(workspace);
  topic_ids := private.topic_filter(request ->> 'topic');

  with waiting as materialized (
    select id, dataset_id, depth, created_at, row_number, case
      when topic_category_id is null then 'unfiled'
      when source = 'spinoff' and (request -> 'spinoffs' = 'true') is not true then 'spinoff'
      else 'ready'
    end as state
    from public.seed_entry_queue
    where (status = 'pending' or status = 'completed' and explosion_job_id is null) and removed_at is null and challenge is null
      and workspace_id is not distinct from workspace and (topic_ids is null or topic_category_id = any (topic_ids))
      and (not request ? 'datasetId' or dataset_id = (request ->> 'datasetId')::bigint)
  ),
  chosen as materialized (
    select id, dataset_id from waiting where state = 'ready' order by depth, created_at, row_number limit (request ->> 'limit')::integer
  )
  select
    array(select id from chosen), array(select distinct dataset_id from chosen),
    jsonb_build_object(
      'unfiled', count(*) filter (where state = 'unfiled'), 'waitingSpinoffs', count(*) filter (where state = 'spinoff'),
      'modelIsOn', private.models_are_on('explosion'), 'jobId', null
    )
  into entry_ids, dataset_ids, report
  from waiting;

  report := report || jsonb_build_object('units', cardinality(entry_ids));
  if dry_run then return report; end if;
  perform private.restate_cells(dataset_ids);
  if entry_ids = '{}' or not private.models_are_on('explosion') then return report; end if;

  job := private.add_seed_job('explode', request);
  return report || jsonb_build_object('jobId', job.id, 'units', private.queue_explosions(job, entry_ids));
end $$;

create function public.explode_seed_entries(request jsonb default '{}', dry_run boolean default false) returns jsonb
language sql set search_path = '' set statement_timeout = '60s' as $$ select private.explode_seed_entries(request, dry_run) $$;
comment on function public.explode_seed_entries is
  'Queues the waiting entries of { workspaceId?, topic?, datasetId?, spinoffs?, limit?, budgetUsd?, tone?, factsPerEntry? } '
  'as one job. For super_admin and editor.';

create function private.room_for_spinoffs(depth integer) returns integer
language sql stable set search_path = '' as $$
  select case when depth < private.whole_setting('seed_spinoff_depth') then private.whole_setting('seed_spinoffs_per_entry') else 0 end
$$;

create function public.read_for_explosion(job_id bigint, entry_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'name', name, 'fields', fields, 'topicPath', private.topic_path(topic_category_id),
    'schema', public.get_fact_schema(topic_category_id), 'maxSpinoffs', private.room_for_spinoffs(depth), 'direction', direction
  )
  from public.seed_entry_queue, private.direction_of(job_id) direction
  where id = entry_id and explosion_job_id = job_id and status in ('processing', 'failed') and direction is not null
$$;
comment on function public.read_for_explosion is 'What a model is told of an entry, or null if the job no longer wants it.';

create function public.commit_explosion(lease jsonb, worker jsonb, claims jsonb, spinoffs jsonb) returns jsonb
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  task record;
  entry public.seed_entry_queue;
  fact_count integer;
  spinoff_count integer;
begin
  select * into task from private.settle_seed_task('seed_explode', lease);
  select * into entry from public.seed_entry_queue
  where id = (task.payload ->> 'entryId')::uuid and explosion_job_id = (task.job).id and status in ('processing', 'failed')
  for no key update;
  if not found then return '{}'::jsonb; end if;

  select count(*) filter (where is_new) into fact_count
  from private.store_seeded_facts(task.job, case entry.source when 'evergreen' then 'evergreen' else 'file_seed' end, 'model', (
    select jsonb_agg(claim || jsonb_build_object('seed_entry_id', entry.id, 'topic_category_id', entry.topic_category_id))
    from jsonb_array_elements(claims) claim
  ));

  spinoff_count := cardinality(private.add_proposals(task.job, 'spinoff', (
    select jsonb_agg(jsonb_build_object(
      'name', name, 'topicId', coalesce(private.topic_of_labels(array["topicPath"]), entry.topic_category_id)
    ))
    from jsonb_to_recordset(spinoffs) as suggested (name text, "topicPath" text)
    where entry.topic_category_id is not null
  ), private.room_for_spinoffs(entry.depth), entry));

  update public.seed_entry_queue
  set status = 'completed', error = null, facts_generated = private.count_facts_of(id), spinoffs_discovered = spinoff_count
  where id = entry.id;
  perform private.log_seed_task((task.job).id, worker, entries => 1, facts => fact_count, proposals => spinoff_count);
  return jsonb_build_object('explodedEntries', 1, 'seededFacts', fact_count, 'proposedEntries', spinoff_count);
end $$;
comment on function public.commit_explosion is
  'Takes judged claims and [{ name, topicPath }]. A spin-off whose path names no topic has its parent''s.';

revoke all on function
  private.entry_key, private.add_proposals, private.restate_cells, private.queue_explosions, private.explode_seed_entries,
  private.room_for_spinoffs, public.explode_seed_entries, public.read_for_explosion, public.commit_explosion
  from public, anon, authenticated, service_role;
grant execute on function private.explode_seed_entries, public.explode_seed_entries to authenticated, service_role;
grant execute on function
  private.entry_key, private.add_proposals, private.queue_explosions, private.room_for_spinoffs, public.read_for_explosion,
  public.commit_explosion
  to service_role;
