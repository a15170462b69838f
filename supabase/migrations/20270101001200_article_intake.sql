-- The one way in for articles, whether polled or pushed.

create type private.incoming_article as (
  place integer,
  source_id bigint,
  workspace_id uuid,
  identity_key uuid,
  guid_key uuid,
  url text,
  title text,
  body text,
  snippet text,
  content_hash uuid,
  publisher text,
  provider text,
  language text,
  categories text[],
  labels text[],
  published_at timestamptz,
  known_id bigint,
  outcome text
);

-- Decides what each item is: stored (new), updated, duplicate, or erased (deleted before, and to stay so).
--
-- A GUID alone proves little, since feeds reuse them. It names a known article only when something else agrees too.
create function private.identify_articles(items jsonb, source_ids bigint[]) returns setof private.incoming_article
language sql stable set search_path = '' set enable_seqscan = off set jit = off as $$
  with source as materialized (
    select source_id, workspace_id, array(select jsonb_array_elements_text(categories)) as labels
    from public.source_catalog_entries
    where source_id = any (source_ids)
  ),
  item as materialized (
    select
      given.*, source.workspace_id, source.labels,
      md5(identity)::uuid as identity_key, md5(guid)::uuid as guid_key, md5(title || E'\n' || summary)::uuid as content_hash
    from rows from (
      jsonb_to_recordset(items) as (
        "sourceId" bigint, identity text, guid text, url text, title text, summary text, publisher text, provider text,
        language text, categories text[], "publishedAt" timestamptz
      )
    ) with ordinality
      as given (source_id, identity, guid, url, title, summary, publisher, provider, language, categories, published_at, place)
    join source using (source_id)
  )
  select
    place::integer, item.source_id, workspace_id, identity_key, guid_key, item.url, title, title || E'\n' || summary,
    case
      when length(summary) <= 280 then summary
      else left(summary, 280 - least(greatest(strpos(reverse(left(summary, 280)), ' '), 1), 40)) || '…'
    end,
    item.content_hash, publisher, provider, language, categories, labels, least(published_at, now()), known.id,
    case
      when known.pruned_at is not null then 'erased'
      when known.source_id = item.source_id and (known.content_hash <> item.content_hash or known.has_moved) then 'updated'
      when known.id is not null then 'duplicate'
      when (
        select true from private.article_tombstones gone
        where gone.identity_key = item.identity_key and gone.workspace_id is not distinct from item.workspace_id
      ) then 'erased'
      else 'stored'
    end
  from item
  left join lateral (
    select id, article.source_id, content_hash, pruned_at, article.url is distinct from item.url as has_moved
    from public.article_sources seen
    cross join lateral (select * from public.articles where id = seen.article_id limit 1) article
    where seen.source_id = item.source_id and seen.guid_key = item.guid_key
      and (article.url = item.url or (article.title, article.published_at) = (item.title, item.published_at)
        -- A daily column can repeat its headline, and even its blurb.
        or article.content_hash = item.content_hash and item.summary <> ''
          and (item.published_at - article.published_at > interval '12 hours') is not true)
    union all
    select id, source_id, content_hash, pruned_at, false
    from public.articles article
    where article.identity_key = item.identity_key and article.workspace_id is not distinct from item.workspace_id
    limit 1
  ) known on true
$$;

-- An article's topic is the most specific that its own tags or its source's categories resolve to.
create function private.insert_articles(incoming private.incoming_article[]) returns integer[]
language sql set search_path = '' set enable_nestloop = off set jit = off as $$
  with fresh as materialized (
    select distinct on (identity_key, workspace_id) *
    from unnest(incoming)
    where outcome = 'stored'
    order by identity_key, workspace_id, place
  ),
  filed as (
    select id as place, label, topic_id
    from private.file_under_topics(array(select (place, provider, categories || labels)::private.labelled_item from fresh))
  ),
  inserted as (
    insert into public.articles (
      workspace_id, source_id, identity_key, guid_key, url, title, snippet, publisher, provider, language, categories,
      category, topic_category_id, published_at, content_hash
    )
    select
      workspace_id, source_id, identity_key, guid_key, url, title, snippet, coalesce(override.publisher, fresh.publisher),
      provider, language, categories, case when topic_id is null then coalesce(labels[1], label) else label end, topic_id, published_at, content_hash
    from fresh
    left join filed using (place)
    left join public.publisher_overrides override on override.domain = fresh.publisher
    -- Batches that overlap take their locks in one order.
    order by identity_key
    on conflict do nothing
    returning id, source_id, identity_key
  ),
  stored as materialized (select id, fresh.* from inserted join fresh using (source_id, identity_key)),
  texts as (insert into public.article_texts (article_id, revision, body) select id, 1, body from stored),
  waiting as (
    insert into private.unplaced_articles (article_id, lane_id)
    select unnest(ids), lane_id
    from (
      select array_agg(id) as ids, private.lane_of(workspace_id, language) as lane_id
      from stored group by workspace_id, language order by workspace_id, language
    ) by_lane
  )
  select array(select place from stored)
$$;

