-- Stories: the articles about one event, and how far they can be trusted.

create table public.stories (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid references public.workspaces on delete cascade,
  language text not null default 'en',
  title text not null,
  summary text not null default '',
  method text not null default 'rule' constraint method_is_known check (method in ('rule', 'model')),
  citations jsonb,
  category text,
  provider text,
  topic_category_id uuid references public.topic_categories,
  article_count integer not null default 0,
  publishers text[] not null default '{}',
  source_points numeric(3, 1) not null default 0,
  tier_points numeric(3, 1) not null default 0,
  agreement_points numeric(3, 1) not null default 0,
  first_published_at timestamptz not null default now(),
  last_published_at timestamptz not null default now(),
  steady_rank bigint generated always as ((source_points + tier_points + agreement_points) * 8640) stored,
  fresh_rank bigint generated always as (
    (source_points + tier_points + agreement_points) * 8640 + floor(extract(epoch from last_published_at at time zone 'UTC'))
  ) stored,
  merged_into uuid references public.stories on delete cascade,
  revision integer not null default 1,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  constraint synthesis_has_citations check ((method = 'model') = (citations is not null)),
  constraint not_merged_into_itself check (merged_into <> id)
);
comment on table public.stories is 'One row per event. ranked_stories adds its confidence.';
comment on column public.stories.method is 'What wrote the title and summary. By rule they are its best article''s.';
comment on column public.stories.citations is 'Of a synthesis: [{ part, text, articles: [{ id, publisher, url }] }], a sentence each.';
comment on column public.stories.category is 'The label that decided its topic, or the one that failed to.';
comment on column public.stories.steady_rank is 'Its points without recency, in seconds: a point fades in 8,640.';
comment on column public.stories.fresh_rank is 'That plus its time. As recent stories all fade alike, their order holds.';
comment on column public.stories.publishers is 'Those of its best 50 articles, best first.';
comment on column public.stories.merged_into is 'Set when this story turned out to be the same as another.';
comment on column public.stories.revision is 'Rises whenever an article joins, changes or leaves.';

create index on public.stories (fresh_rank, id);
create index on public.stories (steady_rank, id);
create index on public.stories (last_published_at);
create index on public.stories (topic_category_id);
create index on public.stories (language) where language <> 'en';
create index on public.stories (workspace_id) where workspace_id is not null;
create index on public.stories (merged_into) where merged_into is not null;

create table public.story_articles (
  article_id bigint primary key references public.articles on delete cascade,
  -- Deferred, so that a new story is written once, from its members.
  story_id uuid not null references public.stories on delete cascade deferrable initially deferred,
  report_key integer,
  tier public.source_tier not null,
  published_at timestamptz not null
);
comment on table public.story_articles is 'The one story that each placed article belongs to.';
comment on column public.story_articles.report_key is 'A hash of how its text opens, which reprints of one report share.';
comment on column public.story_articles.tier is 'Its source''s, when it was placed. Tiers sort best first.';
create index best_articles_first on public.story_articles (story_id, tier, published_at, article_id);

-- Recency is worked out when read, so that time passing rewrites no row.
create view public.ranked_stories with (security_invoker = true) as
select
  story.id, story.workspace_id, story.language, story.title, story.summary, story.category, story.topic_category_id,
  topic.slug as topic, story.article_count, story.publishers, story.first_published_at, story.last_published_at,
  source_points + tier_points + agreement_points + recency_points as confidence,
  source_points, tier_points, agreement_points, recency_points, story.method, coalesce(story.citations, '[]') as citations
from public.stories story
left join public.topic_categories topic on topic.id = story.topic_category_id
cross join lateral (
  select round(20 * least(1, greatest(0, 1 - extract(epoch from now() - last_published_at) / (48 * 3600))), 1)
) recency (recency_points)
where merged_into is null;
comment on view public.ranked_stories is
  'Stories with a confidence out of 100: publishers 30, their tier 25, headline agreement 25, recency 20.';

-- How far the other headlines agree with the first: the share of the shorter one's words that both have.
create function private.headline_agreement(lead_title text, other_ids bigint[]) returns numeric
language plpgsql stable set search_path = '' as $$
declare
  lead_words constant text[] := tsvector_to_array(to_tsvector('english', private.searchable(lead_title)));
begin
  return (
    select avg(
      (length(words) - length(ts_delete(words, lead_words)))::numeric / greatest(least(length(words), cardinality(lead_words)), 1)
    )
    from unnest(other_ids) other_id
    cross join to_tsvector('english', private.searchable((select title from public.articles where id = other_id))) words
  );
end $$;

-- In one order, so that two transactions cannot each wait for the other.
create function private.lock_stories(story_ids uuid[]) returns void
language sql set search_path = '' set enable_seqscan = off as $$
  select from public.stories where id = any (story_ids) order by id for no key update
$$;

