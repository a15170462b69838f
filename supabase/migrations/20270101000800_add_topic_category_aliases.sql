-- From the labels that providers and publishers use to our topics, with an audit of the labels that led nowhere.

create table public.topic_category_aliases (
  id uuid primary key default gen_random_uuid(),
  external_slug text not null,
  provider text,
  topic_category_id uuid not null references public.topic_categories,
  is_native boolean not null default false,
  created_at timestamptz not null default now(),
  constraint one_alias_per_slug_and_provider unique nulls not distinct (external_slug, provider),
  constraint slug_has_a_letter_or_digit check (private.category_key(external_slug) <> ''),
  constraint native_slug_has_a_provider check (provider is not null or not is_native)
);
comment on table public.topic_category_aliases is 'Other names for a category. A null provider means everyone''s.';
comment on column public.topic_category_aliases.is_native is 'The provider''s own API accepts this slug in requests.';

create unique index aliases_differ_beyond_spelling on public.topic_category_aliases
  (private.category_key(external_slug), coalesce(private.category_key(provider), ''));
create index on public.topic_category_aliases (topic_category_id);

create table public.unmapped_category_log (
  id uuid primary key default gen_random_uuid(),
  external_slug text not null,
  provider text,
  story_id uuid references public.stories on delete cascade,
  workspace_id uuid references public.workspaces on delete cascade,
  from_public boolean not null default false,
  logged_at timestamptz not null default now(),
  constraint public_misses_name_no_story check (story_id is null or not from_public)
);
comment on table public.unmapped_category_log is 'Labels that resolved to no category. An alias mends each.';
comment on column public.unmapped_category_log.from_public is 'Asked for by an app''s user, not met by the pipeline.';

create index on public.unmapped_category_log (external_slug, provider);
create unique index one_miss_per_story_and_slug on public.unmapped_category_log (story_id, external_slug)
  where story_id is not null;
create index on public.unmapped_category_log (workspace_id) where workspace_id is not null;
create index public_misses on public.unmapped_category_log (logged_at) where from_public;

-- The rule itself: the label as a whole, else the deepest known part of its path; and for each of those the exact
-- slug, then the provider's alias, then the universal one.
create function private.match_topic_category(label text, provider text) returns setof public.topic_categories
language sql stable rows 1 set search_path = '' as $$
  with parts as (
    select private.category_key(part) as key, place
    from unnest(label || case when label ~ '[/>|]' then regexp_split_to_array(label, '[/>|]') else '{}' end)
      with ordinality as path (part, place)
    where octet_length(label) <= 1000
  )
  select topic.*
  from parts
  cross join lateral (
    select id as topic_id, 1 as precedence
    from public.topic_categories
    where private.category_key(slug) = key and is_active
    union all
    select topic_category_id, case when alias.provider is null then 3 else 2 end
    from public.topic_category_aliases alias
    where private.category_key(external_slug) = key
      and (alias.provider is null
        or private.category_key(alias.provider) = private.category_key(left(match_topic_category.provider, 100)))
      and (select is_active from public.topic_categories where id = topic_category_id)
    order by precedence
    limit 1
  ) best
  join public.topic_categories topic on topic.id = best.topic_id
  order by place > 1, topic.is_catch_all, topic.depth desc, place desc
  limit 1
$$;

create type private.labelled_item as (id bigint, provider text, labels text[]);

-- For each item, the label that resolves to the most specific topic, the earlier winning a tie. If none resolves, the
-- one that most of the items have, since a section's name recurs and a person's seldom does.
create function private.file_under_topics(items private.labelled_item[]) returns table (id bigint, label text, topic_id uuid)
language sql stable set search_path = '' set enable_nestloop = off set jit = off as $$
  with labelled as materialized (
    select id, coalesce(provider, '') as provider_key, label, rank
    from unnest(items) cross join unnest(labels) with ordinality as tag (label, rank)
  ),
  resolved as materialized (
    select label, provider_key, uses, (select topic from private.match_topic_category(label, nullif(provider_key, '')) topic)
    from (select label, provider_key, count(*) as uses from labelled group by label, provider_key) distinct_labels
  )
  select distinct on (id) id, label, (topic).id as topic_id
  from labelled join resolved using (label, provider_key)
  order by id, (topic).is_catch_all nulls last, (topic).depth desc, case when (topic).id is null then uses end desc, rank
$$;

-- The public share of the log is small and apart: 100 distinct labels a day, which no pipeline entry counts against.
create function private.log_unmapped_category(label text, provider text, story_id uuid) returns void
language plpgsql set search_path = '' as $$
declare
  short_label constant text := left(btrim(label), 200);
  short_provider constant text := left(provider, 100);