create function private.edit_articles(incoming private.incoming_article[]) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  edited_ids bigint[];
begin
  -- Before the texts, as extraction takes them, or the two could each wait for the other.
  perform private.lock_stories(array(
    select story_id from public.story_articles
    where article_id = any (array(select known_id from unnest(incoming) where outcome = 'updated'))
  ));

  with edits as (
    select distinct on (known_id) * from unnest(incoming) where outcome = 'updated' order by known_id, place
  ),
  moved as (
    select known_id, identity_key as new_key
    from edits
    where not exists (
      select from public.articles taken
      where taken.identity_key = edits.identity_key and taken.workspace_id is not distinct from edits.workspace_id
    )
  ),
  edited as (
    update public.articles article
    set url = edits.url, title = edits.title, snippet = edits.snippet, content_hash = edits.content_hash,
        identity_key = coalesce(new_key, article.identity_key), revision = article.revision + 1
    from edits left join moved using (known_id)
    where article.id = edits.known_id and article.id = any (array(select known_id from edits))
    returning article.id, article.revision, edits.body
  ),
  -- The text of the page stays, with the quotes in it, until the page has been read again.
  texts as (
    insert into public.article_texts (article_id, revision, body, page_start)
    select id, edited.revision, edited.body || coalesce(substr(old.body, page_start + 1), ''),
      case when page_start is not null then length(edited.body) end
    from edited join public.article_texts old on old.article_id = id
  )
  select array_agg(id) into edited_ids from edited;

  if edited_ids is not null then
    perform private.relocate_quotes(edited_ids);
    perform private.articles_changed(edited_ids);
  end if;
end $$;

-- One small row for each source, because an index by which articles could be counted would cost a write for each. It
-- comes last in a transaction, so that nothing is waited for while these rows are held.
create function private.count_arrivals(arrived private.incoming_article[]) returns void
language sql set search_path = '' as $$
  insert into private.source_arrivals as known (source_id, latest_hour, hourly_counts, last_published_at)
  select source_id, private.current_hour(), array[count(*)], max(published_at)
  from unnest(arrived)
  group by source_id
  order by source_id
  on conflict (source_id) do update
  set latest_hour = greatest(known.latest_hour, excluded.latest_hour),
      last_published_at = greatest(known.last_published_at, excluded.last_published_at),
      hourly_counts = case
        when excluded.latest_hour <= known.latest_hour then (known.hourly_counts[1] + excluded.hourly_counts[1]) || known.hourly_counts[2:]
        else (excluded.hourly_counts || array_fill(0, array[least(excluded.latest_hour - known.latest_hour - 1, 24)]) || known.hourly_counts)[:24]
      end
$$;

-- Gives the outcome of each item of the given sources, in order.
create function private.store_articles(items jsonb, source_ids bigint[]) returns text[]
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  incoming constant private.incoming_article[] := array(select item from private.identify_articles(items, source_ids) item);
  stored_places constant integer[] := private.insert_articles(incoming);
  carried_places integer[];
begin
  if cardinality(stored_places) = cardinality(incoming) then
    perform private.count_arrivals(incoming);
    return array_fill('stored'::text, array[cardinality(incoming)]);
  end if;

  -- What was not inserted is known, if only since this batch or one that ran beside it. Its source carries it too.
  with repeated as materialized (
    select known.id, item.source_id, guid_key, place
    from unnest(incoming) item
    cross join lateral (
      select id, source_id from public.articles where id = known_id
      union all
      select id, source_id from public.articles
      where identity_key = item.identity_key and workspace_id is not distinct from item.workspace_id
      limit 1
    ) known
    where known.source_id <> item.source_id and outcome <> 'erased'
  ),
  carried as (
    insert into private.later_carriers (article_id, source_id, guid_key)
    select id, source_id, guid_key from repeated order by id
    on conflict do nothing
    returning article_id as id, source_id
  )
  select array(
    select min(place)
    from (select id, source_id, place from repeated union all select id, source_id, null from carried) either
    group by id, source_id
    -- Grouped, since a join of two steps that Postgres guesses to be small would be made by nested loops.
    having bool_or(place is null)
  ) into carried_places;

  perform private.edit_articles(incoming);
  perform private.count_arrivals(array(
    select item from unnest(incoming) item where place in (select unnest(stored_places || carried_places))
  ));

  return array(
    select case when outcome = 'stored' and place not in (select unnest(stored_places)) then 'duplicate' else outcome end
    from unnest(incoming)
    order by place
  );
end $$;

create function private.tally(outcomes text[]) returns jsonb
language sql immutable set search_path = '' as $$
  select coalesce(jsonb_object_agg(outcome, total), '{}')
  from (select outcome, count(*) as total from unnest(outcomes) outcome group by outcome) totals
$$;

create function private.store_wire_articles(source text, items jsonb) returns text[]
language plpgsql set search_path = '' as $$
declare
  wire_id constant bigint := (select source_id from public.source_catalog_entries where id = source and type = 'wire' and active);
begin
  if wire_id is null then
    raise exception 'There is no active wire source "%".', source using errcode = 'invalid_parameter_value';
  end if;
  return private.store_articles(
    (select jsonb_agg(item || jsonb_build_object('sourceId', wire_id)) from jsonb_array_elements(items) item),
    array[wire_id]
  );
end $$;

create function public.push_articles(source text, items jsonb) returns jsonb
language sql set search_path = '' as $$
  select case when not private.ingestion_is_paused() then to_jsonb(private.store_wire_articles(source, items)) end
$$;
comment on function public.push_articles is
  'Stores cleaned articles for a wire source, and gives the outcome of each. Null while ingestion is paused.';

revoke all on function
  private.identify_articles, private.insert_articles, private.edit_articles, private.store_articles, private.tally,
  private.count_arrivals, private.store_wire_articles, public.push_articles
  from public, anon, authenticated, service_role;
grant execute on function
  private.identify_articles, private.insert_articles, private.edit_articles, private.store_articles, private.tally,
  private.count_arrivals, private.store_wire_articles, public.push_articles
  to service_role;
