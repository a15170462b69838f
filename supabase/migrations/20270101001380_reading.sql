-- What apps read: the ranked list, one story, and search.
--
-- Row-level security would keep the planner from the word index, so these run as their owner and apply the rule for
-- readers themselves. Each caps its own work. A list holds only what is shared, whoever asks, unless it is given a
-- workspace: then it holds what that workspace's sources have carried.

create function private.page_size(max_count integer) returns integer
language sql stable set search_path = '' as $$
  select least(greatest(max_count, 1), case when current_setting('role') in ('anon', 'authenticated') then 100 else 1000 end)
$$;

-- The parts of a cursor that matches the pattern. No cursor has no parts.
create function private.read_cursor(cursor text, pattern text) returns text[]
language plpgsql immutable set search_path = '' as $$
begin
  if length(cursor) > 100 or cursor !~ pattern then
    raise exception 'That is not a cursor that this function gave.' using errcode = 'invalid_parameter_value';
  end if;
  return regexp_match(cursor, pattern);
end $$;

create function private.topic_filter(topic text) returns uuid[]
language plpgsql stable set search_path = '' as $$
declare
  topic_id constant uuid := (select id from private.match_topic_category(topic, null));
begin
  if topic is null then return null; end if;
  if topic_id is null then
    raise exception 'There is no topic "%".', left(topic, 100) using errcode = 'invalid_parameter_value';
  end if;
  return private.topic_with_descendants(topic_id);
end $$;

create function private.primary_language(tag text) returns text
language sql immutable set search_path = '' as $$ select lower(substring(tag from '^[^-_]*')) $$;

create function private.word_query(query text) returns tsquery
language plpgsql stable set search_path = '' set client_min_messages = warning as $$
begin
  if length(query) > 200 then
    raise exception 'A query has at most 200 characters.' using errcode = 'invalid_parameter_value';
  end if;
  -- The characters of an unspaced script are indexed one by one, so a run of them is asked for as a phrase.
  return websearch_to_tsquery('english', private.searchable(case
    when query like '%"%' then query
    else regexp_replace(query, '[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]+', '"\&"', 'g')
  end));
end $$;

create view private.story_cards with (security_invoker = true) as
select id, workspace_id, title || ' ' || summary as own_text, jsonb_build_object(
  'id', id, 'title', title, 'summary', summary, 'topic', topic, 'category', category, 'language', language,
  'method', method, 'citations', citations, 'publishers', publishers, 'articleCount', article_count,
  'url', (select url from public.articles where id = (
    select article_id from public.story_articles where story_id = story.id order by tier, published_at, article_id limit 1
  )),
  'firstPublishedAt', first_published_at,
  'lastPublishedAt', last_published_at, 'confidence', confidence, 'confidenceParts', jsonb_build_object(
    'sources', source_points, 'tier', tier_points, 'agreement', agreement_points, 'recency', recency_points
  )
) as card
from public.ranked_stories story;
comment on view private.story_cards is 'Each story as the reading functions give it.';

create view private.article_cards with (security_invoker = true) as
select id, jsonb_build_object(
  'id', id, 'title', title, 'snippet', snippet, 'url', url, 'publisher', publisher, 'publishedAt', published_at,
  'storyId', (select story_id from public.story_articles where article_id = id),
  'iconUrl', (select icon_url from public.source_catalog_entries where source_id = article.source_id)
) as card
from public.articles article;
comment on view private.article_cards is 'Each article as the reading functions give it.';

-- A story that is still losing recency is in the order of fresh_rank, and one that has lost it all in that of
-- steady_rank, so a page is the best of two index scans. The cursor keeps the moment at which the first page was
-- ranked, and later pages rank as of then. Starting parallel workers would take longer than the page does.
create function private.list_stories(
  topic text, language text, source text, since timestamptz, until timestamptz, cursor text, max_count integer,
  workspace uuid
) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off set max_parallel_workers_per_gather = 0 as $$
declare
  mark constant text[] := private.read_cursor(cursor, '^(\d{1,11})_(\d{1,11})_([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$');
  ranked_at constant bigint := coalesce(mark[1]::bigint, floor(extract(epoch from now())));
  faded_at constant bigint := ranked_at - 48 * 3600;
  size constant integer := private.page_size(max_count);
  page jsonb;
