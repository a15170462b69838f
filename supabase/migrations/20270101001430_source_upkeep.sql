-- Looking after sources: their health as a list, a poll on request, and clearing what has gone stale.

create function private.list_source_health(workspace uuid, status text, cursor text, max_count integer) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off set plan_cache_mode = force_custom_plan as $$
declare
  size constant integer := least(greatest(max_count, 1), 1000);
  is_operator constant boolean := current_setting('role') <> 'authenticated' or private.operator_role() is not null;
  is_manager constant boolean := private.may_manage(workspace);
begin
  if workspace is null then
    perform private.require_operator('super_admin', 'editor', 'ops');
  elsif not is_operator then
    perform private.require_reader(workspace);
  elsif not exists (select from public.workspaces where id = workspace) then
    raise exception 'There is no workspace %.', workspace using errcode = 'no_data_found';
  end if;
  if status not in ('ok', 'failed', 'empty_parse', 'not_polled', 'quiet') then
    raise exception 'A status is ok, failed, empty_parse, not_polled or quiet.' using errcode = 'invalid_parameter_value';
  end if;

  return (
    with listed as materialized (
      select id, health.status as state, is_quiet from public.source_health health where workspace is null
      union all
      -- A workspace is also shown what it follows that is retired or pushed to.
      select source.id, coalesce(health.status, 'not_polled'), is_quiet is true
      from private.workspace_sources followed
      join public.source_catalog_entries source using (source_id)
      left join public.source_health health on health.id = source.id
      where followed.workspace_id = workspace
    ),
    page as (
      select * from listed
      where (cursor is null or id > cursor collate "C") and (status is null or state = status or status = 'quiet' and is_quiet)
      order by id collate "C" limit size
    )
    select jsonb_build_object(
      'totals', (
        select jsonb_build_object(
          'ok', count(*) filter (where state = 'ok'), 'failed', count(*) filter (where state = 'failed'),
          'empty_parse', count(*) filter (where state = 'empty_parse'), 'not_polled', count(*) filter (where state = 'not_polled'),
          'quiet', count(*) filter (where is_quiet)
        )
        from listed
      ),
      'sources', coalesce(jsonb_agg(jsonb_build_object(
        'id', page.id, 'name', source.name, 'workspaceId', source.workspace_id, 'active', active, 'iconUrl', icon_url,
        'feedUrl', case when sees_address then coalesce(found_url, source.moved_to, feed_url) end,
        'status', state, 'isQuiet', page.is_quiet, 'lastPollAt', source.last_fetched_at, 'nextPollAt', health.next_poll_at,
        'articles24h', coalesce(articles_24h, 0), 'lastArticleAt', last_article_at, 'errorRate', error_rate,
        'lastErrorCode', source.last_error_code, 'lastError', source.last_error_message
      ) order by page.id collate "C"), '[]'),
      'cursor', case when count(*) = size then max(page.id collate "C") end
    )
    from page
    cross join lateral (select * from public.source_catalog_entries where id = page.id limit 1) source
    left join lateral (select * from public.source_health where id = page.id limit 1) health on true
    -- An address can carry a key.
    cross join lateral (select is_operator or is_manager and source.workspace_id is not null) caller (sees_address)
  );
end $$;

create function public.list_source_health(
  workspace uuid default null, status text default null, cursor text default null, max_count integer default 200
) returns jsonb
language sql stable set search_path = '' as $$ select private.list_source_health(workspace, status, cursor, max_count) $$;
comment on function public.list_source_health is
  'A page of sources by id, as { totals, sources, cursor }: a workspace''s for its members, or all for an operator.';

-- A tenant cannot tell a source that is not theirs to change from one that does not exist.
create function private.require_managed_source(source text) returns public.source_catalog_entries
language plpgsql set search_path = '' as $$
declare
  entry public.source_catalog_entries;
begin
  select * into entry from public.source_catalog_entries where id = source;
  if not private.may_manage(entry.workspace_id) then
    raise exception 'You manage no source "%".', left(source, 100) using errcode = 'insufficient_privilege';
  elsif entry.id is null then
    raise exception 'There is no source "%".', left(source, 100) using errcode = 'no_data_found';
  end if;
  return entry;
end $$;

create function private.refresh_source(source text) returns timestamptz
language plpgsql security definer set search_path = '' as $$
declare
  entry constant public.source_catalog_entries := private.require_managed_source(source);
  -- Tenants could otherwise have us hammer any host.
  tenant_may_from constant timestamptz := case when not private.may_manage(null) then entry.last_fetched_at + interval '5 minutes' end;
  due_at timestamptz;
begin
  update public.source_catalog_entries
  set next_poll_at = greatest(now(), rests_until, least(next_poll_at, coalesce(tenant_may_from, now()))), last_seen = null
  where source_id = (select source_id from private.polled_sources where source_id = entry.source_id)
  returning next_poll_at into due_at;
  if not found then
    raise exception 'The source "%" is not polled: it is retired, pushed to, or neither enabled nor selected.', source
      using errcode = 'invalid_parameter_value';
  end if;
  return due_at;
end $$;

create function public.refresh_source(source text) returns timestamptz
language sql set search_path = '' as $$ select private.refresh_source(source) $$;
comment on function public.refresh_source is
  'Has a feed read afresh as soon as its host allows, and gives that time. For super_admin and ops, and a workspace''s '
  'managers for its own.';

create function private.count_deletions() returns jsonb
language sql set search_path = '' as $$
  select jsonb_object_agg(relname, n_tup_del) from pg_catalog.pg_stat_xact_user_tables where schemaname in ('public', 'private', 'cron')
$$;

create function private.clean_up() returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  deleted_before constant jsonb := private.count_deletions();
  idle_sources integer;
begin
  perform private.require_operator('super_admin', 'ops');
  perform private.prune_logs(), private.prune_changes(), private.prune_clustering_state();

  update public.source_catalog_entries
  set last_seen = null, lease_token = null, leased_until = null, consecutive_failures = 0
  where source_id in (select source_id from public.source_catalog_entries except select source_id from private.polled_sources)
    and (last_seen is not null or lease_token is not null or consecutive_failures > 0) and (leased_until > now()) is not true;
  get diagnostics idle_sources = row_count;

  return jsonb_build_object('sourcesReset', idle_sources, 'rowsDeleted', (
    select coalesce(jsonb_object_agg(key, deleted), '{}')
    from jsonb_each(private.count_deletions())
    cross join lateral (select value::bigint - (deleted_before -> key)::bigint) since (deleted)
    where deleted > 0
  ));
end $$;

create function public.clean_up() returns jsonb
language sql set search_path = '' set statement_timeout = '60s' as $$ select private.clean_up() $$;
comment on function public.clean_up is
  'Prunes expired logs and working state now, and resets sources that are no longer polled. It deletes no content. For '
  'super_admin and ops.';

revoke all on function
  private.require_managed_source, private.count_deletions, private.list_source_health, private.refresh_source, private.clean_up,
  public.list_source_health, public.refresh_source, public.clean_up
  from public, anon, authenticated, service_role;
grant execute on function
  private.list_source_health, private.refresh_source, private.clean_up,
  public.list_source_health, public.refresh_source, public.clean_up
  to authenticated, service_role;
