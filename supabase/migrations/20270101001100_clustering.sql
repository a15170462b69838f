-- Working state for placing articles in stories. The worker scores; the database remembers.
--
-- A lane is one language in one workspace. Nothing crosses lanes, and one worker holds a lane at a time, so that two
-- cannot found the same story twice. A term is the 32-bit hash of a word. Here a story goes by a number, which is the
-- id of the article that founded it.

create table private.lanes (
  id integer generated always as identity primary key,
  workspace_id uuid references public.workspaces on delete cascade,
  language text not null,
  article_count bigint not null default 0,
  lease_token uuid,
  leased_until timestamptz not null default '-infinity',
  unfinished_batches integer not null default 0,
  unique nulls not distinct (workspace_id, language)
);
comment on table private.lanes is 'The units of clustering, each with its lease.';

create table private.unplaced_articles (
  lane_id integer not null,
  article_id bigint not null,
  primary key (lane_id, article_id)
);
comment on table private.unplaced_articles is 'Articles that wait for a story.';

create table private.lane_terms (
  lane_id integer not null,
  term integer not null,
  article_count integer not null,
  last_seen_on date not null default current_date,
  leads text not null,
  primary key (lane_id, term)
) with (fillfactor = 60);
comment on table private.lane_terms is
  'How many articles have used each term, and the latest stories in which it weighs much, packed by the worker.';

create table private.story_profiles (
  number bigint primary key,
  story_id uuid not null unique references public.stories on delete cascade,
  indexed_on date not null default current_date,
  profile text
) with (fillfactor = 70);
comment on table private.story_profiles is 'The summed term weights of each recent story, packed by the worker. Null once it is merged.';

-- In place of foreign keys, whose check on each of these many small rows would cost as much as writing it.
create function private.forget_lane() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from private.lane_terms where lane_id = old.id;
  delete from private.unplaced_articles where lane_id = old.id;
  return null;
end $$;

create trigger forget_lane after delete on private.lanes for each row execute function private.forget_lane();

create function private.lane_of(workspace_id uuid, language text) returns integer
language sql set search_path = '' as $$
  insert into private.lanes (workspace_id, language)
  select lane_of.workspace_id, lane_of.language
  where not exists (
    select from private.lanes
    where (lanes.workspace_id, lanes.language) is not distinct from (lane_of.workspace_id, lane_of.language)
  )
  on conflict do nothing;

  select id from private.lanes
  where (lanes.workspace_id, lanes.language) is not distinct from (lane_of.workspace_id, lane_of.language);
$$;

create view private.waiting_lanes with (security_invoker = true) as
select lane.id, lane.leased_until, oldest.article_id as oldest_article_id
from private.lanes lane
cross join lateral (
  select article_id from private.unplaced_articles where lane_id = lane.id order by article_id limit 1
) oldest;
comment on view private.waiting_lanes is 'Lanes that have articles to place.';

-- These answers are large and never read by SQL, so they are json, which costs half as much to make as jsonb.

create function public.claim_unplaced_articles(max_count integer, max_length integer) returns json
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  lane private.lanes;
begin
  perform pg_advisory_xact_lock(hashtext('factloom.claim_unplaced_articles'));
  update private.lanes
  set lease_token = gen_random_uuid(), leased_until = now() + interval '90 seconds',
      unfinished_batches = unfinished_batches + 1
  where id = (select id from private.waiting_lanes where leased_until <= now() order by oldest_article_id limit 1)
  returning * into lane;
  if not found then return null; end if;

  return json_build_object(
    'laneId', lane.id,
    'leaseToken', lane.lease_token,
    'language', lane.language,
    'placedCount', lane.article_count,
    'windowHours', private.whole_setting('story_window_hours'),
    'articles', (
      select coalesce(json_agg(waiting), '[]')
      from (
        select
          article_id as id,
          (select extract(epoch from published_at)::bigint from public.articles where id = queued.article_id) as "publishedAt",
          -- An article that has failed twice on its own is given no words, and so founds a story and lets the rest by.
          (select left(body, case when lane.unfinished_batches > 12 then 0 else max_length end) from public.article_texts where article_id = queued.article_id) as body
        from private.unplaced_articles queued
        where lane_id = lane.id
        order by article_id
        -- Each batch that was never finished halves the next, in case its size was the cause.
        limit greatest(1, max_count >> least(lane.unfinished_batches - 1, 30))
      ) waiting
    )
  );
end $$;
comment on function public.claim_unplaced_articles is
  'Leases the lane that has waited longest, with its next articles. One that has since been deleted has no body.';

create function public.read_lane_terms(lane_id integer, terms integer[]) returns json
language sql stable set search_path = '' set enable_seqscan = off set jit = off as $$
  select json_build_object(
    'terms', coalesce(array_agg(term), '{}'),
    'counts', coalesce(array_agg(article_count), '{}'),
    'leads', coalesce(array_agg(leads), '{}')
  )
  from private.lane_terms known
  where known.lane_id = read_lane_terms.lane_id and term = any (terms)
