-- Fetching the pages in private.wanted_pages, and adding their main text to their articles.

create function public.claim_wanted_pages(max_count integer, max_per_host integer) returns jsonb
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  token constant uuid := gen_random_uuid();
  claimed jsonb;
begin
  if not exists (select from private.wanted_pages) then return '[]'::jsonb; end if;
  perform pg_advisory_xact_lock(hashtext('factloom.hosts'));

  with due as (
    select article_id, host, lease_token is not null as was_abandoned
    from private.wanted_pages
    where not_before <= now() and host not in (select host from private.busy_hosts)
    order by article_id
    limit max_count * 20
  ),
  within_host_limit as (
    select article_id
    from (select *, row_number() over (partition by host order by article_id) as turn from due) queued
    where turn <= max_per_host
    order by was_abandoned desc, article_id
    -- A page whose worker died may be what killed it, so it goes alone.
    limit case when exists (select from due where was_abandoned) then 1 else max_count end
  ),
  leased as (
    update private.wanted_pages
    set lease_token = token, leased_until = now() + interval '90 seconds', attempts = attempts + 1
    where article_id = any (array(select article_id from within_host_limit))
    returning *
  )
  select coalesce(jsonb_agg(jsonb_build_object(
    'articleId', article_id, 'leaseToken', token, 'host', host,
    -- With no address, the worker only hands the article on.
    'url', case when attempts <= 2 and private.is_on('fetch_article_pages') and not private.ingestion_is_paused() then
      (select url from public.articles where id = article_id)
    end
  )), '[]')
  into claimed
  from leased;
  return claimed;
end $$;
comment on function public.claim_wanted_pages is 'Leases the pages that have waited longest, on hosts that are free.';

create type private.page_visit as ("articleId" bigint, "leaseToken" uuid, status text, text text, "waitSeconds" integer);

create function public.record_pages(visits jsonb) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  held constant private.page_visit[] := array(
    select visit
    from jsonb_populate_recordset(null::private.page_visit, visits) visit
    join private.wanted_pages on article_id = "articleId" and lease_token = "leaseToken"
  );
  finished_ids constant bigint[] := array(select "articleId" from unnest(held) where status in ('read', 'failed'));
begin
  update private.wanted_pages page
  set not_before = now() + make_interval(secs => least(visit."waitSeconds", 3600))
  from unnest(held) visit join private.wanted_pages limited on limited.article_id = "articleId"
  where status = 'rate_limited' and page.host = limited.host;

  update private.wanted_pages
  set lease_token = null, leased_until = null, attempts = attempts - (status = 'postponed')::integer
  from unnest(held)
  where article_id = "articleId" and status in ('postponed', 'rate_limited');

  delete from private.wanted_pages where article_id = any (finished_ids);

  -- Before the texts, or a quote that is being committed just now would go with the old one.
  perform private.hold_stories_of(finished_ids);

  with revised as (
    update public.articles set revision = revision + 1
    from unnest(held)
    where id = "articleId" and status = 'read' and pruned_at is null
    returning id, revision, text
  )
  insert into public.article_texts (article_id, revision, body, page_start)
  select id, revised.revision, own_text || E'\n' || text, length(own_text)
  from revised
  join public.article_texts on article_id = id
  cross join left(body, coalesce(page_start, length(body))) own_text;

  perform private.relocate_quotes(finished_ids);
  perform private.queue_extraction(finished_ids);
end $$;
comment on function public.record_pages is
  'Adds each page that was read to its article. Read or not, the article then goes on to yield its facts.';

revoke all on function public.claim_wanted_pages, public.record_pages from public, anon, authenticated, service_role;
grant execute on function public.claim_wanted_pages, public.record_pages to service_role;
