-- Drafts, and making them readable. A draft is a new fact, or a new wording for one that is public.

create index unpublished_seeded_facts on public.fact_records (seed_job_id)
where seed_job_id is not null and not is_published and status in ('pending', 'validated');

-- A function that fixes its search path is not inlined, so the limit has to be applied inside it.
create function private.seed_drafts(selection jsonb, made_until timestamptz, max_count integer)
returns table (job_id bigint, fact_id uuid, statement text, fields jsonb, status text, made_at timestamptz)
language sql stable set search_path = '' set jit = off as $$
  select job.id, draft.id, statement, fields, draft.status, made_at
  from public.seed_jobs job
  cross join lateral (
    select id, seed_entry_id, statement, fields, status, created_at as made_at from public.fact_records
    where seed_job_id = job.id and not is_published and status in ('pending', 'validated')
    union all
    select id, seed_entry_id, rewrite, fields, review.status, review.updated_at
    from public.fact_rewrites review join public.fact_records on id = fact_record_id
    where review.seed_job_id = job.id and review.status = 'validated' and is_published
    offset 0
  ) draft
  where job.status <> 'rolled_back' and job.workspace_id is not distinct from (selection ->> 'workspaceId')::uuid
    and (not selection ? 'jobId' or job.id = (selection ->> 'jobId')::bigint)
    and (not selection ? 'datasetIds' or job.dataset_id is null or selection -> 'datasetIds' @> to_jsonb(job.dataset_id))
    and (not selection ? 'datasetIds' or job.dataset_id is not null
      or selection -> 'datasetIds' @> (select to_jsonb(dataset_id) from public.seed_entry_queue where id = seed_entry_id))
    and made_at <= made_until
  limit max_count
$$;

create function private.preview_seed_publication(selection jsonb) returns jsonb
language sql stable security definer set search_path = '' set jit = off as $$
  select private.require_editor((selection ->> 'workspaceId')::uuid);
  with by_column as (
    select
      dataset_id, kind, case when dataset_id is null then job_id end as job_id,
      case when dataset_id is not null then (
        select string_agg(key, ', ' order by key desc) from jsonb_object_keys(fields) key
      ) end as column_name,
      count(*) as facts, count(*) filter (where draft.status = 'pending') as unchecked, min(statement) as example,
      sum((select count(*) from public.fact_challenge_content where fact_record_id = fact_id)) as challenges,
      max(made_at) as newest
    from private.seed_drafts(selection, 'infinity', null) draft
    join public.seed_jobs job on job.id = job_id
    group by 1, 2, 3, 4
  )
  select jsonb_build_object('madeUntil', max(newest), 'drafts', coalesce(jsonb_agg(jsonb_build_object(
    'jobId', job_id, 'kind', kind, 'datasetId', dataset_id, 'file', file, 'sheet', sheet, 'nameColumn', name_column,
    'column', column_name, 'facts', facts, 'unchecked', unchecked, 'challenges', challenges, 'example', example,
    'privateColumns', coalesce(jsonb_path_query_array(columns, '$[*] ? (@.looksPrivate == true).name'), '[]')
  ) order by dataset_id, job_id, column_name), '[]'))
  from by_column left join public.seed_datasets dataset on dataset.id = dataset_id;
$$;

create function public.preview_seed_publication(selection jsonb default '{}') returns jsonb
language sql stable set search_path = '' set statement_timeout = '60s' as $$ select private.preview_seed_publication(selection) $$;
comment on function public.preview_seed_publication is
  'The drafts of { workspaceId?, jobId?, datasetIds? }, by column or by job, as { madeUntil, drafts }. For super_admin and editor.';

create function private.publish_seed_drafts(selection jsonb, made_until timestamptz) returns integer
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  fact_ids uuid[];
begin
  perform private.require_editor((selection ->> 'workspaceId')::uuid);
  fact_ids := array(select fact_id from private.seed_drafts(selection, made_until, 5000));
  perform private.apply_rewrites(fact_ids);
  update public.fact_records set is_published = true, updated_at = now()
  where id = any (fact_ids) and not is_published and status in ('pending', 'validated');
  return cardinality(fact_ids);
end $$;

create function public.publish_seed_drafts(selection jsonb, made_until timestamptz) returns integer
language sql set search_path = '' as $$ select private.publish_seed_drafts(selection, made_until) $$;
comment on function public.publish_seed_drafts is
  'Publishes up to 5,000 of the drafts that a preview showed, and gives how many. For super_admin and editor.';

revoke all on function
  private.seed_drafts, private.preview_seed_publication, private.publish_seed_drafts, public.preview_seed_publication,
  public.publish_seed_drafts
  from public, anon, authenticated, service_role;
grant execute on function
  private.preview_seed_publication, private.publish_seed_drafts, public.preview_seed_publication, public.publish_seed_drafts
  to authenticated, service_role;
