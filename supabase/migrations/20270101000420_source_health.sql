-- How each source is doing.

insert into public.settings (key, value, minimum, maximum, description) values
  ('quiet_after_hours', '72', 1, 8760, 'The least time without an article after which a source counts as quiet.');

create function private.current_hour() returns integer
language sql stable set search_path = '' as $$ select floor(extract(epoch from now()) / 3600) $$;

create table private.source_arrivals (
  source_id bigint primary key references public.source_catalog_entries (source_id) on delete cascade,
  latest_hour integer not null,
  hourly_counts integer[] not null,
  last_published_at timestamptz not null
) with (fillfactor = 70);
comment on table private.source_arrivals is
  'How many articles new to it each source brought in latest_hour, counted from 1970, and in each of the 23 hours before.';

create view public.source_health with (security_invoker = true) as
select
  id,
  name,
  workspace_id,
  coalesce(last_fetch_status, 'not_polled') as status,
  last_fetched_at,
  polled.next_poll_at,
  (
    select coalesce(sum(arrived), 0)::integer
    from unnest(hourly_counts[:24 - ((select private.current_hour()) - latest_hour)]) arrived
  ) as articles_24h,
  last_published_at as last_article_at,
  -- Measured against its own pace, so that a monthly letter is not quiet after a week.
  (
    polled.source_id is not null and last_fetch_status <> 'failed' and last_fetched_at - last_published_at > greatest(
      make_interval(hours => (select value::integer from public.settings where key = 'quiet_after_hours')),
      5 * (last_published_at - recent_since) / nullif(recent_items - 1, 0)
    )
  ) is true as is_quiet,
  round(failure_count::numeric / nullif(poll_count, 0), 3) as error_rate,
  consecutive_failures,
  last_error_code,
  last_error_message,
  moved_to
from public.source_catalog_entries source
left join private.polled_sources polled on polled.source_id = source.source_id
left join private.source_arrivals arrivals on arrivals.source_id = source.source_id
where active and feed_url is not null;
comment on view public.source_health is
  'How the polls of each active source have gone. A quiet source answers, but has long had nothing new.';

alter table private.source_arrivals enable row level security;

create policy operators_read on private.source_arrivals for select to authenticated
using ((select private.operator_role()) is not null);

revoke all on private.source_arrivals, public.source_health from public, anon, authenticated, service_role;
revoke all on function private.current_hour from public, anon, authenticated, service_role;

grant select on private.source_arrivals, public.source_health to authenticated, service_role;
grant insert, update on private.source_arrivals to service_role;
grant execute on function private.current_hour to authenticated, service_role;
