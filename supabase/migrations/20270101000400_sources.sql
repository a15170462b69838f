-- Where articles come from, and which catalog put them there.

create type public.source_type as enum ('rss', 'scraper', 'wire');
create type public.source_tier as enum ('wire', 'tier1', 'tier2', 'tier3');

create table public.source_catalog_entries (
  id text primary key,
  source_id bigint generated always as identity unique,
  workspace_id uuid references public.workspaces on delete cascade,
  name text not null,
  site_url text,
  feed_url text,
  type public.source_type not null default 'rss',
  tier public.source_tier not null default 'tier3',
  region text not null default 'global',
  language text not null default 'en',
  categories jsonb not null default '[]',
  catalog_origin text not null default 'global',
  catalog_version text,
  ingest_enabled boolean not null default true,
  active boolean not null default true,
  selection_count integer not null default 0,
  icon_url text,
  icon_resolved_at timestamptz,

  found_url text,
  feed_host text generated always as (private.host_of(coalesce(found_url, moved_to, feed_url))) stored,
  next_poll_at timestamptz not null default now(),
  rests_until timestamptz,
  lease_token uuid,
  leased_until timestamptz,
  last_seen jsonb,
  recent_items integer,
  recent_since timestamptz,

  moved_to text,
  last_fetched_at timestamptz,
  last_fetch_status text,
  last_error_code text,
  last_error_message text,
  poll_count integer not null default 0,
  failure_count integer not null default 0,
  consecutive_failures integer not null default 0,

  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),

  constraint feed_url_is_http check (feed_url ~* '^https?://[^/]'),
  constraint categories_are_a_list check (jsonb_typeof(categories) = 'array'),
  constraint fetch_status_is_known check (last_fetch_status in ('ok', 'failed', 'empty_parse')),
  constraint catalog_sources_are_shared check (workspace_id is null or catalog_origin not in ('global', 'curated'))
);
comment on table public.source_catalog_entries is
  'Every source, with its polling state and health. Private, because a feed address can carry a key.';
comment on column public.source_catalog_entries.id is 'The name in the catalog file. A later catalog may change it.';
comment on column public.source_catalog_entries.source_id is 'What articles refer to. It never changes.';
comment on column public.source_catalog_entries.catalog_origin is 'A sync manages global and curated rows, and no other.';
comment on column public.source_catalog_entries.feed_url is 'Null for a source that is pushed to, not polled.';
comment on column public.source_catalog_entries.selection_count is
  'How many workspaces have selected this shared source. One is enough to have it polled.';
comment on column public.source_catalog_entries.rests_until is 'Until when its host, by a 429, has asked to be left alone.';
comment on column public.source_catalog_entries.found_url is 'The feed or news sitemap that a scraper''s site led to.';
comment on column public.source_catalog_entries.last_seen is 'The validators and hashes of the last good poll.';
comment on column public.source_catalog_entries.recent_items is 'With recent_since, the pace at which it publishes.';
comment on column public.source_catalog_entries.moved_to is 'Where its address redirects for good, and so where it is polled.';

create unique index one_source_per_feed_url on public.source_catalog_entries (feed_url, workspace_id) nulls not distinct
  where feed_url is not null;
create index on public.source_catalog_entries (workspace_id);
create index sources_by_due_time on public.source_catalog_entries (next_poll_at, feed_host)
  where active and (ingest_enabled or selection_count > 0) and type <> 'wire';
create index leased_sources on public.source_catalog_entries (leased_until) where leased_until is not null;

create table public.wire_tokens (
  source_id bigint primary key references public.source_catalog_entries (source_id) on delete cascade,
  token_hash text not null unique,
  issued_at timestamptz not null default now()
);
comment on table public.wire_tokens is 'The SHA-256 of the token with which a partner may push to one wire source.';

create table public.source_catalog_dataset_versions (
  version text primary key,
  catalog_checksum text not null,
  source_count integer not null,
  origin text not null constraint origin_is_bundled_or_uploaded check (origin in ('bundled', 'uploaded')),
  metadata jsonb not null default '{}',
  ingested_at timestamptz not null default clock_timestamp()
);
comment on table public.source_catalog_dataset_versions is 'Each catalog ever synced. The latest is the current one.';
create index on public.source_catalog_dataset_versions (ingested_at);

create view public.latest_catalog with (security_invoker = true) as
select * from public.source_catalog_dataset_versions order by ingested_at desc limit 1;
comment on view public.latest_catalog is 'The catalog that this database runs: one row, or none before the first sync.';

create view private.polled_sources with (security_invoker = true) as
select source_id, feed_host, next_poll_at, leased_until
from public.source_catalog_entries
where active and (ingest_enabled or selection_count > 0) and type <> 'wire' and feed_url is not null;
comment on view private.polled_sources is 'The sources that ingest looks after.';

alter table public.source_catalog_entries enable row level security;
alter table public.wire_tokens enable row level security;
alter table public.source_catalog_dataset_versions enable row level security;

create policy operators_read on public.source_catalog_entries for select to authenticated
using ((select private.operator_role()) is not null);
create policy operators_read on public.source_catalog_dataset_versions for select to authenticated
using ((select private.operator_role()) is not null);

revoke all on
  public.source_catalog_entries, public.source_catalog_entries_source_id_seq, public.source_catalog_dataset_versions,
  public.wire_tokens, public.latest_catalog, private.polled_sources
  from public, anon, authenticated, service_role;

grant select, insert, update, delete on public.source_catalog_entries, public.wire_tokens to service_role;
grant select, insert, update on public.source_catalog_dataset_versions to service_role;
grant select on public.source_catalog_entries, public.source_catalog_dataset_versions to authenticated;
grant select on public.latest_catalog, private.polled_sources to authenticated, service_role;
