-- The catalog as readers see it. Tenants' sources are not in it.

create function private.require_catalog_reader(include_inactive boolean) returns void
language plpgsql stable set search_path = '' as $$
begin
  if include_inactive then
    perform private.require_operator('super_admin', 'editor', 'ops');
  elsif private.operator_role() is null then
    perform private.require_reader(null);
  end if;
end $$;

create function private.catalog_revision(include_inactive boolean) returns text
language sql stable security definer set search_path = '' as $$
  select private.require_catalog_reader(include_inactive);
  select md5(version || extract(epoch from ingested_at)) from public.latest_catalog;
$$;

create function public.catalog_revision(include_inactive boolean default false) returns text
language sql stable set search_path = '' as $$ select private.catalog_revision(include_inactive) $$;
comment on function public.catalog_revision is
  'Changes with every sync, and is null before the first. It refuses whoever list_sources would, so it can guard a cache.';

-- A scraper's site is its feed address, which can carry a key, so only the root of a site is given.
create function private.list_sources(include_inactive boolean) returns jsonb
language sql stable security definer set search_path = '' set jit = off as $$
  select private.require_catalog_reader(include_inactive);
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'name', name, 'siteUrl', split_part(site_url, '/', 1) || '//' || split_part(split_part(site_url, '/', 3), '@', -1) || '/',
    'iconUrl', icon_url, 'type', type, 'tier', tier, 'region', region, 'language', language, 'categories', categories,
    'ingestEnabled', ingest_enabled, 'active', active
  ) order by tier, lower(name), id), '[]')
  from public.source_catalog_entries
  where catalog_origin in ('global', 'curated') and (active or include_inactive);
$$;

create function public.list_sources(include_inactive boolean default false) returns jsonb
language sql stable set search_path = '' as $$ select private.list_sources(include_inactive) $$;
comment on function public.list_sources is
  'Every active source of the catalog, by tier and name, without its feed address. Inactive ones are for operators.';

revoke all on function
  private.require_catalog_reader, private.catalog_revision, private.list_sources, public.catalog_revision, public.list_sources
  from public, anon, authenticated, service_role;
grant execute on function private.catalog_revision, private.list_sources, public.catalog_revision, public.list_sources
  to anon, authenticated, service_role;