begin
  perform private.require_reader(workspace);
  execute $sql$
    with wanted as not materialized (
      select id, steady_rank, fresh_rank, last_published_at
      from public.stories
      where merged_into is null and (workspace_id is null or workspace_id = $1)
        and ($2 is null or topic_category_id = any ($2))
        and ($3 is null or language = $3)
        and ($5 is null or last_published_at >= $5) and ($6 is null or last_published_at < $6)
  $sql$ || case when source is null then '' else $sql$
        and id in (
          select story_id from public.story_articles join public.article_sources using (article_id) where source_id = $4
        )
  $sql$ end || case when workspace is null then '' else $sql$
        and id in (select story_id from private.workspace_stories scope where scope.workspace_id = $1)
  $sql$ end || $sql$
    ),
    best as (
      (
        select id, fresh_rank - $7 as rank from wanted
        where last_published_at > to_timestamp($7) and fresh_rank >= $7 and ($8 is null or (fresh_rank, id) < ($8 + $7, $9))
        order by fresh_rank desc, id desc limit $10
      )
      union all
      (
        select id, steady_rank from wanted
        where last_published_at <= to_timestamp($7) and ($8 is null or (steady_rank, id) < ($8, $9))
        order by steady_rank desc, id desc limit $10
      )
      order by rank desc, id desc limit $10
    )
    select jsonb_build_object(
      'stories', coalesce(jsonb_agg((select card from private.story_cards where id = best.id) order by rank desc, id desc), '[]'),
      'cursor', case when count(*) = $10 then $11 || '_' || (array_agg(rank || '_' || id order by rank, id))[1] end
    )
    from best
  $sql$
  into page
  using
    workspace, private.topic_filter(topic), private.primary_language(language),
    (select source_id from public.source_catalog_entries where id = source), since, until, faded_at, mark[2]::bigint,
    mark[3]::uuid, size, ranked_at;
  return page;
end $$;

create function public.list_stories(
  topic text default null, language text default null, source text default null, since timestamptz default null,
  until timestamptz default null, cursor text default null, max_count integer default 20, workspace uuid default null
) returns jsonb
language sql stable set search_path = '' as $$
  select private.list_stories(topic, language, source, since, until, cursor, max_count, workspace)
$$;
comment on function public.list_stories is
  'A page of stories, the most trusted first, as { stories, cursor }. A topic takes in its subcategories.';

create function private.get_story(story_id uuid) returns jsonb
language plpgsql stable security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  survivor_id constant uuid := (select coalesce(merged_into, id) from public.stories where id = story_id);
begin
  perform private.require_reader(null);
  return (
    select card || jsonb_build_object(
      'articles', (
        select coalesce(jsonb_agg(
          (select card from private.article_cards where id = best.article_id) || jsonb_build_object('tier', tier)
          order by tier, published_at, article_id
        ), '[]')
        from (
          select * from public.story_articles member where member.story_id = survivor_id
          order by tier, published_at, article_id limit 100
        ) best
      ),
      'facts', (
        select coalesce(jsonb_agg((select card from private.fact_cards where id = best.id) order by quotes desc, created_at, id), '[]')
        from (
          select id, created_at, (select count(*) from public.fact_evidence where fact_record_id = fact.id) as quotes
          from private.fact_cards fact where fact.story_id = survivor_id
          order by quotes desc, created_at, id limit 100
        ) best
      )
    )
    from private.story_cards
    where id = survivor_id and (workspace_id is null or workspace_id = any (private.visible_workspaces()))
  );
end $$;

create function public.get_story(story_id uuid) returns jsonb
language sql stable set search_path = '' as $$ select private.get_story(story_id) $$;
comment on function public.get_story is
  'A story with its best 100 articles and facts, or null. The id of a merged story gives the one that it became.';

