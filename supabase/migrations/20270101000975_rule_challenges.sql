-- The make_challenges job, and what it has to know about the other rows of a sheet.

create table private.column_surveys (
  dataset_id bigint not null references public.seed_datasets on delete cascade,
  column_name text not null,
  upload_id bigint,
  sample jsonb not null default '[]',
  primary key (dataset_id, column_name)
);
comment on table private.column_surveys is
  'Each column is read once for each upload, so that no challenge has to read it. The column "" is the entries'' names.';
comment on column private.column_surveys.sample is 'Up to 200 rows with different values, to draw wrong options from.';

create table private.shared_values (
  dataset_id bigint not null references public.seed_datasets on delete cascade,
  column_name text not null,
  value_key integer not null,
  primary key (dataset_id, column_name, value_key)
);
comment on table private.shared_values is 'The values that more than one row has. None of them can be a clue.';

-- Errs towards calling two values the same, which costs a challenge and never makes a wrong one.
create function private.value_key(value text) returns integer
language plpgsql immutable set search_path = '' as $$
begin
  if octet_length(value) <> length(value) then
    value := regexp_replace(normalize(value, nfkd), '[\u0300-\u036f\u2010-\u2019]', '', 'g');
  end if;
  return hashtext(translate(lower(value), ' .,''-', ''));
end $$;

create function private.is_shared_value(dataset_id bigint, column_name text, value text) returns boolean
language plpgsql stable set search_path = '' set enable_seqscan = off as $$
begin
  return exists (
    select from private.shared_values shared
    where (shared.dataset_id, shared.column_name) = ($1, $2) and shared.value_key = private.value_key(value)
  );
end $$;

create function private.latest_upload(dataset_id bigint) returns bigint
language sql stable set search_path = '' as $$
  select coalesce(max(id), 0) from public.seed_jobs job where job.dataset_id = $1 and kind = 'parse' and status <> 'uploading'
$$;

create function private.survey_column(dataset bigint, heading text) returns void
language plpgsql set search_path = '' set jit = off set enable_seqscan = on set enable_nestloop = off set work_mem = '32MB' as $$
declare
  upload constant bigint := private.latest_upload(dataset);
  separators constant text := '[;/|&]|, | and ';
  earlier private.column_surveys;
  newly_shared integer[];
  lost_rows integer[];
