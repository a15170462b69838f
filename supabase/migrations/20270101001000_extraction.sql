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

create function private.fetches_pages() returns boolean
language sql stable set search_path = '' as $$ select value = 'on' from public.settings where key = 'fetch_article_pages' $$;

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
    when private.fetches_pages() then array(select unnest(article_ids) except select unnest(private.want_pages(article_ids)))
    else article_ids
  end);
end $$;

create function public.read_article_texts(article_ids bigint[], max_length integer) returns jsonb
language sql stable set search_path = '' set enable_seqscan = off set jit = off as $$
  select coalesce(jsonb_agg(jsonb_build_object('id', article_id, 'revision', revision, 'body', left(body, max_length))), '[]')
  from public.article_texts
  where article_id = any (article_ids)
$$;
comment on function public.read_article_texts is 'The start of each article''s current text, as [{ id, revision, body }].';

create type private.located_quote as (
  story_id uuid, fingerprint uuid, article_id bigint, revision integer, quote text, quote_start integer
);

create function public.commit_extracted_facts(results jsonb) returns jsonb
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  settled jsonb;
  quotes private.located_quote[];
  edited_ids bigint[];
  fact_count integer;
begin
  select coalesce(jsonb_agg(lease), '[]') into settled from private.settle_jobs('extract_facts', results);

  -- A reading of a text that has since been edited is dropped: the edit queued a job of its own.
  with readings as (
    select reading.*, current.body, (select story_id from public.story_articles where article_id = reading.id)
    from jsonb_array_elements(settled) job
    cross join jsonb_to_recordset(job -> 'articles') as reading (id bigint, revision integer, facts jsonb)
    cross join lateral (
      select body from public.article_texts where article_id = reading.id and revision = reading.revision limit 1
    ) current
  )
  select
    array(
      select (story_id, md5(fact.wording)::uuid, id, revision, quote, strpos(body, quote) - 1)::private.located_quote
      from readings cross join jsonb_to_recordset(facts) as fact (quote text, wording text)
      where story_id is not null and strpos(body, quote) > 0
    ),
    array(select id from readings where revision > 1)
  into quotes, edited_ids;

  -- An edit can leave a quote's words in place while they stop being a sentence: "It is untrue that …".
  delete from public.fact_evidence evidence
  where article_id = any (edited_ids)
    and (select method from public.fact_records where id = evidence.fact_record_id) = 'rule'
    and (article_id, quote) not in (select article_id, quote from unnest(quotes));

  insert into public.fact_records as fact (
    workspace_id, story_id, topic_category_id, language, statement, fingerprint, source_type, method, status,
    status_reason, is_published
  )
  select distinct on (story_id, fingerprint)
    story.workspace_id, story_id, story.topic_category_id, story.language, quote, fingerprint, 'news_extraction', 'rule',
    'validated', 'verbatim_quote', true
  from unnest(quotes) located
  cross join lateral (select * from public.stories where id = located.story_id limit 1) story
  order by story_id, fingerprint, article_id
  on conflict on constraint one_fact_per_statement do update
  set status = excluded.status, status_reason = excluded.status_reason, updated_at = now()
  where fact.status_reason = 'evidence_lost';
  get diagnostics fact_count = row_count;

  insert into public.fact_evidence (fact_record_id, article_id, text_revision, quote, quote_start)
  select
    (select id from public.fact_records fact where (fact.story_id, fact.fingerprint) = (located.story_id, located.fingerprint)),
    article_id, revision, quote, quote_start
  from unnest(quotes) located
  order by 1, 2
  on conflict do nothing;

  return jsonb_build_object('jobs', jsonb_array_length(settled), 'facts', fact_count);
end $$;
comment on function public.commit_extracted_facts is
  'Takes [{ id, delivery, articles: [{ id, revision, facts: [{ quote, wording }] }] }]. Finishes each job whose lease '
  'holds, and stores each quote that it finds in the stored text.';

alter table private.wanted_pages enable row level security;

revoke all on private.wanted_pages from public, anon, authenticated, service_role;
revoke all on function
  private.queue_extraction, private.fetches_pages, private.want_pages, private.articles_changed,
  public.read_article_texts, public.commit_extracted_facts
  from public, anon, authenticated, service_role;

grant select, insert, update, delete on private.wanted_pages to service_role;
grant execute on function
  private.queue_extraction, private.fetches_pages, private.want_pages, private.articles_changed,
  public.read_article_texts, public.commit_extracted_facts
  to service_role;
