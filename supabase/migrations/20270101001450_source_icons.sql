-- Finding each source's icon. The sync function does it, so that it takes no time from polls or stories.

insert into public.settings (key, value, choices, description) values (
  'find_icons', 'polled', '{off, polled, all}', 'Whose icons to look for: nobody''s, those of sources that have answered a poll, or all.'
);

create table private.icon_searches (
  source_id bigint primary key references public.source_catalog_entries (source_id) on delete cascade,
  site text not null,
  due_at timestamptz not null,
  lease_token uuid,
  leased_until timestamptz
);
comment on table private.icon_searches is 'Where each source''s icon was last looked for, and when to look again.';

create view private.wanted_icons with (security_invoker = true) as
select source.source_id, source.workspace_id, home.site, private.host_of(home.site) as host
from public.source_catalog_entries source
cross join lateral (
  select substring(case
    -- A feed at a bare address is a local or trial copy, and is no reason to visit a public site.
    when feed_host ~ '^([0-9.]+|\[.*|localhost)$' then feed_url
    else coalesce(site_url, feed_url)
  end from '(?i)^https?://[^/?#@]+(?=[/?#]|$)')
) home (site)
left join private.icon_searches search on search.source_id = source.source_id
where active and home.site is not null
  and case (select value from public.settings where key = 'find_icons')
    when 'all' then true
    when 'polled' then poll_count > failure_count
  end
  and case when search.source_id is null then true else search.due_at <= now() or search.site <> home.site end;
comment on view private.wanted_icons is 'The sources whose icon is due to be looked for, with the site to look at.';

-- One site for each host. A poll never waits for an icon, so a host is left alone when one of its feeds is nearly due.
create function public.claim_icon_searches(max_count integer) returns jsonb
language plpgsql set search_path = '' set jit = off as $$
declare
  token constant uuid := gen_random_uuid();
  claimed jsonb;
begin
  perform pg_advisory_xact_lock(hashtext('factloom.icons'));
  with sites as (
    select host, site, array_agg(source_id) as source_ids
    from private.wanted_icons
    where host not in (
      select host from private.busy_hosts
      union all
      select feed_host from public.source_catalog_entries where rests_until > now() and feed_host is not null
      union all
      select feed_host from private.polled_sources where next_poll_at < now() + interval '30 seconds'
      union all
      select private.host_of(site) from private.icon_searches where leased_until > now()
    )
    group by host, site, workspace_id
  ),
  chosen as (select distinct on (host) * from sites order by host, site limit max_count),
  leased as (
    -- A search whose worker dies is not made again for a day, in case it was the cause.
    insert into private.icon_searches (source_id, site, due_at, lease_token, leased_until)
    select unnest(source_ids), site, now() + interval '1 day', token, now() + interval '90 seconds' from chosen
    on conflict (source_id) do update
    set site = excluded.site, due_at = excluded.due_at, lease_token = token, leased_until = excluded.leased_until
  )
  select coalesce(jsonb_agg(jsonb_build_object('site', site, 'leaseToken', token)), '[]') into claimed from chosen;
  return claimed;
end $$;
comment on function public.claim_icon_searches is 'Leases sites whose icon is wanted, on hosts that nothing else is using.';

create type private.icon_search as (site text, "leaseToken" uuid, status text, "iconUrl" text, "waitSeconds" integer);

create function public.record_icon_searches(searches jsonb) returns void
language sql set search_path = '' as $$
  with ended as (
    update private.icon_searches held
    set lease_token = null,
        -- A host that has answered 429 stays held for as long as it asked.
        leased_until = now() + make_interval(secs => "waitSeconds"),
        due_at = now() + case status
          when 'found' then interval '90 days'
          when 'missing' then interval '30 days'
          when 'failed' then interval '1 day'
          else interval '0'
        end
    from jsonb_populate_recordset(null::private.icon_search, searches) search
    where held.site = search.site and lease_token = "leaseToken"
    returning source_id, status, "iconUrl"
  )
  update public.source_catalog_entries source
  set icon_url = "iconUrl", icon_resolved_at = now()
  from ended
  where source.source_id = ended.source_id and status in ('found', 'missing')
$$;
comment on function public.record_icon_searches is
  'Stores the icon, or the lack of one, for each search whose lease holds. A site that failed keeps the icon it had.';

create function private.wake_icons() returns bigint
language sql set search_path = '' as $$
  select private.call_function('sync', '{"icons": true}')
  where exists (select from private.wanted_icons) and not private.ingestion_is_paused()
$$;

alter table private.icon_searches enable row level security;

revoke all on private.icon_searches, private.wanted_icons from public, anon, authenticated, service_role;
revoke all on function private.wake_icons, public.claim_icon_searches, public.record_icon_searches
  from public, anon, authenticated, service_role;

grant select, insert, update on private.icon_searches to service_role;
grant select on private.wanted_icons to service_role;
grant execute on function public.claim_icon_searches, public.record_icon_searches to service_role;
