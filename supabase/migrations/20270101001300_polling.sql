-- When each feed is polled, by whom, and how it went.

-- Five minutes, doubling to six hours. The jitter parts feeds that failed together.
create function private.retry_delay(failures integer) returns interval
language sql set search_path = '' as $$
  select least(interval '5 minutes' * 2 ^ least(failures - 1, 10), interval '6 hours') * (0.8 + 0.4 * random())
$$;

-- A host belongs to one claim at a time, which is how a worker's own limit per host holds across all workers.
create view private.busy_hosts with (security_invoker = true) as
select feed_host as host from public.source_catalog_entries where leased_until > now() and feed_host is not null
union all
select host from private.wanted_pages where leased_until > now();
comment on view private.busy_hosts is 'The hosts that some worker is fetching from.';

create function public.claim_due_sources(max_count integer, max_per_host integer) returns jsonb
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  token constant uuid := gen_random_uuid();
  claimed jsonb;
begin
  if private.ingestion_is_paused() then return '[]'::jsonb; end if;
  -- A lease that a crash undoes costs only a repeated request, so the next claim need not wait for the disk.
  set local synchronous_commit = off;
  perform pg_advisory_xact_lock(hashtext('factloom.hosts'));

  with due as (
    select source_id, feed_host, next_poll_at
    from private.polled_sources
    where next_poll_at <= now() and feed_host not in (select host from private.busy_hosts)
    order by next_poll_at, feed_host
    limit max_count * 4
  ),
  within_host_limit as (
    select source_id
    from (select *, row_number() over (partition by feed_host order by next_poll_at) as turn from due) queued
    where turn <= max_per_host
    order by next_poll_at, feed_host
    limit max_count
  ),
  leased as (
    update public.source_catalog_entries
    set lease_token = token,
        leased_until = now() + interval '90 seconds',
        -- A lease that was never handed back may mean that this feed kills its worker, so it counts as a failure.
        consecutive_failures = consecutive_failures + (lease_token is not null)::integer,
        next_poll_at = case when lease_token is null then next_poll_at else now() + private.retry_delay(consecutive_failures + 1) end
    where source_id = any (array(select source_id from within_host_limit))
    returning *
  )
  select coalesce(jsonb_agg(jsonb_build_object(
    'sourceId', source_id, 'leaseToken', lease_token, 'type', type, 'feedUrl', feed_url, 'foundUrl', found_url,
    'siteUrl', site_url, 'host', feed_host, 'language', language,
    -- Some servers answer 304 though the feed has changed, so every tenth poll starts from nothing.
    'lastSeen', case when poll_count % 10 < 9 then last_seen end,
    'movedTo', case when poll_count % 10 < 9 and type = 'rss' then moved_to end
  )), '[]')
  into claimed
  from leased;
  return claimed;
end $$;
comment on function public.claim_due_sources is 'Leases the feeds that have been due longest, on hosts that are free.';

create type private.poll as (
  "sourceId" bigint, "leaseToken" uuid, status text, seen jsonb, "foundUrl" text, "movedTo" text, "recentItems" integer,
  "recentSince" timestamptz, "waitSeconds" integer, "isRateLimited" boolean, "errorCode" text, "errorMessage" text
);

create function private.record_health(polls private.poll[]) returns bigint[]
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  shortest constant interval := make_interval(mins => private.whole_setting('poll_interval_minutes'));
  longest constant interval := greatest(shortest, make_interval(mins => private.whole_setting('max_poll_interval_minutes')));
  recorded_ids bigint[];
