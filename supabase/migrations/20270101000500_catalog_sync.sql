-- Loading a catalog into source_catalog_entries.

create type private.catalog_change as (
  action text,
  source_id bigint,
  id text,
  name text,
  site_url text,
  feed_url text,
  type public.source_type,
  tier public.source_tier,
  region text,
  language text,
  categories jsonb,
  catalog_origin text,
  ingest_enabled boolean,
  active boolean
);

-- What a sync would do with each listed source. A source is known by its id or, when that is new, by its feed URL.
create function private.plan_catalog_sync(sources jsonb) returns setof private.catalog_change
language sql stable set search_path = '' set enable_nestloop = off set jit = off as $$
  with listed as (
    select *
    from jsonb_to_recordset(sources) as source (
      id text, name text, "siteUrl" text, "feedUrl" text, type public.source_type, tier public.source_tier, region text,
      language text, categories jsonb, "catalogOrigin" text, "ingestEnabled" boolean, active boolean
    )
  ),
  stored as (
    select entry.*, entry.catalog_origin in ('global', 'curated') as is_managed, listed.id is not null as is_listed
    from public.source_catalog_entries entry left join listed using (id)
  ),
  matched as (
    select
      listed.*,
      coalesce(by_id.source_id, case when by_url.is_managed and not by_url.is_listed then by_url.source_id end) as source_id,
      (by_id.is_managed is false or by_url.is_managed is false) as is_in_conflict
    from listed
    left join stored by_id on by_id.id = listed.id
    left join stored by_url on by_url.feed_url = listed."feedUrl" and by_url.workspace_id is null
  )
  select
    case
      when is_in_conflict then 'conflict'
      when old.source_id is null then 'added'
      when (new.id, new.name, "siteUrl", "feedUrl", new.type, new.tier, new.region, new.language, new.categories,
            "catalogOrigin", "ingestEnabled", new.active)
        is distinct from
           (old.id, old.name, site_url, feed_url, old.type, old.tier, old.region, old.language, old.categories,
            catalog_origin, ingest_enabled, old.active) then 'changed'
      else 'unchanged'
    end,
    source_id, new.id, new.name, "siteUrl", "feedUrl", new.type, new.tier, new.region, new.language, new.categories,
    "catalogOrigin", "ingestEnabled", new.active
  from matched new left join stored old using (source_id)
$$;

create function private.apply_catalog_sync(plan private.catalog_change[], retired text[], version text) returns void
language sql set search_path = '' set enable_nestloop = off set jit = off as $$
  -- A source that is about to lose its URL lets go of it first, so that two can swap. Its validators go with it.
  update public.source_catalog_entries
  set feed_url = null, found_url = null, moved_to = null, last_seen = null, lease_token = null, leased_until = null,
      rests_until = null, consecutive_failures = 0, next_poll_at = now()
  where source_id in (
    select entry.source_id
    from unnest(plan) change join public.source_catalog_entries entry using (source_id)
    where action = 'changed' and (entry.feed_url, entry.type) is distinct from (change.feed_url, change.type)
    union
    select entry.source_id
    from unnest(plan) change join public.source_catalog_entries entry using (feed_url)
    where action in ('added', 'changed') and entry.source_id is distinct from change.source_id and workspace_id is null
  );

  update public.source_catalog_entries entry
  set id = change.id, name = change.name, site_url = change.site_url, feed_url = change.feed_url, type = change.type,
      tier = change.tier, region = change.region, language = change.language, categories = change.categories,
      catalog_origin = change.catalog_origin, ingest_enabled = change.ingest_enabled, active = change.active,
      catalog_version = version, updated_at = case action when 'changed' then now() else updated_at end
  from unnest(plan) change
  where entry.source_id = change.source_id
    and (action = 'changed' or action = 'unchanged' and catalog_version is distinct from version);

  update public.source_catalog_entries
  set active = false, ingest_enabled = false, updated_at = now()
  where id = any (retired);

  insert into public.source_catalog_entries (
    id, name, site_url, feed_url, type, tier, region, language, categories, catalog_origin, ingest_enabled, active,
    catalog_version
  )
  select id, name, site_url, feed_url, type, tier, region, language, categories, catalog_origin, ingest_enabled, active,
    version
  from unnest(plan)
  where action = 'added';
