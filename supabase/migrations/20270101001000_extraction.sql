-- The extract_facts job: from a story's new or edited articles to facts with evidence.

select private.add_job_kind('extract_facts', 'Choose facts from the new or edited articles of one story.');

create function private.queue_extraction(article_ids bigint[]) returns integer
language sql set search_path = '' set enable_seqscan = off set jit = off as $$
  select private.enqueue_jobs('extract_facts', coalesce(jsonb_agg(job), '[]'))
  from (
    select jsonb_build_object('storyId', story_id, 'articleIds', array_agg(article_id order by article_id)) as job
    from public.story_articles
    where article_id = any (article_ids)
    group by story_id
  ) by_story
$$;

create table private.wanted_pages (
  article_id bigint primary key references public.articles on delete cascade,
  host text not null,
  not_before timestamptz not null default now(),
  attempts integer not null default 0,
  lease_token uuid,
  leased_until timestamptz
);
comment on table private.wanted_pages is 'Articles whose facts wait until their page has been tried.';
create index leased_pages on private.wanted_pages (leased_until) where leased_until is not null;

-- A story's first three articles are enough for its facts, and a long summary is the article already.
create function private.want_pages(article_ids bigint[]) returns bigint[]
language sql set search_path = '' set enable_seqscan = off set jit = off as $$
  with wanted as (
    insert into private.wanted_pages (article_id, host)
    select id, private.host_of(url)
    from public.articles article
    join public.story_articles member on member.article_id = id
    join public.article_texts own on own.article_id = id
    where id = any (article_ids) and url is not null and coalesce(page_start, length(body)) < 1500
      and id in (select article_id from public.story_articles where story_id = member.story_id order by 1 limit 3)
    on conflict (article_id) do update set host = excluded.host
    returning article_id
  )
  select array(select article_id from wanted)
$$;

-- What must follow when articles join their stories or change.
create function private.articles_changed(article_ids bigint[]) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  perform private.refresh_stories(array(select distinct story_id from public.story_articles where article_id = any (article_ids)));
  perform private.queue_extraction(case
    when private.is_on('fetch_article_pages') then array(select unnest(article_ids) except select unnest(private.want_pages(article_ids)))
    else article_ids
  end);
end $$;

create function public.read_for_extraction(article_ids bigint[], max_length integer) returns json
language sql stable set search_path = '' set enable_seqscan = off set jit = off as $$
  select coalesce(json_agg(reading), '[]')
  from (
    select
      article_id as id, revision, left(body, max_length) as body,
      (select language from public.articles where id = article_id)
    from public.article_texts
    where article_id = any (article_ids)
  ) reading
$$;
comment on function public.read_for_extraction is 'The start of each article''s current text, with its language.';

create function private.hold_stories_of(article_ids bigint[]) returns void
language sql set search_path = '' set enable_seqscan = off set jit = off as $$
  select private.hold_stories(array(select story_id from public.story_articles where article_id = any (article_ids)))
$$;

-- An edit can leave a quote's words in place while they stop being a sentence: "It is untrue that …".
create function private.is_whole_sentences(body text, quote text) returns boolean
language sql immutable set search_path = '' as $$
  select right(left(body, start - 1), 4) ~ '(^|\n|[.!?…؟।。！？–—-]["''”’»)」]*)\s*$'
    and (quote ~ '[.!?؟।。！？]["''”’»)」]*$' or substr(body, start + length(quote), 1) in ('', E'\n'))
  from strpos(body, quote) start
$$;

create type private.quoted_claim as (claim private.claim, article_id bigint, revision integer, quote text, quote_start integer);

-- Gives the facts that are new.
create function private.store_quoted_claims(quoted private.quoted_claim[]) returns uuid[]
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  fact_ids uuid[];
  new_ids uuid[];
