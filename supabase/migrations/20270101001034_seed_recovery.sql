-- Retrying a seed job's failures, undoing a job, and removing a dataset.

-- A selection is { jobId } or else all the jobs of { workspaceId? }. Checks that the caller may change them.
create function private.selected_seed_jobs(selection jsonb) returns bigint[]
language plpgsql stable set search_path = '' as $$
declare
  job_id constant bigint := (selection ->> 'jobId')::bigint;
  workspace constant uuid := coalesce((select workspace_id from public.seed_jobs where id = job_id), (selection ->> 'workspaceId')::uuid);
begin
  perform private.require_editor(workspace);
  if job_id is not null and not exists (select from public.seed_jobs where id = job_id) then
    raise exception 'There is no seed job %.', job_id using errcode = 'invalid_parameter_value';
  end if;
  return array(
    select id from public.seed_jobs where (job_id is null or id = job_id) and workspace_id is not distinct from workspace
  );
end $$;

create function private.retry_seed_tasks(selection jsonb, budget_usd numeric) returns integer
language plpgsql security definer set search_path = '' set jit = off as $$
declare
  job_ids constant bigint[] := private.selected_seed_jobs(selection);
  job public.seed_jobs;
  retried integer := 0;
begin
  if budget_usd is not null and not selection ? 'jobId' then
    raise exception 'A budget belongs to one job. Name it.' using errcode = 'invalid_parameter_value';
  end if;

  for job in
    select * from public.seed_jobs
    where id = any (job_ids) and status = 'queued' and (
      budget_usd is not null or to_jsonb(id) in (select payload -> 'seedJobId' from public.dead_letters)
      or id in (select explosion_job_id from public.seed_entry_queue where seed_entry_queue.status = 'failed')
    )
    order by id for no key update
  loop
    if budget_usd is not null then
      perform private.set_seed_budget(job.id, budget_usd);
      update public.seed_jobs set parameters = parameters || jsonb_build_object('budgetUsd', budget_usd) where id = job.id;
    end if;

    -- An explosion is retried from its entry, which may have been corrected or reset since it failed.
    with revived as (delete from public.dead_letters where payload -> 'seedJobId' = to_jsonb(job.id) returning kind, payload)
    select retried + coalesce(sum(private.enqueue_jobs(kind, payloads)), 0) into retried
    from (select kind, jsonb_agg(payload) as payloads from revived where kind <> 'seed_explode' group by kind) by_kind;
    retried := retried + private.queue_explosions(job, array(
      select id from public.seed_entry_queue where explosion_job_id = job.id and status = 'failed'
    ));
  end loop;
  return retried;
end $$;

create function public.retry_seed_tasks(selection jsonb default '{}', budget_usd numeric default null) returns integer
language sql set search_path = '' as $$ select private.retry_seed_tasks(selection, budget_usd) $$;
comment on function public.retry_seed_tasks is
  'Queues the failed tasks of { jobId } or of all of { workspaceId? } again, and gives how many. A new budget resumes a job '
  'that has used its own. For super_admin and editor.';

-- What a job proposed goes with it, unless another job has built on it. Undoing everything keeps the curated lists.
create function private.entries_to_delete(selection jsonb, job_ids bigint[]) returns setof uuid
language sql stable set search_path = '' as $$
  select id from public.seed_entry_queue
  where dataset_id is null and seed_job_id = any (job_ids) and (source <> 'curated' or selection ? 'jobId')
    and (explosion_job_id is null or explosion_job_id = any (job_ids))
    and not exists (select from public.fact_records where seed_entry_id = seed_entry_queue.id and seed_job_id <> all (job_ids))
$$;

create function private.preview_seed_rollback(selection jsonb) returns jsonb
language sql stable security definer set search_path = '' set jit = off as $$
  with chosen as materialized (select private.selected_seed_jobs(selection) as job_ids),
  doomed as materialized (select id, seed_entry_id, status, is_published from public.fact_records, chosen where seed_job_id = any (job_ids)),
  deleted as materialized (select id from chosen, private.entries_to_delete(selection, job_ids) id)
  select jsonb_build_object(
    'jobs', cardinality(job_ids),
    'facts', (select count(*) from doomed),
    'publishedFacts', (select count(*) from doomed where status = 'validated' and is_published),
    'challenges', (select count(*) from public.fact_challenge_content where fact_record_id in (select id from doomed)),
    'links', (
      select count(*) from public.super_fact_links
      where super_fact_id in (select id from doomed) or fact_record_id in (select id from doomed)
    ),
    'unfoundedSuperFacts', (
      select count(*) from (
        select super_fact_id from public.super_fact_links where fact_record_id in (select id from doomed) except select id from doomed
      ) unfounded
    ),
    'rewrites', (select count(*) from public.fact_rewrites where seed_job_id = any (job_ids) and status in ('validated', 'applied')),
    'deletedEntries', (select count(*) from deleted),
    'resetEntries', (
      select count(*) from (
        select seed_entry_id from doomed where seed_entry_id is not null
        union select id from public.seed_entry_queue where explosion_job_id = any (job_ids)
        except select id from deleted
      ) reset
    )
  )
  from chosen
$$;

create function public.preview_seed_rollback(selection jsonb) returns jsonb
language sql stable set search_path = '' set statement_timeout = '60s' as $$ select private.preview_seed_rollback(selection) $$;
comment on function public.preview_seed_rollback is
  'What undoing { jobId }, or all the jobs of { workspaceId? }, would remove. For super_admin and editor.';

