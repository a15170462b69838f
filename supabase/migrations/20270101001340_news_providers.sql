-- The news APIs: whose turn it is, for which category, and within what budget.

create table public.news_providers (
  name text primary key,
  key_hash text,
  status text not null default 'no_key',
  message text,
  last_category text not null default '',
  last_request_at timestamptz,
  requests_that_day integer not null default 0,
  budgeted_from timestamptz not null default '-infinity',
  paused_until timestamptz not null default '-infinity',
  constraint status_is_known check (status in ('no_key', 'ok', 'bad_key', 'quota_spent', 'rate_limited', 'failed'))
);
comment on table public.news_providers is 'Each news API, and how its last request went. Its key switches it on.';
comment on column public.news_providers.key_hash is 'Enough of a hash to notice that the key was changed.';
comment on column public.news_providers.requests_that_day is 'Requests on the UTC day of last_request_at.';
comment on column public.news_providers.budgeted_from is 'When the daily budget next has a request to give.';
comment on column public.news_providers.paused_until is 'Also the lease of the one request that may be under way.';

insert into public.news_providers (name) values ('newsapi'), ('gnews'), ('thenewsapi');

insert into public.settings (key, value, minimum, maximum, description)
select name || '_requests_per_day', '80', 0, 100000, 'The most requests that ' || name || ' is sent in any 24 hours.'
from public.news_providers;

insert into public.settings (key, value, pattern, description) values
  ('news_api_country', 'us', '^[a-z]{2}$', 'The country whose headlines the news APIs are asked for.'),
  ('news_api_language', 'en', '^[a-z]{2}$', 'The language that the news APIs are asked for.');

create view private.due_providers with (security_invoker = true) as
select name, daily_budget, requests_today, categories
from public.news_providers
cross join private.whole_setting(name || '_requests_per_day') daily_budget
cross join lateral (
  select
    case when last_request_at >= date_trunc('day', now(), 'UTC') then requests_that_day else 0 end as requests_today,
    array(select public.get_provider_categories(name)) as categories
) today
where key_hash is not null and budgeted_from <= now() and paused_until <= now()
  and requests_today < daily_budget and categories <> '{}' and not private.ingestion_is_paused();
comment on view private.due_providers is 'The news APIs that may be sent a request now.';

create function public.declare_provider_keys(key_hashes jsonb) returns text[]
language sql set search_path = '' as $$
  update public.news_providers
  set key_hash = key_hashes ->> name, status = case when key_hashes ? name then 'ok' else 'no_key' end, message = null,
      paused_until = case status when 'ok' then paused_until else '-infinity' end
  where key_hash is distinct from key_hashes ->> name;

  select array(select name from private.due_providers);
$$;
comment on function public.declare_provider_keys is
  'Tells the schedules which keys the functions have, and gives the providers that are due. A new key ends a pause.';

-- The request is charged before it is sent, so a worker that dies cannot cause the budget to be overspent.
--
-- The budget may save up one round of the categories, and drips the rest evenly. Both together fit in any 24 hours.
create function public.claim_provider_request(provider text) returns jsonb
language plpgsql set search_path = '' as $$
declare
  claimed jsonb;
begin
  perform from public.news_providers where name = provider for no key update;

  update public.news_providers asked
  set last_category = coalesce((select min(slug) from unnest(categories) slug where slug > last_category), categories[1]),
      last_request_at = now(),
      requests_that_day = requests_today + 1,
      budgeted_from = greatest(budgeted_from, now() - (saved - 1) * spacing) + spacing,
      paused_until = now() + interval '90 seconds'
  from private.due_providers due
  cross join greatest(1, least(cardinality(categories), daily_budget / 2)) saved
  cross join lateral (select interval '24 hours' / greatest(1, daily_budget - saved) as spacing) drip
  where asked.name = provider and due.name = provider
  returning jsonb_build_object(
    'category', last_category,
    'country', (select value from public.settings where key = 'news_api_country'),
    'language', (select value from public.settings where key = 'news_api_language')
  ) into claimed;
  return claimed;
end $$;
comment on function public.claim_provider_request is
  'Charges one request to a provider''s budget and gives the category whose turn it is, or null if it is not due.';

create function public.record_provider_request(
  provider text, status text, pause_seconds double precision, articles jsonb, message text default null
) returns jsonb
language plpgsql set search_path = '' as $$
declare
  source constant text := 'provider-' || provider;
begin
  insert into public.source_catalog_entries (id, name, type, catalog_origin)
  select source, provider, 'wire', 'provider'
  where not exists (select from public.source_catalog_entries where id = source);

  update public.news_providers
  set status = record_provider_request.status, message = record_provider_request.message,
      paused_until = now() + make_interval(secs => pause_seconds)
  where name = provider;

  return private.tally(private.store_wire_articles(source, articles));
end $$;
comment on function public.record_provider_request is 'Stores what a request brought, and pauses the provider as told.';

alter table public.news_providers enable row level security;

create policy operators_read on public.news_providers for select to authenticated
using ((select private.operator_role()) is not null);

revoke all on public.news_providers, private.due_providers from public, anon, authenticated, service_role;
revoke all on function public.declare_provider_keys, public.claim_provider_request, public.record_provider_request
  from public, anon, authenticated, service_role;

grant select on public.news_providers to authenticated;
grant select, update on public.news_providers to service_role;
grant select on private.due_providers to service_role;
grant execute on function public.declare_provider_keys, public.claim_provider_request, public.record_provider_request
  to service_role;