$$;
comment on function public.read_lane_terms is 'What a lane knows of these terms. Unknown ones are left out.';

create function public.read_story_profiles(numbers bigint[]) returns json
language sql stable set search_path = '' set enable_seqscan = off set jit = off as $$
  select coalesce(json_agg(found), '[]')
  from (
    select number, story_id as id, profile
    from private.story_profiles
    where profile is not null and story_id = any (array(
      select case when profile is null then (select merged_into from public.stories where id = story_id) else story_id end
      from private.story_profiles
      where number = any (numbers)
    ))
  ) found
$$;
comment on function public.read_story_profiles is 'The profiles of these stories, or of those that they were merged into.';

create type private.placement as (
  number bigint, "storyId" uuid, profile text, "articleIds" bigint[], "reportKeys" integer[], "absorbedIds" uuid[]
);

create function public.place_articles(
  lane_id integer, lease_token uuid, claimed_ids bigint[], placements jsonb, terms integer[], counts integer[], leads text[]
) returns integer
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
#variable_conflict use_column
declare
  given constant private.placement[] := array(select placed from jsonb_populate_recordset(null::private.placement, placements) placed);
  absorbed_ids constant uuid[] := array(select unnest("absorbedIds") from unnest(given));
  placed_ids bigint[];
begin
  perform from private.lanes where id = place_articles.lane_id and lease_token = place_articles.lease_token
  for no key update;
  if not found then return 0; end if;

  insert into private.lane_terms as known (lane_id, term, article_count, leads)
  select place_articles.lane_id, * from unnest(terms, counts, place_articles.leads)
  on conflict (lane_id, term) do update
  set article_count = excluded.article_count, last_seen_on = excluded.last_seen_on,
      leads = coalesce(nullif(excluded.leads, ''), known.leads);

  delete from private.unplaced_articles where lane_id = place_articles.lane_id and article_id = any (claimed_ids);
  with placed as (
    insert into public.story_articles (article_id, story_id, report_key, published_at, tier)
    select article_id, "storyId", report_key, published_at,
      coalesce((select tier from public.source_catalog_entries where source_id = article.source_id), 'tier3')
    from unnest(given)
    cross join unnest("articleIds", "reportKeys") as member (article_id, report_key)
    cross join lateral (select source_id, published_at from public.articles where id = article_id limit 1) article
    returning article_id
  )
  select array(select article_id from placed) into placed_ids;

  perform private.lock_stories(absorbed_ids || array(select "storyId" from unnest(given)));
  perform private.merge_story(absorbed_id, "storyId") from unnest(given) cross join unnest("absorbedIds") absorbed_id;
  perform private.articles_changed(placed_ids);

  update private.story_profiles set profile = null, indexed_on = current_date where story_id = any (absorbed_ids);
  insert into private.story_profiles (number, story_id, profile)
  select number, story.id, profile
  from unnest(given) cross join lateral (select id from public.stories where id = "storyId" limit 1) story
  on conflict (number) do update set profile = excluded.profile, indexed_on = excluded.indexed_on;

  update private.lanes
  set article_count = article_count + cardinality(placed_ids), lease_token = null, leased_until = '-infinity',
      unfinished_batches = 0
  where id = place_articles.lane_id;
  return cardinality(placed_ids);
end $$;
comment on function public.place_articles is
  'Commits a batch of placements and merges, and frees the lane. Does nothing if the lease has passed to another worker.';

create function private.prune_clustering_state() returns void
language sql set search_path = '' as $$
  delete from private.story_profiles where indexed_on < current_date - 2 - private.whole_setting('story_window_hours') / 24;
  delete from private.lane_terms where article_count <= 2 and last_seen_on < current_date - 32;
$$;

alter table private.lanes enable row level security;
alter table private.unplaced_articles enable row level security;
alter table private.lane_terms enable row level security;
alter table private.story_profiles enable row level security;

revoke all on
  private.lanes, private.lanes_id_seq, private.unplaced_articles, private.lane_terms, private.story_profiles,
  private.waiting_lanes
  from public, anon, authenticated, service_role;
revoke all on function
  private.forget_lane, private.lane_of, private.prune_clustering_state,
  public.claim_unplaced_articles, public.read_lane_terms, public.read_story_profiles, public.place_articles
  from public, anon, authenticated, service_role;

grant select, insert, update, delete
  on private.lanes, private.unplaced_articles, private.lane_terms, private.story_profiles to service_role;
grant select on private.waiting_lanes to service_role;
grant execute on function
  private.lane_of, public.claim_unplaced_articles, public.read_lane_terms, public.read_story_profiles, public.place_articles
  to service_role;