-- A common word is in too many articles to sort them all, so the latest are searched first, in widening spans.
create function private.search_articles(query text, topic text, language text, cursor text, max_count integer, workspace uuid)
returns jsonb
language plpgsql stable security definer
set search_path = '' set jit = off set enable_seqscan = off set enable_indexscan = off set plan_cache_mode = force_custom_plan
set client_min_messages = warning
as $$
declare
  words constant tsquery := private.word_query(query);
  -- The index knows no positions. Checking a phrase costs, so that is done last, and only until the page is full.
  in_any_order constant tsquery := case
    when words::text like '%!%' then words
    else regexp_replace(words::text, ' <(-|\d+)> ', ' & ', 'g')::tsquery
  end;
  topic_ids constant uuid[] := private.topic_filter(topic);
  wanted_language constant text := private.primary_language(language);
  size constant integer := private.page_size(max_count);
  before_id bigint := least((private.read_cursor(cursor, '^(\d{1,18})$'))[1]::bigint, private.last_article_id() + 1);
  span bigint := 2000;
  found_ids bigint[] := array[]::bigint[];
  source_ids bigint[];
  carried_ids bigint[];
begin
  perform private.require_reader(workspace);
  source_ids := array(select source_id from private.workspace_sources where workspace_id = workspace);

  -- A query that only excludes words would read every article.
  while querytree(words) not in ('', 'T') and before_id > 1 and cardinality(found_ids) < size loop
    -- As lists, the scope is met with the word index before any article is read.
    if workspace is not null then
      carried_ids := array(
        select article_id from private.later_carriers
        where source_id = any (source_ids) and article_id >= before_id - span and article_id < before_id
      );
    end if;
    found_ids := found_ids || array(
      select id
      from (
        select id, title, snippet from public.articles article
        where to_tsvector('english', private.searchable(title || ' ' || snippet)) @@ in_any_order
          and id >= before_id - span and id < before_id
          and (workspace_id is null or workspace_id = workspace)
          and (workspace is null or source_id = any (source_ids) or id = any (carried_ids))
          and (topic_ids is null or coalesce(topic_category_id, (
            select story.topic_category_id from public.story_articles join public.stories story on story.id = story_id
            where article_id = article.id
          )) = any (topic_ids))
          and (wanted_language is null or article.language = wanted_language)
        order by id desc
        offset 0
      ) latest_first
      where words = in_any_order or to_tsvector('english', private.searchable(title || ' ' || snippet)) @@ words
      order by id desc
      limit size - cardinality(found_ids)
    );
    before_id := before_id - span;
    span := span * 6;
  end loop;

  return jsonb_build_object(
    'articles', (select coalesce(jsonb_agg(card order by id desc), '[]') from private.article_cards where id = any (found_ids)),
    'cursor', found_ids[size]::text
  );
end $$;

create function private.last_article_id() returns bigint
language sql stable set search_path = '' set enable_indexscan = on as $$ select coalesce(max(id), 0) from public.articles $$;

create function public.search_articles(
  query text, topic text default null, language text default null, cursor text default null, max_count integer default 20,
  workspace uuid default null
) returns jsonb
language sql stable set search_path = '' as $$ select private.search_articles(query, topic, language, cursor, max_count, workspace) $$;
comment on function public.search_articles is
  'A page of the articles whose headline or snippet matches, the latest stored first, as { articles, cursor }.';

revoke all on private.story_cards, private.article_cards from public, anon, authenticated, service_role;
revoke all on function
  private.page_size, private.read_cursor, private.topic_filter, private.word_query,
  private.primary_language, private.last_article_id, private.list_stories, private.get_story, private.search_articles,
  public.list_stories, public.get_story, public.search_articles
  from public, anon, authenticated, service_role;

grant execute on function private.topic_filter to service_role;
grant execute on function
  private.list_stories, private.get_story, private.search_articles,
  public.list_stories, public.get_story, public.search_articles
  to anon, authenticated, service_role;
