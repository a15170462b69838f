-- When each feed is polled, by whom, and how it went.

-- Five minutes, doubling to six hours. The jitter parts feeds that failed together.
create function private.retry_delay(failures integer) returns interval
language sql set search_path = '' as $$
  select least(interval '5 minutes' * 2 ^ least(failures - 1, 10), interval '6 hours') * (0.8 + 0.4 * random())
$$;

-- A host belongs to one claim at a time, which is how a worker's own limit per host holds across all workers.
create function public.claim_due_sources(max_count integer, max_per_host integer) returns jsonb
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  token constant uuid := gen_random_uuid();
  claimed jsonb;
begin
  perform pg_advisory_xact_lock(hashtext('factloom.claim_due_sources'));
  with due as (
    select source_id, feed_host, next_poll_at
    from private.polled_sources
    where next_poll_at <= now()
      and feed_host not in (select feed_host from private.polled_sources where leased_until > now())
    order by next_poll_at, feed_host
    limit max_count * 10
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
    'sourceId', source_id, 'id', id, 'leaseToken', lease_token, 'feedUrl', feed_url, 'siteUrl', site_url,
    'host', feed_host, 'language', language, 'etag', etag, 'lastModified', last_modified, 'bodyHash', body_hash
  )), '[]')
  into claimed
  from leased;
  return claimed;
end $$;
comment on function public.claim_due_sources is 'Leases the feeds that have been due longest, on hosts that are free.';

-- Validators are saved in the transaction that stores the items, so a failed store never hides them behind a 304.
create function public.record_polls(polls jsonb) returns jsonb
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  rest constant interval := make_interval(mins => private.whole_setting('poll_interval_minutes'));
  items jsonb;
  recorded_ids bigint[];
begin
  with poll as (
    select *, (status = 'failed')::integer as failures
    from jsonb_to_recordset(polls) as poll (
      "sourceId" bigint, "leaseToken" uuid, status text, etag text, "lastModified" text, "bodyHash" text,
      "errorCode" text, "errorMessage" text, "retryAfterSeconds" integer, articles jsonb
    )
  ),
  recorded as (
    update public.source_catalog_entries source
    set lease_token = null,
        leased_until = null,
        etag = case status when 'failed' then source.etag else poll.etag end,
        last_modified = case status when 'failed' then last_modified else "lastModified" end,
        body_hash = case status when 'failed' then body_hash else "bodyHash" end,
        last_fetched_at = now(),
        last_fetch_status = case when status <> 'unchanged' then status when last_fetch_status = 'empty_parse' then last_fetch_status else 'ok' end,
        last_error_code = "errorCode",
        last_error_message = "errorMessage",
        poll_count = poll_count + 1,
        failure_count = failure_count + failures,
        consecutive_failures = (consecutive_failures + 1) * failures,
        next_poll_at = now() + case status
          when 'failed' then greatest(private.retry_delay(consecutive_failures + 1), make_interval(secs => "retryAfterSeconds"))
          else rest * (0.9 + 0.2 * random())
        end
    from poll
    where source.source_id = any (array(select "sourceId" from poll))
      and source.source_id = "sourceId" and lease_token = "leaseToken"
    returning source.source_id, poll.articles
  )
  select array(select source_id from recorded), (select jsonb_agg(item) from recorded, jsonb_array_elements(articles) item)
  into recorded_ids, items;

  return jsonb_build_object(
    'sourceIds', recorded_ids,
    'outcomes', (
      select coalesce(jsonb_object_agg(outcome, total), '{}')
      from (select outcome, count(*) as total from unnest(private.store_articles(items)) outcome group by outcome) totals
    )
  );
end $$;
comment on function public.record_polls is
  'Stores the articles and the health of each poll whose lease still holds, and schedules the next.';

create function public.release_sources(source_ids bigint[], lease_token uuid) returns void
language sql set search_path = '' as $$
  update public.source_catalog_entries source
  set lease_token = null, leased_until = null, next_poll_at = least(next_poll_at, now())
  where source_id = any (source_ids) and source.lease_token = release_sources.lease_token
$$;
comment on function public.release_sources is 'Hands back leased feeds that a worker had no time for. They stay due.';

create function public.make_sources_due() returns void
language sql set search_path = '' as $$
  update public.source_catalog_entries
  set next_poll_at = now()
  where source_id in (select source_id from private.polled_sources where next_poll_at > now())
$$;
comment on function public.make_sources_due is 'Brings the next poll of every polled feed forward to now.';

revoke all on function
  private.retry_delay, public.claim_due_sources, public.record_polls, public.release_sources, public.make_sources_due
  from public, anon, authenticated, service_role;
grant execute on function
  private.retry_delay, public.claim_due_sources, public.record_polls, public.release_sources, public.make_sources_due
  to service_role;
