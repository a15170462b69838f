-- The sources that a tenant selects from the catalog, and those that it adds.

insert into public.settings (key, value, minimum, maximum, description) values
  ('max_custom_sources', '50', 0, 10000, 'How many sources of its own each workspace may add.');

-- Another tenant's source is as unknown here as one that does not exist.
create function private.require_shared_sources(ids text[], must_be_active boolean) returns bigint[]
language plpgsql stable set search_path = '' as $$
declare
  source_ids bigint[];
  unknown_ids text[];
begin
  if cardinality(ids) > 20000 then
    raise exception 'A call names at most 20,000 sources.' using errcode = 'invalid_parameter_value';
  end if;
  select array_agg(source_id), array_agg(left(given.id, 100)) filter (where source_id is null) into source_ids, unknown_ids
  from unnest(ids) given (id)
  left join public.source_catalog_entries source on source.id = given.id and workspace_id is null and (active or not must_be_active);
  if unknown_ids is not null then
    raise exception 'The catalog has no %source %.', case when must_be_active then 'active ' else '' end,
      array_to_string(unknown_ids[:10], ', ', 'null') using errcode = 'invalid_parameter_value';
  end if;
  return source_ids;
end $$;

create function private.select_sources(workspace uuid, sources text[]) returns integer
language sql security definer set search_path = '' as $$
  select private.require_manager(workspace);
  with selected as (
    insert into private.workspace_sources (workspace_id, source_id)
    select workspace, unnest(private.require_shared_sources(sources, must_be_active => true))
    on conflict do nothing
    returning source_id
  )
  select count(*)::integer from selected;
$$;

create function public.select_sources(workspace uuid, sources text[]) returns integer
language sql set search_path = '' as $$ select private.select_sources(workspace, sources) $$;
comment on function public.select_sources is
  'Has a workspace follow these catalog sources, which are then polled. Gives how many are new to it. For its managers.';

create function private.deselect_sources(workspace uuid, sources text[]) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  source_ids bigint[];
  deselected integer;
begin
  perform private.require_manager(workspace);
  source_ids := private.require_shared_sources(sources, must_be_active => false);
  delete from private.workspace_sources where workspace_id = workspace and source_id in (select unnest(source_ids));
  get diagnostics deselected = row_count;
  return deselected;
end $$;

create function public.deselect_sources(workspace uuid, sources text[]) returns integer
language sql set search_path = '' as $$ select private.deselect_sources(workspace, sources) $$;
comment on function public.deselect_sources is
  'Has a workspace stop following these catalog sources. Gives how many it had followed. For its managers.';

-- The host is held to a plain form, in which Postgres and the fetch read the same one, since politeness goes by it.
create function private.clean_source_url(url text) returns text
language plpgsql immutable set search_path = '' as $$
declare
  parts constant text[] := case when octet_length(url) <= 2000 then regexp_match(
    btrim(url), '^(https?://(?:[a-z0-9_-]+(?:\.[a-z0-9_-]+)*|\[[0-9a-f:.]+\])(?::\d{1,5})?)(/[^?#\s]*)?(\?[^#\s]*)?(?:#.*)?$', 'i'
  ) end;
begin
  if parts is null or url ~ '[\u0001-\u001f]' then
    raise exception 'Give an http or https address of at most 2,000 bytes, with an ASCII host and no space or password.'
      using errcode = 'invalid_parameter_value';
  end if;
  return lower(parts[1]) || coalesce(parts[2], '/') || coalesce(parts[3], '');
end $$;

create function private.add_custom_source(workspace uuid, url text, is_feed boolean, name text, language text, categories text[])
returns text
language plpgsql security definer set search_path = '' as $$
declare
  quota constant integer := private.whole_setting('max_custom_sources');
  -- Random, so that it can neither collide with another tenant's nor be guessed.
  new_id constant text := 'custom-' || gen_random_uuid();
  address text;
  known public.source_catalog_entries;
begin
  perform private.require_manager(workspace);
  address := private.clean_source_url(url);
  if length(name) > 200 or (language ~ '^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}$') is not true or cardinality(categories) > 20
    or exists (select from unnest(categories) label where (length(label) between 1 and 200) is not true)
  then
    raise exception 'A source has a language such as en or pt-BR, and at most 20 categories. They and its name have 1 to 200 characters.'
      using errcode = 'invalid_parameter_value';
  end if;

  select * into known from public.source_catalog_entries
  where feed_url = address and (workspace_id = workspace or active and catalog_origin in ('global', 'curated'))
  order by workspace_id nulls last;
  if found then
    if known.workspace_id is null then perform private.select_sources(workspace, array[known.id]); end if;
    return known.id;
  end if;

  if (select count(*) from public.source_catalog_entries where workspace_id = workspace) >= quota then
    raise exception 'A workspace may have % sources of its own. Remove one, or have max_custom_sources raised.', quota
      using errcode = 'invalid_parameter_value';
  end if;
  insert into public.source_catalog_entries (id, workspace_id, name, feed_url, type, language, categories, catalog_origin)
  values (
    new_id, workspace, coalesce(nullif(btrim(name), ''), private.host_of(address)), address,
    (case when is_feed then 'rss' else 'scraper' end)::public.source_type, language,
    to_jsonb(array(select unnest(categories))), 'custom'
  );
  return new_id;
end $$;

create function public.add_custom_source(
  workspace uuid, url text, is_feed boolean default false, name text default null, language text default 'en',
  categories text[] default '{}'
) returns text
language sql set search_path = '' as $$ select private.add_custom_source(workspace, url, is_feed, name, language, categories) $$;
comment on function public.add_custom_source is
  'Adds a feed, or a site whose feed the first poll finds, and gives the source''s id. An address that the workspace or '
  'the catalog already has gives that source. For its managers.';

revoke all on function
  private.require_shared_sources, private.clean_source_url,
  private.select_sources, private.deselect_sources, private.add_custom_source,
  public.select_sources, public.deselect_sources, public.add_custom_source
  from public, anon, authenticated, service_role;
grant execute on function
  private.select_sources, private.deselect_sources, private.add_custom_source,
  public.select_sources, public.deselect_sources, public.add_custom_source
  to authenticated, service_role;