begin
  select * into earlier from private.column_surveys where (dataset_id, column_name) = (dataset, heading) for update;
  if earlier.upload_id = upload then return; end if;

  with cells as materialized (
    select name, seed_job_id, value, private.value_key(value #>> '{}') as key
    from public.seed_entry_queue
    cross join lateral (select case heading when '' then to_jsonb(name) else fields -> heading end) cell (value)
    where dataset_id = dataset and removed_at is null and value is not null
  ),
  -- "French" is no clue if another row has "Dutch, French", and nor is that list.
  counted as materialized (select key, min(value #>> '{}') as text, count(*) as row_count from cells group by key),
  items as materialized (
    select key as list_key, private.value_key(item) as key, row_count
    from counted cross join regexp_split_to_table(text, separators) item
    where heading <> '' and text ~ separators
  ),
  repeated as materialized (
    select key from (select key, row_count from counted union all select key, row_count from items) every
    group by key having sum(row_count) > 1
  ),
  shared as materialized (select key from repeated union select list_key from items join repeated using (key)),
  no_longer_shared as (
    delete from private.shared_values
    where (dataset_id, column_name) = (dataset, heading) and not exists (select from shared where key = value_key)
  ),
  now_shared as (
    insert into private.shared_values select dataset, heading, key from shared
    on conflict do nothing
    returning value_key
  ),
  -- Rows stay in the sample for as long as they last, since challenges were made from them.
  kept as materialized (
    select old.* from jsonb_to_recordset(earlier.sample) as old (key integer, name text, value jsonb, upload bigint)
    where exists (select from cells where (cells.name, cells.value) = (old.name, old.value))
  ),
  added as (
    select distinct on (key) key, name, value, seed_job_id as upload
    from cells
    where heading <> '' and key in (
      select key from counted where key not in (select key from kept)
      order by key limit 200 - (select count(*) from kept)
    )
    order by key, seed_job_id
  ),
  saved as (
    update private.column_surveys
    set upload_id = upload,
        sample = (select coalesce(jsonb_agg(each_row), '[]') from (table kept union all table added) each_row)
    where (dataset_id, column_name) = (dataset, heading)
  )
  select array(select value_key from now_shared), array(select key from jsonb_to_recordset(earlier.sample) as old (key integer) except select key from kept)
  into newly_shared, lost_rows;

  if earlier.upload_id is not null and (newly_shared <> '{}' or lost_rows <> '{}') then
    perform private.remake_spoiled_challenges(dataset, heading, newly_shared, lost_rows);
  end if;
end $$;

-- An upload can give a clue a second right row, or take away a row that other rows' challenges borrowed from.
create function private.remake_spoiled_challenges(dataset bigint, heading text, newly_shared integer[], lost_rows integer[]) returns void
language sql set search_path = '' set jit = off as $$
  with cells as materialized (
    select
      fact.id,
      private.value_key(case heading when '' then subject else fact.fields ->> heading end) in (select unnest(newly_shared)) as is_shared
    from public.seed_entry_queue entry
    join public.fact_records fact on fact.seed_entry_id = entry.id
    where dataset_id = dataset and fact.status = 'validated' and fact.method = 'rule' and (heading = '' or fact.fields ? heading)
  ),
  spoiled as (
    delete from public.fact_challenge_content challenge
    using cells
    where fact_record_id = cells.id and challenge.method = 'rule' and (
      is_shared and (heading = '' or style = 'reverse_lookup')
      or borrowed_from && lost_rows
    )
    returning fact_record_id
  )
  select private.queue_challenges(array(select distinct fact_record_id from spoiled));
$$;

-- An upload that only removes rows makes no facts, so it has to ask for the surveys itself.
create function private.survey_after_upload() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.enqueue_jobs('make_challenges', '[{"factIds": []}]')
  where exists (select from private.column_surveys where dataset_id = new.dataset_id);
  return null;
end $$;

create trigger survey_after_upload after update of status on public.seed_jobs
for each row when (new.kind = 'parse' and old.status = 'uploading' and new.status <> 'uploading')
execute function private.survey_after_upload();

create function public.read_for_challenges(fact_ids uuid[]) returns json
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  sources constant private.challenge_sources[] := array(select source from private.challenge_sources source where id = any (fact_ids));
  stale record;
begin
  insert into private.column_surveys (dataset_id, column_name)
  select distinct dataset_id, unnest(array[heading, '']) from unnest(sources) where cell_value is not null order by 1, 2
  on conflict do nothing;

  for stale in
    select dataset_id, column_name
    from (select dataset_id, private.latest_upload(dataset_id) from private.column_surveys where column_name = '') latest
    join private.column_surveys using (dataset_id)
    where upload_id is distinct from latest_upload
    order by 1, 2
  loop
    if clock_timestamp() > statement_timestamp() + interval '1 second' then return null; end if;
    perform private.survey_column(stale.dataset_id, stale.column_name);
  end loop;

  return json_build_object(
    'facts', (
      select coalesce(json_agg(fact), '[]')
      from (
        select id, version, statement, subject, language, heading, "reportedOn", written, case when cell_value is not null then
          json_build_object(
            'dataset', dataset_id, 'value', cell_value, 'lastUpload', last_upload,
            'isValueShared', private.is_shared_value(dataset_id, heading, cell_value #>> '{}'),
            'isNameShared', private.is_shared_value(dataset_id, '', subject)
          )
        end as cell
        from unnest(sources)
      ) fact
    ),
    'surveys', (
      select coalesce(json_agg(json_build_object(
        'dataset', dataset_id, 'column', column_name, 'nameColumn', name_column,
        'sample', sample
      )), '[]')
      from private.column_surveys
      join public.seed_datasets dataset on dataset.id = dataset_id
      where (dataset_id, column_name) in (select dataset_id, heading from unnest(sources))
    ),
    'dealt', private.recently_dealt('rule')
  );
end $$;
comment on function public.read_for_challenges is
  'The facts that are still validated, and surveys of their columns. Null if the surveys need another call.';

create function public.commit_rule_challenges(leases jsonb, results jsonb) returns integer
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  fact_ids constant uuid[] := array(
    select jsonb_array_elements_text(payload -> 'factIds')::uuid from private.settle_jobs('make_challenges', leases)
  );
  held_ids uuid[];
begin
  -- To wait for one fact while holding others would deadlock with clustering, so those in use are queued again.
  held_ids := array(select id from public.fact_records where id = any (fact_ids) for share skip locked);
  perform private.queue_challenges(array(
    select id from public.fact_records where id = any (array(select unnest(fact_ids) except select unnest(held_ids)))
  ));

  if private.models_are_on('challenges') then perform private.offer_facts_to_model(held_ids); end if;
  return private.store_challenges(private.current_results((
    select jsonb_agg(result) from jsonb_array_elements(results) result where (result ->> 'id')::uuid in (select unnest(held_ids))
  )));
end $$;
comment on function public.commit_rule_challenges is
  'Finishes each job whose lease holds, stores the challenges of its facts, and gives their number.';

alter table private.column_surveys enable row level security;
alter table private.shared_values enable row level security;

revoke all on private.column_surveys, private.shared_values from public, anon, authenticated, service_role;
revoke all on function
  private.value_key, private.is_shared_value, private.latest_upload, private.survey_column, private.remake_spoiled_challenges,
  private.survey_after_upload, public.read_for_challenges, public.commit_rule_challenges
  from public, anon, authenticated, service_role;

grant select, insert, update, delete on private.column_surveys, private.shared_values to service_role;
grant execute on function
  private.value_key, private.is_shared_value, private.latest_upload, private.survey_column, private.remake_spoiled_challenges,
  public.read_for_challenges, public.commit_rule_challenges
  to service_role;