-- A transaction of its own. It waits for tasks that are committing, and no later one stores anything.
create function private.begin_seed_rollback(selection jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  job_ids constant bigint[] := private.selected_seed_jobs(selection);
begin
  update public.seed_jobs set status = 'rolled_back' where id = any (job_ids) and status <> 'rolled_back';
end $$;

create function public.begin_seed_rollback(selection jsonb) returns void
language sql set search_path = '' as $$ select private.begin_seed_rollback(selection) $$;
comment on function public.begin_seed_rollback is 'Stops the jobs. continue_seed_rollback then undoes them. For super_admin and editor.';

create function private.continue_seed_rollback(selection jsonb) returns boolean
language plpgsql security definer set search_path = '' set jit = off as $$
declare
  batch_size constant integer := 2000;
  selected_ids constant bigint[] := private.selected_seed_jobs(selection);
  job_ids constant bigint[] := array(select id from public.seed_jobs where id = any (selected_ids) and status = 'rolled_back');
  queue text;
  dropped integer;
  entry_ids uuid[];
  restated_ids uuid[];
begin
  for queue in select 'q_' || kind from private.job_kinds where kind like 'seed\_%' loop
    execute format(
      $sql$
        delete from pgmq.%1$I where msg_id = any (array(
          select msg_id from pgmq.%1$I where (message #>> '{payload, seedJobId}')::bigint = any ($1) limit 50000 for update skip locked
        ))
      $sql$,
      queue
    ) using job_ids;
    get diagnostics dropped = row_count;
    if dropped > 0 then return false; end if;
  end loop;

  with undone as (
    delete from public.fact_rewrites
    where fact_record_id = any (array(select fact_record_id from public.fact_rewrites where seed_job_id = any (job_ids) limit batch_size))
    returning *
  ),
  restored as (
    update public.fact_records set statement = original, updated_at = now()
    from undone where id = fact_record_id and undone.status = 'applied' and statement = rewrite
  )
  select count(*) into dropped from undone;
  if dropped > 0 then return false; end if;

  with removed as (
    delete from public.fact_records
    where id = any (array(select id from public.fact_records where seed_job_id = any (job_ids) limit batch_size))
    returning seed_entry_id, method
  )
  select array_agg(seed_entry_id), array_agg(seed_entry_id) filter (where method = 'rule') into entry_ids, restated_ids from removed;
  entry_ids := coalesce(entry_ids, array(select id from public.seed_entry_queue where explosion_job_id = any (job_ids) limit 5 * batch_size));

  -- An entry that another job has exploded, or is exploding, only loses its cells' facts.
  update public.seed_entry_queue
  set facts_generated = private.count_facts_of(id),
      are_cells_stated = are_cells_stated and id not in (select unnest(restated_ids)),
      status = case when removed_at is not null or explosion_job_id <> all (job_ids) then status else 'pending' end,
      spinoffs_discovered = case when explosion_job_id <> all (job_ids) then spinoffs_discovered else 0 end,
      error = case when explosion_job_id <> all (job_ids) then error end,
      explosion_job_id = case when explosion_job_id <> all (job_ids) then explosion_job_id end
  where id = any (entry_ids);
  if entry_ids <> '{}' then return false; end if;

  delete from public.seed_entry_queue where id = any (array(select private.entries_to_delete(selection, job_ids) limit batch_size));
  if found then return false; end if;

  delete from private.tried_fact_groups where seed_job_id = any (job_ids);
  delete from public.dead_letters where payload -> 'seedJobId' in (select to_jsonb(unnest(job_ids)));
  return true;
end $$;

create function public.continue_seed_rollback(selection jsonb) returns boolean
language sql set search_path = '' as $$ select private.continue_seed_rollback(selection) $$;
comment on function public.continue_seed_rollback is
  'Undoes a batch of what stopped jobs made, and gives whether all is undone. For super_admin and editor.';

create function private.remove_seed_dataset(dataset_id bigint) returns boolean
language plpgsql security definer set search_path = '' set jit = off as $$
declare
  entry_ids uuid[];
begin
  perform private.require_editor((select workspace_id from public.seed_datasets where id = remove_seed_dataset.dataset_id));
  entry_ids := array(
    select id from public.seed_entry_queue entry where entry.dataset_id = remove_seed_dataset.dataset_id
    order by row_number limit 250 for update
  );
  -- Left to the cascade, the facts' triggers would fire once for each entry.
  delete from public.fact_records where seed_entry_id = any (entry_ids);
  delete from public.seed_entry_queue where id = any (entry_ids);
  if found then return false; end if;
  delete from public.seed_datasets where id = remove_seed_dataset.dataset_id;
  return true;
end $$;

create function public.remove_seed_dataset(dataset_id bigint) returns boolean
language sql set search_path = '' as $$ select private.remove_seed_dataset(dataset_id) $$;
comment on function public.remove_seed_dataset is
  'Deletes a batch of a dataset''s entries with all their facts, and gives whether it is gone. For super_admin and editor.';

revoke all on function
  private.remove_seed_dataset, public.remove_seed_dataset,
  private.selected_seed_jobs, private.retry_seed_tasks, private.entries_to_delete, private.preview_seed_rollback,
  private.begin_seed_rollback, private.continue_seed_rollback, public.retry_seed_tasks, public.preview_seed_rollback,
  public.begin_seed_rollback, public.continue_seed_rollback
  from public, anon, authenticated, service_role;
grant execute on function
  private.remove_seed_dataset, public.remove_seed_dataset,
  private.retry_seed_tasks, private.preview_seed_rollback, private.begin_seed_rollback, private.continue_seed_rollback,
  public.retry_seed_tasks, public.preview_seed_rollback, public.begin_seed_rollback, public.continue_seed_rollback
  to authenticated, service_role;