begin
  select array_agg(fact_id order by place), array_agg(fact_id) filter (where is_new) into fact_ids, new_ids
  from private.store_facts(array(select claim from unnest(quoted)));

  insert into public.fact_evidence (fact_record_id, article_id, text_revision, quote, quote_start)
  select fact_ids[ordinality], article_id, revision, quote, quote_start
  from unnest(quoted) with ordinality
  where article_id is not null
  on conflict do nothing;

  perform private.reconcile_facts(
    array_agg(distinct (claim).story_id), coalesce(array_agg(distinct (claim).story_id) filter (where (claim).figures is not null), '{}')
  ) from unnest(quoted);
  return coalesce(new_ids, '{}');
end $$;

create type private.reading as (id bigint, revision integer, quotes text[], fingerprints uuid[], figures jsonb);

create function public.commit_extracted_facts(results jsonb) returns integer
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  routes constant boolean := private.is_on('route_facts_to_subcategories');
  readings private.reading[];
  quoted private.quoted_claim[];
  edited_ids bigint[];
  story_ids uuid[];
  new_ids uuid[];
begin
  readings := array(
    select reading
    from private.settle_jobs('extract_facts', results)
    cross join jsonb_populate_recordset(null::private.reading, lease -> 'articles') reading
  );
  perform private.hold_stories_of(array(select id from unnest(readings)));

  -- A reading of a text that has since been edited is dropped: the edit queued a job of its own.
  with current_readings as materialized (
    select reading.*, current.body, story.*
    from unnest(readings) reading
    cross join lateral (
      select body from public.article_texts where article_id = reading.id and revision = reading.revision limit 1
    ) current
    cross join lateral (
      select id as story_id, workspace_id, topic_category_id, language from public.stories
      where id = (select story_id from public.story_articles where article_id = reading.id) limit 1
    ) story
  )
  select
    array(
      -- A sentence that is its own evidence needs no judging.
      select (
        (
          workspace_id, story_id, null, null,
          case when routes then private.topic_of_fact(topic_category_id, quote) else topic_category_id end,
          language, 'news_extraction', 'rule', true, quote, null, null, nullif(figures -> (place::integer - 1), 'null'), fingerprint,
          'validated', 'verbatim_quote', 'verbatim', null
        )::private.claim,
        id, revision, quote, strpos(body, quote) - 1
      )::private.quoted_claim
      from current_readings cross join unnest(quotes, fingerprints) with ordinality as fact (quote, fingerprint, place)
      where strpos(body, quote) > 0
    ),
    array(select id from current_readings where revision > 1),
    array(select story_id from current_readings)
  into quoted, edited_ids, story_ids;

  if cardinality(edited_ids) > 0 then
    delete from public.fact_evidence evidence
    where article_id = any (edited_ids) and case (select method from public.fact_records where id = evidence.fact_record_id)
      when 'rule' then (article_id, quote) not in (select article_id, quote from unnest(quoted))
      else not private.is_whole_sentences((select body from public.article_texts where article_id = evidence.article_id limit 1), quote)
    end;
  end if;

  new_ids := private.store_quoted_claims(quoted);
  perform private.want_readings(story_ids);
  perform private.queue_best_stories();
  return cardinality(new_ids);
end $$;
comment on function public.commit_extracted_facts is
  'Takes [{ id, delivery, articles: [{ id, revision, quotes, fingerprints, figures }] }]. Finishes each job whose lease holds, '
  'stores each quote that it finds in the stored text, and gives the number of new facts.';

alter table private.wanted_pages enable row level security;

revoke all on private.wanted_pages from public, anon, authenticated, service_role;
revoke all on function
  private.queue_extraction, private.want_pages, private.articles_changed, private.is_whole_sentences, private.store_quoted_claims,
  private.hold_stories_of, public.read_for_extraction, public.commit_extracted_facts
  from public, anon, authenticated, service_role;

grant select, insert, update, delete on private.wanted_pages to service_role;
grant execute on function
  private.queue_extraction, private.want_pages, private.articles_changed, private.is_whole_sentences, private.store_quoted_claims,
  private.hold_stories_of, public.read_for_extraction, public.commit_extracted_facts
  to service_role;
