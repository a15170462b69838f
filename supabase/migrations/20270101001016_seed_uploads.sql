-- Storing a file's table as a dataset, in as many calls as it takes.
--
-- The caller compares the whole file with the dataset, and names each row that changed or left. So an upload that stops
-- half way has stored some true changes, and the next one stores the rest.

create function private.find_seed_datasets(file text, names text[], workspace_id uuid) returns jsonb
language sql stable security definer set search_path = '' set jit = off as $$
  select private.require_editor(workspace_id);
  with named as (
    select dataset_id as id, count(distinct name) as shared_names
    from unnest(names) sought
    cross join lateral (
      select distinct dataset_id, name from public.seed_entry_queue
      where hashtext(lower(name)) = hashtext(lower(sought)) and name = sought and removed_at is null
    ) entry
    group by dataset_id
  )
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'file', dataset.file, 'sheet', sheet, 'nameColumn', name_column, 'columns', columns, 'revision', revision,
    'sharedNames', coalesce(shared_names, 0)
  ) order by shared_names desc nulls last, updated_at desc), '[]')
  from public.seed_datasets dataset left join named using (id)
  where dataset.workspace_id is not distinct from find_seed_datasets.workspace_id
    and (dataset.file = find_seed_datasets.file or shared_names is not null);
$$;

create function public.find_seed_datasets(file text, names text[], workspace_id uuid default null) returns jsonb
language sql stable set search_path = '' as $$ select private.find_seed_datasets(file, names[:100], workspace_id) $$;
comment on function public.find_seed_datasets is
  'The datasets from a file of this name, or with entries of these names (100 at most). For super_admin and editor.';

create function private.read_seed_dataset(dataset_id bigint, after_row integer, after_id uuid) returns json
language sql stable security definer set search_path = '' set jit = off as $$
  select private.require_editor((select workspace_id from public.seed_datasets where id = dataset_id));
  select coalesce(json_agg(page), '[]')
  from (
    select
      id, name, fields, withheld_fields as withheld, challenge, row_number as row, topic_labels as labels,
      topic_category_id as "topicId", unmapped_label as "unmappedLabel", removed_at is not null as "isRemoved",
      lacks_cell_facts and not (select private.is_stating_cells(read_seed_dataset.dataset_id)) as "lacksFacts"
    from public.seed_entry_queue entry
    where entry.dataset_id = read_seed_dataset.dataset_id and row_number >= after_row
      and (after_id is null or (row_number, id) > (after_row, after_id))
    order by row_number, id
    limit 2500
  ) page;
$$;

create function public.read_seed_dataset(dataset_id bigint, after_row integer default 0, after_id uuid default null) returns json
language sql stable set search_path = '' as $$ select private.read_seed_dataset(dataset_id, after_row, after_id) $$;
comment on function public.read_seed_dataset is 'A page of a dataset''s entries, removed ones too. For super_admin and editor.';

create function private.begin_seed_upload(dataset jsonb, changes jsonb, workspace_id uuid) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  given constant public.seed_datasets := jsonb_populate_record(null::public.seed_datasets, dataset);
  stored_id bigint;
  job_id bigint;
begin
  perform private.require_editor(workspace_id);
  if given.id is null then
    insert into public.seed_datasets (workspace_id, file, sheet, name_column, columns)
    values (begin_seed_upload.workspace_id, given.file, given.sheet, given.name_column, given.columns)
    returning id into stored_id;
  else
    update public.seed_datasets known
    set file = given.file, sheet = given.sheet, name_column = given.name_column, columns = given.columns,
        revision = revision + 1, updated_at = now()
    where id = given.id and revision = given.revision and known.workspace_id is not distinct from begin_seed_upload.workspace_id
    returning id into stored_id;
    if not found then
      raise exception 'Another upload has changed dataset % meanwhile. Try again.', given.id using errcode = 'invalid_parameter_value';
    end if;
    update public.seed_jobs set status = 'interrupted' where dataset_id = stored_id and status = 'uploading';
  end if;

  insert into public.seed_jobs (kind, workspace_id, dataset_id, status, parameters)
  values (
    'parse', workspace_id, stored_id, 'uploading',
    jsonb_strip_nulls(jsonb_build_object('file', given.file, 'sheet', given.sheet)) || changes
  )
  returning id into job_id;
  return jsonb_build_object('datasetId', stored_id, 'jobId', job_id);
