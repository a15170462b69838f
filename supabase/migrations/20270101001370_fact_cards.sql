-- A fact as apps are given it.

create view private.fact_cards with (security_invoker = true) as
select id, story_id, topic_category_id, statement, created_at, jsonb_build_object(
  'id', id, 'statement', statement, 'storyId', story_id, 'method', method,
  'topic', (select slug from public.topic_categories where id = fact.topic_category_id),
  'evidence', (
    select coalesce(jsonb_agg(jsonb_build_object(
      'quote', quote, 'start', quote_start, 'end', quote_end, 'articleId', article.id, 'title', article.title,
      'url', article.url, 'publisher', article.publisher
    ) order by article.id), '[]')
    from (select * from public.fact_evidence where fact_record_id = fact.id order by article_id limit 20) evidence
    cross join lateral (select * from public.articles where id = evidence.article_id limit 1) article
  )
) as card
from public.fact_records fact
where status = 'validated' and is_published;
comment on view private.fact_cards is 'Each published fact as the reading functions give it, with up to 20 quotes.';

revoke all on private.fact_cards from public, anon, authenticated, service_role;
grant select on private.fact_cards to service_role;
