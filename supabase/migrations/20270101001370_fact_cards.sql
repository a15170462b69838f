-- A fact as apps are given it.

create view private.cards_of_all_facts with (security_invoker = true) as
select id, workspace_id, story_id, topic_category_id, statement, status, status_reason, is_published, merged_into, created_at, jsonb_build_object(
  'id', id, 'statement', statement, 'subject', subject, 'fields', fields, 'storyId', story_id, 'language', language,
  'sourceType', source_type, 'method', method, 'checkedBy', validation_method, 'createdAt', created_at,
  'topic', (select slug from public.topic_categories where id = fact.topic_category_id),
  'evidence', (
    select coalesce(jsonb_agg(jsonb_build_object(
      'quote', quote, 'start', quote_start, 'end', quote_end, 'articleId', article.id, 'title', article.title,
      'url', article.url, 'publisher', article.publisher
    ) order by article.id), '[]')
    from (select * from public.fact_evidence where fact_record_id = fact.id order by article_id limit 20) evidence
    cross join lateral (select * from public.articles where id = evidence.article_id limit 1) article
  ),
  -- Only the cells that the fact itself gives. An entry's private ones are not among its fields.
  'cells', case when seed_entry_id is not null and validation_method <> 'model_only' then (
    select jsonb_build_object(
      'file', file, 'sheet', sheet, 'row', row_number,
      'values', (select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(entry.fields) where fact.fields ? key)
    )
    from public.seed_entry_queue entry join public.seed_datasets dataset on dataset.id = dataset_id
    where entry.id = seed_entry_id
  ) end,
  'followsFrom', case when source_type = 'ai_super_fact' then (
    select coalesce(jsonb_agg(jsonb_build_object('id', premise.id, 'statement', premise.statement) order by premise.id), '[]')
    from public.super_fact_links join public.fact_records premise on premise.id = fact_record_id
    where super_fact_id = fact.id and (premise.status = 'validated' and premise.is_published or not fact.is_published)
  ) else '[]' end
) as card
from public.fact_records fact;
comment on view private.cards_of_all_facts is 'Each fact with its provenance: up to 20 quotes, its cells, or the facts that it follows from.';

create view private.fact_cards with (security_invoker = true) as
select id, workspace_id, story_id, topic_category_id, statement, created_at, card
from private.cards_of_all_facts
where status = 'validated' and is_published;
comment on view private.fact_cards is 'Each published fact as the reading functions give it.';

revoke all on private.cards_of_all_facts, private.fact_cards from public, anon, authenticated, service_role;
grant select on private.cards_of_all_facts, private.fact_cards to service_role;