end $$;

create function public.begin_seed_upload(dataset jsonb, changes jsonb, workspace_id uuid default null) returns jsonb
language sql set search_path = '' as $$ select private.begin_seed_upload(dataset, changes, workspace_id) $$;
comment on function public.begin_seed_upload is
  'Takes { id?, revision?, file, sheet, name_column, columns } and starts a job, ending any earlier upload of the '
  'dataset. Gives { datasetId, jobId }. For super_admin and editor.';

-- Each call moves the dataset's revision on, so that another upload cannot act on what it read before this call.
create function private.continue_upload(job_id bigint) returns public.seed_jobs
language plpgsql set search_path = '' as $$
declare
  job public.seed_jobs;
begin
  perform private.require_editor((select workspace_id from public.seed_jobs where id = job_id));
  update public.seed_datasets set revision = revision + 1 where id = (select dataset_id from public.seed_jobs where id = job_id);
  select * into job from public.seed_jobs where id = job_id and status = 'uploading' for no key update;
  if not found then
    raise exception 'Upload % has ended, or another has taken its place.', job_id using errcode = 'invalid_parameter_value';
  end if;
  return job;
end $$;

create function private.add_seed_entries(job_id bigint, entries jsonb) returns void
language plpgsql security definer set search_path = '' set jit = off as $$
declare
  job constant public.seed_jobs := private.continue_upload(job_id);
begin
  insert into public.seed_entry_queue (
    workspace_id, dataset_id, seed_job_id, source, name, fields, withheld_fields, challenge, row_number, topic_labels,
    topic_category_id, unmapped_label
  )
  select job.workspace_id, job.dataset_id, job.id, 'file', name, fields, withheld, challenge, "row", labels, "topicId", "unmappedLabel"
  from jsonb_to_recordset(entries) as given (
    name text, fields jsonb, withheld jsonb, challenge jsonb, "row" integer, labels text[], "topicId" uuid, "unmappedLabel" text
  );
end $$;

create function public.add_seed_entries(job_id bigint, entries jsonb) returns void
language sql set search_path = '' as $$ select private.add_seed_entries(job_id, entries) $$;
comment on function public.add_seed_entries is
  'Adds [{ name, fields, withheld, challenge, row, labels, topicId, unmappedLabel }] to an upload. For super_admin and editor.';

create function private.change_seed_entries(job_id bigint, entries jsonb) returns void
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  job constant public.seed_jobs := private.continue_upload(job_id);
  outdated_ids uuid[];
  refiled_ids uuid[];
begin
  -- What a model made of a row stands while the row only gains cells.
  with compared as materialized (
    select
      given.*, known.topic_category_id is distinct from "topicId" as is_refiled, is_outdated,
      is_outdated or known.fields <> given.fields as is_restated
    from jsonb_to_recordset(entries) as given (
      id uuid, name text, fields jsonb, withheld jsonb, challenge jsonb, "row" integer, labels text[], "topicId" uuid,
      "unmappedLabel" text
    )
    join public.seed_entry_queue known using (id)
    cross join lateral (
      select known.removed_at is not null or known.name <> given.name or not given.fields @> known.fields
        or known.challenge is distinct from given.challenge as is_outdated
    ) content
    where known.dataset_id = job.dataset_id
    order by id
    for no key update of known
  ),
  changed as (
    update public.seed_entry_queue entry
    set name = given.name, fields = given.fields, withheld_fields = withheld, challenge = given.challenge, row_number = "row",
        topic_labels = labels, topic_category_id = "topicId", unmapped_label = "unmappedLabel", removed_at = null,
        revision = revision + is_restated::integer,
        seed_job_id = case when is_restated then job.id else seed_job_id end,
        are_cells_stated = are_cells_stated and not is_restated,
        facts_generated = case when is_outdated then 0 else facts_generated end,
        explosion_job_id = case when not is_outdated then explosion_job_id end,
        status = case
          when is_outdated then 'pending'
          when status = 'pending' and facts_generated > 0 and "topicId" is not null then 'completed'
          else status
        end
    from compared given
    where entry.id = given.id
  )
  select array_agg(id) filter (where is_outdated), array_agg(id) filter (where is_refiled)
  into outdated_ids, refiled_ids
  from compared;

  update public.fact_records fact
  set status = 'withdrawn', status_reason = 'superseded', is_published = false, updated_at = now()
  from public.seed_entry_queue entry
  where fact.seed_entry_id = any (outdated_ids) and entry.id = fact.seed_entry_id and fact.status not in ('rejected', 'withdrawn')
    and not (fact.method = 'rule' and fact.subject is not distinct from entry.name and fact.fields <> '{}' and entry.fields @> fact.fields);
  perform private.refile_seeded_facts(refiled_ids);