-- Derives each story from its best 50 articles, so that the cost of one more does not grow with the story.
-- A voice is a publisher with a report of its own, and speaks through its best article. A synthesis is left standing.
create function private.refresh_stories(story_ids uuid[]) returns void
language plpgsql set search_path = '' set enable_seqscan = off set enable_bitmapscan = off set jit = off as $$
begin
  -- First, so that what is read next includes what any other writer of these stories has committed.
  perform private.lock_stories(story_ids);

  with members as materialized (
    select best.*, article.*
    from (select distinct unnest(story_ids)) wanted (id)
    cross join lateral (
      select story_id, article_id, report_key, tier, row_number() over (order by tier, published_at, article_id) as place
      from public.story_articles where story_id = wanted.id
      order by tier, published_at, article_id limit 50
    ) best
    cross join lateral (
      select publisher, topic_category_id, category is not null as has_label from public.articles where id = article_id limit 1
    ) article
  ),
  reports as (
    select *, report_key is null or place = min(place) over (partition by story_id, report_key) as is_original from members
  ),
  publishers as (
    select distinct on (story_id, publisher collate "C") story_id, publisher, is_original as is_voice, tier, place, article_id
    from reports
    order by story_id, publisher collate "C", is_original desc, place
  ),
  voices as (
    select
      story_id,
      array_agg(publisher order by place) as publishers,
      array_agg(article_id order by place) filter (where is_voice) as voice_ids,
      avg(case tier when 'wire' then 1 when 'tier1' then 0.9 when 'tier2' then 0.72 else 0.55 end) filter (where is_voice) as tier_weight
    from publishers
    group by story_id
  ),
  votes as (
    select story_id, topic_category_id, count(*) as votes, min(array[(not has_label)::integer, place, article_id]) as best
    from members
    group by story_id, topic_category_id
  ),
  elected as (
    select distinct on (story_id) story_id, best[3] as filing_id
    from votes left join public.topic_categories topic on topic.id = topic_category_id
    order by story_id, is_catch_all nulls last, votes desc, depth desc, best
  )
  insert into public.stories as story (
    id, workspace_id, language, title, summary, category, provider, topic_category_id, article_count, publishers,
    source_points, tier_points, agreement_points, first_published_at, last_published_at
  )
  select
    story_id, lead.workspace_id, lead.language, lead.title,
    coalesce(
      nullif(lead.snippet, ''),
      (select snippet from public.articles where id = any (voice_ids) and snippet <> '' order by id limit 1),
      ''
    ),
    filing.category, filing.provider, filing.topic_category_id, article_count, publishers,
    30 * least(cardinality(voice_ids), 5) / 5.0,
    25 * tier_weight,
    case when cardinality(voice_ids) > 1 then 25 * private.headline_agreement(lead.title, voice_ids[2:5]) else 0 end,
    first_at, last_at
  -- A full join, which Postgres never makes by nested loops, however few rows it guesses that these steps have.
  from voices
  full join elected using (story_id)
  cross join lateral (
    select count(*), min(published_at), max(published_at) from public.story_articles where story_id = voices.story_id
  ) extent (article_count, first_at, last_at)
  cross join lateral (select * from public.articles where id = voice_ids[1] limit 1) lead
  cross join lateral (select * from public.articles where id = filing_id limit 1) filing
  order by story_id
  on conflict (id) do update
  set title = case story.method when 'rule' then excluded.title else story.title end,
      summary = case story.method when 'rule' then excluded.summary else story.summary end,
      category = excluded.category, provider = excluded.provider,
      topic_category_id = excluded.topic_category_id, article_count = excluded.article_count,
      publishers = excluded.publishers, source_points = excluded.source_points, tier_points = excluded.tier_points,
      agreement_points = excluded.agreement_points, first_published_at = excluded.first_published_at,
      last_published_at = excluded.last_published_at, revision = story.revision + 1, updated_at = now();

  -- One label per story goes to the audit, so that free-form tags cannot bury it.
  perform public.resolve_topic_category(category, provider, id)
  from public.stories
  where id = any (story_ids) and topic_category_id is null and category is not null and merged_into is null;

  perform private.want_syntheses(story_ids);
end $$;

create function private.refresh_stories_after_loss() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  story_ids constant uuid[] := array(select distinct story_id from departed);
begin
  perform private.lock_stories(story_ids);
  delete from public.stories story
  where id = any (story_ids) and merged_into is null and not exists (select from public.story_articles where story_id = story.id);
  perform private.refresh_stories(story_ids);
  return null;
end $$;

create trigger refresh_stories_after_loss after delete on public.story_articles
referencing old table as departed for each statement execute function private.refresh_stories_after_loss();

alter table public.stories enable row level security;
alter table public.story_articles enable row level security;

create policy readers_read on public.stories for select to anon, authenticated
using ((select private.caller_may_read_shared()) and (workspace_id is null or workspace_id = any ((select private.visible_workspaces())::uuid[])));
create policy readers_read on public.story_articles for select to anon, authenticated
using (exists (select from public.stories where id = story_id));

revoke all on public.stories, public.story_articles, public.ranked_stories from public, anon, authenticated, service_role;
revoke all on function private.headline_agreement, private.lock_stories, private.refresh_stories, private.refresh_stories_after_loss
  from public, anon, authenticated, service_role;

grant select on public.stories, public.story_articles, public.ranked_stories to anon, authenticated, service_role;
grant insert, update, delete on public.stories, public.story_articles to service_role;
grant execute on function private.headline_agreement, private.lock_stories, private.refresh_stories to service_role;