begin
  if current_setting('role') not in ('anon', 'authenticated') then
    insert into public.unmapped_category_log (external_slug, provider, story_id, workspace_id)
    select short_label, short_provider, story.id, story.workspace_id
    from (select) miss left join public.stories story on story.id = log_unmapped_category.story_id
    on conflict do nothing;
    return;
  end if;

  perform pg_advisory_xact_lock(hashtext('factloom.public_misses'));
  insert into public.unmapped_category_log (external_slug, provider, from_public)
  select short_label, short_provider, true
  from public.unmapped_category_log today
  where from_public and logged_at > now() - interval '1 day'
  having count(*) < 100
    and count(*) filter (where external_slug = short_label and today.provider is not distinct from short_provider) = 0;
exception when others then
  raise warning 'An unmapped category could not be logged: %', sqlerrm;
end $$;

create function private.resolve_topic_category(slug text, provider text, story_id uuid)
returns setof public.topic_categories
language plpgsql security definer set search_path = '' as $$
begin
  return query select * from private.match_topic_category(slug, provider);
  if not found and btrim(slug) <> '' then
    perform private.log_unmapped_category(slug, provider, story_id);
  end if;
end $$;

create function public.resolve_topic_category(slug text, provider text default null, story_id uuid default null)
returns setof public.topic_categories
language sql volatile rows 1 set search_path = '' as $$
  select * from private.resolve_topic_category(slug, provider, story_id)
$$;
comment on function public.resolve_topic_category is
  'The active category for a label, or no row. Tries the slug, the provider''s alias, then the universal alias, '
  'ignoring case, spacing, accents and punctuation. A miss is written to unmapped_category_log.';

create function public.get_provider_categories(provider text) returns setof text
language sql stable set search_path = '' as $$
  select external_slug
  from public.topic_category_aliases alias
  join public.topic_categories topic on topic.id = alias.topic_category_id
  where is_native and topic.is_active and topic.depth = 0
    and private.category_key(alias.provider) = private.category_key(left(get_provider_categories.provider, 100))
  order by external_slug
$$;
comment on function public.get_provider_categories is 'The slugs that a news API accepts and that lead to an active root.';

with universal (topic, slugs) as (
  values
    ('art', array['arts']),
    ('artificial-intelligence', array['ai']),
    ('business', array['business']),
    ('cars', array['autos', 'motoring']),
    ('crime-justice', array['crime', 'law']),
    ('culture', array['lifestyle']),
    ('current-events', array['breaking-news', 'general', 'international', 'nation', 'news', 'top-stories', 'world', 'world-news']),
    ('economy', array['economics']),
    ('entertainment', array['entertainment']),
    ('film', array['cinema', 'movies']),
    ('finance', array['money']),
    ('food-beverage', array['food', 'food-and-drink']),
    ('governments', array['government', 'politics']),
    ('literature', array['books']),
    ('science', array['health']),
    ('sports', array['football', 'sport']),
    ('technology', array['tech']),
    ('television', array['tv']),
    ('video-games', array['gaming'])
)
insert into public.topic_category_aliases (external_slug, topic_category_id)
select unnest(slugs), (select id from public.topic_categories where slug = topic) from universal;

with native (provider, slugs) as (
  values
    ('newsapi', array['business', 'entertainment', 'general', 'health', 'science', 'sports', 'technology']),
    ('gnews', array['business', 'entertainment', 'general', 'health', 'nation', 'science', 'sports', 'technology', 'world']),
    ('thenewsapi', array['business', 'entertainment', 'food', 'general', 'health', 'politics', 'science', 'sports', 'tech', 'travel'])
)
insert into public.topic_category_aliases (external_slug, provider, topic_category_id, is_native)
select native_slug, provider, (select id from private.match_topic_category(native_slug, null)), true
from native, unnest(slugs) native_slug;

alter table public.topic_category_aliases enable row level security;
alter table public.unmapped_category_log enable row level security;

create policy anyone_reads on public.topic_category_aliases for select to anon, authenticated using (true);
create policy service_role_manages on public.topic_category_aliases for all to service_role using (true);
create policy service_role_manages on public.unmapped_category_log for all to service_role using (true);

revoke all on public.topic_category_aliases, public.unmapped_category_log from public, anon, authenticated, service_role;
revoke all on function
  private.match_topic_category, private.file_under_topics, private.log_unmapped_category, private.resolve_topic_category,
  public.resolve_topic_category, public.get_provider_categories
  from public, anon, authenticated, service_role;

grant select on public.topic_category_aliases to anon, authenticated;
grant select, insert, update, delete on public.topic_category_aliases, public.unmapped_category_log to service_role;
grant execute on function private.resolve_topic_category, public.resolve_topic_category, public.get_provider_categories
  to anon, authenticated, service_role;
grant execute on function private.match_topic_category, private.file_under_topics to service_role;