$$;

create function public.sync_catalog(
  catalog jsonb, origin text, dry_run boolean default false, only_over_bundled boolean default false,
  force boolean default false
) returns jsonb
language plpgsql set search_path = '' set enable_nestloop = off set jit = off as $$
declare
  new_version constant text := catalog ->> 'catalogVersion';
  plan private.catalog_change[];
  retired text[];
  needs_force boolean;
begin
  perform pg_advisory_xact_lock(hashtext('factloom.sync_catalog'));
  if only_over_bundled and not exists (select from public.latest_catalog latest where latest.origin = 'bundled') then
    return null;
  end if;

  plan := array(select change from private.plan_catalog_sync(catalog -> 'sources') change);
  retired := array(
    select id from public.source_catalog_entries
    where catalog_origin in ('global', 'curated') and (active or ingest_enabled)
    except
    select entry.id from unnest(plan) change join public.source_catalog_entries entry using (source_id)
    where action <> 'conflict'
    order by id
  );

  -- To list a source as inactive is to retire it too. Those that were retired before do not count, or each sync would
  -- weaken the guard for the next.
  needs_force := (
    select 2 * count(staying.source_id) < count(*)
    from public.source_catalog_entries entry
    left join unnest(plan) staying on staying.source_id = entry.source_id and action <> 'conflict' and staying.active
    where entry.catalog_origin in ('global', 'curated') and last_fetched_at is not null and entry.active
  );

  if not dry_run and (force or not needs_force) then
    if retired <> '{}' or exists (select from unnest(plan) where action in ('added', 'changed'))
      or new_version is distinct from (select version from public.latest_catalog)
    then
      -- Polls update many of these rows too, in another order, so row locks alone could deadlock. Readers go on.
      lock table public.source_catalog_entries in exclusive mode;
      perform private.apply_catalog_sync(plan, retired, new_version);
    end if;
    insert into public.source_catalog_dataset_versions (version, catalog_checksum, source_count, origin, metadata)
    values (
      new_version, catalog ->> 'catalogChecksum', (catalog ->> 'sourceCount')::integer, origin,
      (catalog -> 'metadata')
        || jsonb_build_object('schemaVersion', catalog -> 'schemaVersion', 'generatedAt', catalog -> 'generatedAt')
    )
    on conflict (version) do update
    set origin = excluded.origin, metadata = excluded.metadata, ingested_at = excluded.ingested_at;
  end if;

  return (
    select jsonb_build_object(
      'version', new_version,
      'origin', origin,
      'dryRun', dry_run,
      'added', coalesce(jsonb_agg(id order by id) filter (where action = 'added'), '[]'),
      'changed', coalesce(jsonb_agg(id order by id) filter (where action = 'changed'), '[]'),
      'conflicts', coalesce(jsonb_agg(id order by id) filter (where action = 'conflict'), '[]'),
      'retired', to_jsonb(retired),
      'unchanged', count(*) filter (where action = 'unchanged'),
      'needsForce', needs_force
    )
    from unnest(plan)
  );
end $$;
comment on function public.sync_catalog is
  'Loads a checked catalog in one transaction and reports what changed. It never deletes, and leaves custom sources '
  'alone: a listed source whose id or feed URL belongs to one is a conflict. If it needs force and has none, it only '
  'reports. Call it through the sync function.';

revoke all on function private.plan_catalog_sync, private.apply_catalog_sync, public.sync_catalog
  from public, anon, authenticated, service_role;
grant execute on function private.plan_catalog_sync, private.apply_catalog_sync, public.sync_catalog to service_role;
