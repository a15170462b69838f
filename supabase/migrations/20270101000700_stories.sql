-- Stories: the articles about one event, and how far they can be trusted.

create table public.stories (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid references public.workspaces on delete cascade,
  language text not null default 'en',
  title text not null,
  summary text not null default '',
  method text not null default 'rule' constraint method_is_known check (method in ('rule', 'model')),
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
  merged_into uuid references public.stories on delete cascade,
  revision integer not null default 1,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  constraint not_merged_into_itself check (merged_into <> id)
);
comment on table public.stories is 'One row per event. ranked_stories adds its confidence.';
comment on column public.stories.method is 'What wrote the title and summary. By rule they are its best article''s.';
comment on column public.stories.category is 'The label that decided its topic, or the one that failed to.';
comment on column public.stories.merged_into is 'Set when this story turned out to be the same as another.';
comment on column public.stories.revision is 'Rises whenever an article joins, changes or leaves.';

create index on public.stories (topic_category_id, last_published_at);
create index on public.stories (workspace_id) where workspace_id is not null;
create index on public.stories (merged_into) where merged_into is not null;

create table public.story_articles (
  article_id bigint primary key references public.articles on delete cascade,
  -- Deferred, so that a new story is written once, from its members.
  story_id uuid not null references public.stories on delete cascade deferrable initially deferred
);
comment on table public.story_articles is 'The one story that each placed article belongs to.';
create index on public.story_articles (story_id);

-- Recency is worked out when read, so that time passing rewrites no row.
create view public.ranked_stories with (security_invoker = true) as
select
  story.id, story.workspace_id, story.language, story.title, story.summary, story.category, story.topic_category_id,
  topic.slug as topic, story.article_count, story.publishers, story.first_published_at, story.last_published_at,
  source_points + tier_points + agreement_points + recency_points as confidence,
  source_points, tier_points, agreement_points, recency_points
from public.stories story
left join public.topic_categories topic on topic.id = story.topic_category_id
cross join lateral (
  select round(20 * least(1, greatest(0, 1 - extract(epoch from now() - last_published_at) / (48 * 3600))), 1)
) recency (recency_points)
where merged_into is null;
comment on view public.ranked_stories is
  'Stories with a confidence out of 100: publishers 30, their tier 25, headline agreement 25, recency 20.';

-- The share of the shorter headline's words that the other also has.
create function private.headline_overlap(one text, other text) returns numeric
language sql immutable set search_path = '' as $$
  select coalesce(
    (length(words) - length(ts_delete(words, tsvector_to_array(other_words))))::numeric
      / nullif(least(length(words), length(other_words)), 0),
    0
  )
  from to_tsvector('english', one) words, to_tsvector('english', other) other_words
$$;

-- Derives each story from its articles. A publisher is one voice, and speaks through its best article.
create function private.refresh_stories(story_ids uuid[]) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  with members as (
    select
      member.story_id, article.*, topic.depth, topic.is_catch_all,
      case (select tier from public.source_catalog_entries source where source.source_id = article.source_id)
        when 'wire' then 1 when 'tier1' then 0.9 when 'tier2' then 0.72 else 0.55
      end as tier_weight
    from public.story_articles member
    cross join lateral (select * from public.articles where id = member.article_id limit 1) article
    left join public.topic_categories topic on topic.id = article.topic_category_id
    where member.story_id = any (story_ids)
  ),
  ranked as (
    select
      *,
      row_number() over best_first as place,
      first_value(title) over best_first as lead_title,
      row_number() over (partition by story_id, publisher order by tier_weight desc, published_at, id) = 1 as is_voice,
      count(*) over (partition by story_id, topic_category_id) as topic_votes
    from members
    window best_first as (partition by story_id order by tier_weight desc, published_at, id)
  ),
  voted as (
    select
      *,
      row_number() over (
        partition by story_id order by is_catch_all nulls last, topic_votes desc, depth desc, category is null, place
      ) = 1 as decides_topic
    from ranked
  )
  insert into public.stories as story (
    id, workspace_id, language, title, summary, category, provider, topic_category_id, article_count, publishers,
    source_points, tier_points, agreement_points, first_published_at, last_published_at
  )
  select
    story_id,
    workspace_id,
    min(language),
    min(lead_title),
    coalesce((array_agg(snippet order by place) filter (where snippet <> ''))[1], ''),
    min(category) filter (where decides_topic),
    min(provider) filter (where decides_topic),
    (array_agg(topic_category_id) filter (where decides_topic))[1],
    count(*),
    array_agg(publisher order by place) filter (where is_voice),
    30 * least(count(*) filter (where is_voice), 5) / 5.0,
    25 * avg(tier_weight) filter (where is_voice),
    25 * coalesce(avg(private.headline_overlap(title, lead_title)) filter (where is_voice and place > 1), 0),
    min(published_at),
    max(published_at)
  from voted
  group by story_id, workspace_id
  order by story_id
  on conflict (id) do update
  set title = excluded.title, summary = excluded.summary, category = excluded.category, provider = excluded.provider,
      topic_category_id = excluded.topic_category_id, article_count = excluded.article_count,
      publishers = excluded.publishers, source_points = excluded.source_points, tier_points = excluded.tier_points,
      agreement_points = excluded.agreement_points, first_published_at = excluded.first_published_at,
      last_published_at = excluded.last_published_at, revision = story.revision + 1, updated_at = now();

  -- One label per story goes to the audit, so that free-form tags cannot bury it.
  perform public.resolve_topic_category(category, provider, id)
  from public.stories
  where id = any (story_ids) and topic_category_id is null and category is not null;
end $$;

create function private.refresh_stories_after_loss() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  story_ids constant uuid[] := array(select distinct story_id from departed);
begin
  delete from public.stories story
  where id = any (story_ids) and not exists (select from public.story_articles where story_id = story.id);
  perform private.refresh_stories(story_ids);
  return null;
end $$;

create trigger refresh_stories_after_loss after delete on public.story_articles
referencing old table as departed for each statement execute function private.refresh_stories_after_loss();

alter table public.stories enable row level security;
alter table public.story_articles enable row level security;

create policy readers_read on public.stories for select to anon, authenticated
using (workspace_id is null and (select private.caller_may_read_shared()));
create policy readers_read on public.story_articles for select to anon, authenticated
using (exists (select from public.stories where id = story_id));

revoke all on public.stories, public.story_articles, public.ranked_stories from public, anon, authenticated, service_role;
revoke all on function private.headline_overlap, private.refresh_stories, private.refresh_stories_after_loss
  from public, anon, authenticated, service_role;

grant select on public.stories, public.story_articles, public.ranked_stories to anon, authenticated, service_role;
grant insert, update, delete on public.stories, public.story_articles to service_role;
grant execute on function private.headline_overlap, private.refresh_stories to service_role;
