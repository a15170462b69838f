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
    'pendingFacts', (select count(*) from public.fact_records where status = 'pending'),
    'disputedFacts', (select count(*) from public.fact_records where status = 'disputed'),
    'challenges', (select count(*) from public.fact_challenge_content),
    'queued', (select coalesce(sum(ready + running + delayed), 0) from public.queue_depths),
    'deadLetters', (select count(*) from public.dead_letters),
    'megabytes', private.database_megabytes()
  )
$$;
comment on function public.store_status is 'How much the store holds, and how much waits.';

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

revoke all on function public.store_status, public.export_articles
  from public, anon, authenticated, service_role;
grant execute on function public.store_status, public.export_articles
  to service_role;