end $$;

create function public.change_seed_entries(job_id bigint, entries jsonb) returns void
language sql set search_path = '' as $$ select private.change_seed_entries(job_id, entries) $$;
comment on function public.change_seed_entries is
  'As add_seed_entries, for entries with an id. Withdraws the facts that they no longer bear out. For super_admin and editor.';

create function private.remove_seed_entries(job_id bigint, entry_ids uuid[]) returns void
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  job constant public.seed_jobs := private.continue_upload(job_id);
  removed_ids uuid[];
begin
  with removed as (
    update public.seed_entry_queue
    set removed_at = now(), revision = revision + 1, status = 'completed', facts_generated = 0, explosion_job_id = null
    where id = any (entry_ids) and dataset_id = job.dataset_id
    returning id
  )
  select array(select id from removed) into removed_ids;

  update public.fact_records set status = 'withdrawn', status_reason = 'evidence_lost', is_published = false, updated_at = now()
  where seed_entry_id = any (removed_ids) and status not in ('rejected', 'withdrawn');
end $$;

create function public.remove_seed_entries(job_id bigint, entry_ids uuid[]) returns void
language sql set search_path = '' as $$ select private.remove_seed_entries(job_id, entry_ids) $$;
comment on function public.remove_seed_entries is
  'Marks entries whose rows have left the file, and withdraws their facts. For super_admin and editor.';

create function private.finish_seed_upload(job_id bigint) returns void
language plpgsql security definer set search_path = '' set jit = off as $$
declare
  job constant public.seed_jobs := private.continue_upload(job_id);
begin
  insert into public.unmapped_category_log (external_slug, workspace_id)
  select distinct left(unmapped_label, 200), job.workspace_id
  from public.seed_entry_queue
  where dataset_id = job.dataset_id and unmapped_label is not null and removed_at is null
  except
  select external_slug, workspace_id from public.unmapped_category_log where provider is null and story_id is null;

  perform private.queue_cell_facts(job);
  update public.seed_jobs set status = 'queued' where id = job.id;
end $$;

create function public.finish_seed_upload(job_id bigint) returns void
language sql set search_path = '' set statement_timeout = '60s' as $$ select private.finish_seed_upload(job_id) $$;
comment on function public.finish_seed_upload is
  'Logs the stated categories that name no topic, and queues the facts of new and changed rows. For super_admin and editor.';

revoke all on function
  private.find_seed_datasets, private.read_seed_dataset, private.begin_seed_upload, private.continue_upload,
  private.add_seed_entries, private.change_seed_entries, private.remove_seed_entries, private.finish_seed_upload,
  public.find_seed_datasets, public.read_seed_dataset, public.begin_seed_upload, public.add_seed_entries,
  public.change_seed_entries, public.remove_seed_entries, public.finish_seed_upload
  from public, anon, authenticated, service_role;
grant execute on function
  private.find_seed_datasets, private.read_seed_dataset, private.begin_seed_upload, private.add_seed_entries,
  private.change_seed_entries, private.remove_seed_entries, private.finish_seed_upload,
  public.find_seed_datasets, public.read_seed_dataset, public.begin_seed_upload, public.add_seed_entries,
  public.change_seed_entries, public.remove_seed_entries, public.finish_seed_upload
  to authenticated, service_role;
