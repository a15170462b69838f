-- What the command line lists. Each returns one JSON value, which the Data API's row cap does not cut short.

create function public.store_status() returns jsonb
language sql set search_path = '' as $$
  select jsonb_build_object(
    'sources', (select count(*) from public.source_health),
    'polledSources', (select count(*) from private.polled_sources),
    'failingSources', (select count(*) from public.source_health where status = 'failed' and next_poll_at is not null),
    'articles', (select count(*) from public.articles),
    'unplacedArticles', (select count(*) from private.unplaced_articles),
    'stories', (select count(*) from public.stories where merged_into is null),
    'storiesWithoutTopic', (select count(*) from public.stories where merged_into is null and topic_category_id is null),
    'facts', (select count(*) from public.fact_records where status = 'validated'),
    'challenges', (select count(*) from public.fact_challenge_content),
    'queued', (select coalesce(sum(ready + running + delayed), 0) from public.queue_depths),
    'deadLetters', (select count(*) from public.dead_letters),
    'megabytes', private.database_megabytes()
  )
$$;
comment on function public.store_status is 'How much the store holds, and how much waits.';

create function public.report_stories(max_count integer, topic_id uuid default null) returns jsonb
language sql stable set search_path = '' set jit = off as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'title', title, 'summary', summary, 'topic', topic, 'category', category, 'language', language,
    'publishers', publishers, 'articleCount', article_count, 'lastPublishedAt', last_published_at, 'confidence', confidence,
    'confidenceParts', jsonb_build_object(
      'sources', source_points, 'tier', tier_points, 'agreement', agreement_points, 'recency', recency_points
    )
  ) order by confidence desc, id), '[]')
  from (
    select * from public.ranked_stories
    where topic_id is null or topic_category_id = any ((select private.topic_with_descendants(topic_id))::uuid[])
    order by confidence desc, id
    limit max_count
  ) best
$$;
comment on function public.report_stories is 'The most trusted stories, optionally within a topic and its subcategories.';

create function public.report_facts(max_count integer, topic_id uuid default null, story_ids uuid[] default null)
returns jsonb
language sql stable set search_path = '' set jit = off as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', fact.id, 'statement', statement, 'storyId', story_id, 'method', method,
    'topic', (select slug from public.topic_categories where id = fact.topic_category_id),
    'evidence', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'quote', quote, 'start', quote_start, 'end', quote_end, 'articleId', article.id, 'title', article.title,
        'url', article.url, 'publisher', article.publisher
      ) order by article.id), '[]')
      from public.fact_evidence evidence
      cross join lateral (select * from public.articles where id = evidence.article_id limit 1) article
      where fact_record_id = fact.id
    )
  ) order by created_at desc, fact.id), '[]')
  from (
    select * from public.fact_records
    where status = 'validated'
      and (story_ids is null or story_id = any (story_ids))
      and (topic_id is null or topic_category_id = any ((select private.topic_with_descendants(topic_id))::uuid[]))
    order by created_at desc, id
    limit max_count
  ) fact
$$;
comment on function public.report_facts is 'The newest validated facts with their quotes, optionally by topic or story.';

create function public.export_articles(after_id bigint, max_count integer) returns jsonb
language sql stable set search_path = '' set enable_seqscan = off set jit = off as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', article.id, 'url', url, 'title', article.title, 'publisher', publisher, 'publishedAt', published_at,
    'summary', coalesce((
      select substr(left(body, coalesce(page_start, length(body))), length(article.title) + 2)
      from public.article_texts where article_id = article.id
    ), ''),
    'categories', categories, 'language', article.language, 'storyId', story.id,
    'topic', (select slug from public.topic_categories where id = coalesce(article.topic_category_id, story.topic_category_id))
  ) order by article.id), '[]')
  from (select * from public.articles where id > after_id order by id limit max_count) article
  left join lateral (
    select id, topic_category_id from public.stories
    where id = (select story_id from public.story_articles where article_id = article.id)
    limit 1
  ) story on true
$$;
comment on function public.export_articles is 'A page of articles in id order, with their text, story and topic.';

revoke all on function public.store_status, public.report_stories, public.report_facts, public.export_articles
  from public, anon, authenticated, service_role;
grant execute on function public.store_status, public.report_stories, public.report_facts, public.export_articles
  to service_role;