begin
  with recorded as (
    update public.source_catalog_entries source
    set lease_token = null,
        leased_until = null,
        last_seen = case when "foundUrl" is distinct from found_url then seen else coalesce(seen, last_seen) end,
        found_url = "foundUrl",
        moved_to = "movedTo",
        recent_items = coalesce("recentItems", recent_items),
        recent_since = coalesce("recentSince", recent_since),
        last_fetched_at = now(),
        last_fetch_status = status_now,
        last_error_code = case status_now when 'empty_parse' then 'empty' else "errorCode" end,
        last_error_message = case status_now when 'empty_parse' then 'It is a feed, but has no items.' else "errorMessage" end,
        poll_count = poll_count + 1,
        failure_count = failure_count + (status = 'failed')::integer,
        consecutive_failures = case status when 'failed' then consecutive_failures + 1 else 0 end,
        -- On a whole minute, so that one wake-up finds them all and then rests.
        next_poll_at = interval '1 minute' + date_trunc('minute', now() + case status
          when 'failed' then greatest(private.retry_delay(consecutive_failures + 1), make_interval(secs => "waitSeconds"))
          -- Twice for each item, at the pace of its latest ones. Silence slows the pace by itself.
          else (1 + 0.1 * random()) * least(longest, greatest(
            shortest,
            (now() - coalesce("recentSince", recent_since)) / coalesce("recentItems", recent_items) / 2,
            make_interval(secs => "waitSeconds")
          ))
        end)
    from (
      select *, case
        when status <> 'unchanged' then status
        when seen ->> 'items' = '' then 'empty_parse'
        else 'ok'
      end as status_now
      from unnest(polls)
      where status <> 'postponed'
    ) poll
    where source.source_id = any (array(select "sourceId" from unnest(polls)))
      and source.source_id = "sourceId" and lease_token = "leaseToken"
    returning source.source_id
  )
  select array(select source_id from recorded) into recorded_ids;
  return recorded_ids;
end $$;

-- What was seen is saved in the transaction that stores the items, so a failed store never hides them behind a 304.
create function public.record_polls(polls jsonb, articles jsonb default '[]') returns jsonb
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  given constant private.poll[] := array(select poll from jsonb_populate_recordset(null::private.poll, polls) poll);
  recorded_ids constant bigint[] := private.record_health(given);
  limited record;
begin
  update public.source_catalog_entries source
  set lease_token = null, leased_until = null
  from unnest(given) poll
  where status = 'postponed' and source.source_id = "sourceId" and lease_token = "leaseToken";

  -- A 429 is about us and the host, not one feed. The cap keeps one feed's odd answer from silencing the rest for long.
  for limited in
    select feed_host, workspace_id, now() + make_interval(secs => least(max("waitSeconds"), 3600)) as until
    from unnest(given) join public.source_catalog_entries on source_id = "sourceId"
    where "isRateLimited" and source_id = any (recorded_ids)
    group by feed_host, workspace_id
  loop
    update public.source_catalog_entries
    set rests_until = greatest(rests_until, limited.until),
        next_poll_at = case when next_poll_at < limited.until then limited.until + interval '1 minute' * random() else next_poll_at end
    where source_id in (select source_id from private.polled_sources where feed_host = limited.feed_host)
      -- A tenant's feed rests only that tenant's others, or it could silence a host for everyone.
      and (limited.workspace_id is null or workspace_id = limited.workspace_id);
  end loop;

  return jsonb_build_object(
    'sourceIds', recorded_ids,
    'outcomes', case when articles = '[]' then '{}' else private.tally(private.store_articles(articles, recorded_ids)) end
  );
end $$;
comment on function public.record_polls is
  'Stores the articles and the health of each poll whose lease still holds, and schedules the next. A postponed poll '
  'is only handed back.';

create function public.make_sources_due() returns void
language sql set search_path = '' as $$
  update public.source_catalog_entries
  set next_poll_at = now()
  where source_id in (select source_id from private.polled_sources where next_poll_at > now())
$$;
comment on function public.make_sources_due is 'Brings the next poll of every polled feed forward to now.';

revoke all on private.busy_hosts from public, anon, authenticated, service_role;
revoke all on function
  private.retry_delay, private.record_health, public.claim_due_sources, public.record_polls, public.make_sources_due
  from public, anon, authenticated, service_role;

grant select on private.busy_hosts to service_role;
grant execute on function
  private.retry_delay, private.record_health, public.claim_due_sources, public.record_polls, public.make_sources_due
  to service_role;
