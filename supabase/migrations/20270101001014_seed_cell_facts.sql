-- The seed_cells job: from the cells of a file's rows to facts, with no model.

select private.add_job_kind('seed_cells', 'State the cells of some rows of a dataset as facts.');

-- About 2,000 cells to a task, which keeps it well under 0.4 s of CPU.
create function private.queue_cell_facts(job public.seed_jobs) returns integer
language sql set search_path = '' set jit = off as $$
  select private.queue_seed_tasks(job, 'seed_cells', jsonb_agg(task order by batch))
  from (
    select batch, jsonb_build_object('entryIds', array_agg(id)) as task
    from (
      select id, (row_number() over (order by row_number) - 1) / (
        select 2000 / greatest(4, jsonb_array_length(columns)) + 1 from public.seed_datasets where id = job.dataset_id
      ) as batch
      from public.seed_entry_queue entry
      where entry.dataset_id = job.dataset_id and lacks_cell_facts
    ) numbered
    group by batch
  ) tasks
$$;

-- The latest job queued every row that lacked its facts, so while it has tasks left, no row needs queuing again.
create function private.is_stating_cells(dataset_id bigint) returns boolean
language sql stable set search_path = '' as $$
  select exists (
    select from pgmq.q_seed_cells
    where (message #>> '{payload, seedJobId}')::bigint
      = (select max(id) from public.seed_jobs where seed_jobs.dataset_id = is_stating_cells.dataset_id)
  )
$$;

create function public.read_seed_entries(entry_ids uuid[]) returns json
language sql stable set search_path = '' set enable_seqscan = off set jit = off as $$
  select coalesce(json_agg(json_build_object(
    'id', entry.id, 'revision', entry.revision, 'name', name, 'fields', fields, 'challenge', challenge
  ) order by row_number), '[]')
  from public.seed_entry_queue entry
  where entry.id = any (entry_ids) and removed_at is null
$$;
comment on function public.read_seed_entries is 'The shareable cells of rows that are still in their files.';

create function public.commit_cell_facts(lease jsonb, worker jsonb, readings jsonb) returns integer
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  job constant public.seed_jobs := (select task.job from private.settle_seed_task('seed_cells', lease) task);
  entry_ids uuid[];
  claims jsonb;
  fact_count integer;
begin
  if job.id is null then return 0; end if;

  -- A row that has changed since it was read is left to the upload that changed it.
  with unchanged as materialized (
    select entry.id, topic_category_id, reading.claims
    from jsonb_to_recordset(readings) as reading (id uuid, revision integer, claims jsonb)
    join public.seed_entry_queue entry using (id, revision)
    order by entry.id
    for no key update of entry
  )
  select array(select id from unchanged), (
    select jsonb_agg(claim || jsonb_build_object('seed_entry_id', id, 'topic_category_id', topic_category_id))
    from unchanged cross join jsonb_array_elements(unchanged.claims) claim
  )
  into entry_ids, claims;

  select count(*) filter (where is_new) into fact_count from private.store_seeded_facts(job, 'file_seed', 'rule', claims);

  update public.seed_entry_queue
  set are_cells_stated = true, facts_generated = private.count_facts_of(id),
      explosion_job_id = case when status <> 'pending' then explosion_job_id end,
      status = case when status = 'pending' and topic_category_id is not null then 'completed' else status end
  where id = any (entry_ids);

  perform private.log_seed_task(job.id, worker, entries => cardinality(entry_ids), facts => fact_count);
  return fact_count;
end $$;
comment on function public.commit_cell_facts is
  'Takes [{ id, revision, claims }]. Finishes the task if its lease holds, and gives the number of new facts.';

revoke all on function private.queue_cell_facts, private.is_stating_cells, public.read_seed_entries, public.commit_cell_facts
  from public, anon, authenticated, service_role;
grant execute on function public.read_seed_entries, public.commit_cell_facts to service_role;
