-- What every area stands on: extensions, the private schema, settings and the rule for readers.
--
-- Each migration ends by revoking everything on its objects and granting what is needed. Supabase projects differ in
-- their default grants, so nothing may depend on them.

-- A stack that supplies one of these schemas itself has no such extension to install.
do $$
begin
  if to_regnamespace('pgmq') is null then create extension pgmq; end if;
  if to_regnamespace('cron') is null then create extension pg_cron with schema pg_catalog; end if;
  if to_regnamespace('net') is null then create extension pg_net with schema extensions; end if;
  if to_regnamespace('vault') is null then create extension supabase_vault; end if;
end $$;

create schema private;
comment on schema private is 'Working state and privileged functions. Never expose this schema on the Data API.';

create table public.settings (
  key text primary key,
  value text not null,
  description text not null,
  minimum integer,
  maximum integer,
  choices text[],
  pattern text,
  constraint value_is_in_the_pattern check (value ~ pattern),
  constraint value_is_one_of_the_choices check (value = any (choices)),
  constraint value_is_a_whole_number_in_range check (
    case
      when minimum is null then true
      when value !~ '^\d{1,9}$' then false
      else value::integer between minimum and maximum
    end
  )
);
comment on table public.settings is 'Everything an operator can tune. A changed value takes effect at once.';

insert into public.settings (key, value, choices, description) values
  ('readers', 'public', '{public, signed_in, service_role}', 'Who may read stories, headlines and facts.'),
  ('fetch_article_pages', 'off', '{on, off}', 'Whether to read the pages of a story''s first articles for its facts.'),
  ('route_facts_to_subcategories', 'off', '{on, off}', 'Whether a fact that names a subcategory is filed under it.');

insert into public.settings (key, value, minimum, maximum, description) values
  ('poll_interval_minutes', '15', 1, 1440, 'The least time between polls of a feed, however busy it is.'),
  ('max_poll_interval_minutes', '360', 1, 10080, 'The most time between polls of a healthy feed, however quiet it is.'),
  ('story_window_hours', '72', 1, 720, 'How far in time an article may lie from a story and still join it.'),
  ('max_parallel_runs', '4', 1, 16, 'How many invocations of one function the schedules keep going when behind.'),
  ('log_retention_days', '14', 1, 365, 'How long run records, cron history and category misses are kept.'),
  ('size_ceiling_mb', '0', 0, 100000000, 'The size that the database must stay under. Ingestion pauses at 90% of it. 0 is none.');

create function private.whole_setting(key text) returns integer
language sql stable set search_path = '' as $$
  select value::integer from public.settings where settings.key = whole_setting.key
$$;

create function private.is_on(key text) returns boolean
language sql stable set search_path = '' as $$
  select value = 'on' from public.settings where settings.key = is_on.key
$$;

create function private.database_megabytes() returns integer
language sql security definer set search_path = '' as $$ select pg_database_size(current_database()) / 1000000 $$;

-- The last tenth is left for the stories and facts of what is already stored.
create function private.ingestion_is_paused() returns boolean
language sql set search_path = '' as $$
  select case ceiling_mb when 0 then false else private.database_megabytes() >= 0.9 * ceiling_mb end
  from private.whole_setting('size_ceiling_mb') ceiling_mb
$$;

create view public.database_size with (security_invoker = true) as
select
  private.database_megabytes() as megabytes,
  private.whole_setting('size_ceiling_mb') as ceiling_mb,
  private.ingestion_is_paused() as ingestion_is_paused;
comment on view public.database_size is 'How near the database is to its ceiling, and whether ingestion has paused for it.';

create function private.host_of(url text) returns text
language sql immutable set search_path = '' as $$
  select lower(substring(url from '^[^/]+//(?:[^/@]*@)?(\[[^]]+\]|[^/:?#]+)'))
$$;

-- Inside a definer function current_user is the owner, so the caller is read from the role setting.
create function private.caller_may_read_shared() returns boolean
language sql stable security definer set search_path = '' as $$
  select case value
    when 'public' then true
    when 'signed_in' then current_setting('role') <> 'anon'
    else current_setting('role') not in ('anon', 'authenticated')
  end
  from public.settings
  where key = 'readers'
$$;

alter table public.settings enable row level security;

revoke all on public.settings, public.database_size from public, anon, authenticated, service_role;
revoke all on function private.whole_setting, private.database_megabytes, private.ingestion_is_paused, private.caller_may_read_shared,
  private.host_of, private.is_on
  from public, anon, authenticated, service_role;

grant usage on schema public, private to anon, authenticated, service_role;
grant select, update on public.settings to service_role;
grant select on public.database_size to service_role;
grant execute on function private.whole_setting, private.database_megabytes, private.ingestion_is_paused, private.host_of, private.is_on
  to service_role;
grant execute on function private.caller_may_read_shared to anon, authenticated, service_role;
