-- Working state for placing articles in stories. The worker scores; the database remembers and finds candidates.
--
-- A lane is one language in one workspace. Nothing crosses lanes, and one worker holds a lane at a time, so that two
-- cannot found the same story twice. A term is the 32-bit hash of a word.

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
  article_id bigint primary key references public.articles on delete cascade,
  lane_id integer not null
);
comment on table private.unplaced_articles is 'Articles that wait for a story.';
create index on private.unplaced_articles (lane_id, article_id);

create table private.term_counts (
  lane_id integer not null,
  term integer not null,
  article_count integer not null,
  last_seen_on date not null default current_date,
  primary key (lane_id, term)
) with (fillfactor = 70);
comment on table private.term_counts is 'How many articles have used each term.';

create table private.story_terms (
  lane_id integer not null,
  term integer not null,
  published_day integer not null,
  story_id uuid not null,
  indexed_on date not null default current_date,
  primary key (lane_id, term, published_day, story_id)
);
comment on table private.story_terms is 'Recent stories by the weightiest terms of their articles. Days count from 1970.';

create table private.story_profiles (
  story_id uuid primary key references public.stories on delete cascade,
  profile text not null,
  indexed_on date not null default current_date
);
comment on table private.story_profiles is 'The summed term weights of each recent story, packed by the worker.';

-- In place of foreign keys, whose check on each of these many small rows would cost as much as writing it.
create function private.forget_lane() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from private.term_counts where lane_id = old.id;
  delete from private.story_terms where lane_id = old.id;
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

create function public.claim_unplaced_articles(max_count integer, max_length integer) returns jsonb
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

  return jsonb_build_object(
    'laneId', lane.id,
    'leaseToken', lane.lease_token,
    'placedCount', lane.article_count,
    'windowHours', private.whole_setting('story_window_hours'),
    'articles', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', article_id,
        'publishedAt', (select extract(epoch from published_at)::bigint from public.articles where id = waiting.article_id),
        'body', coalesce((select left(body, max_length) from public.article_texts where article_id = waiting.article_id), '')
      ) order by article_id), '[]')
      from (
        select article_id from private.unplaced_articles where lane_id = lane.id order by article_id
        -- Each batch that was never finished halves the next, in case its size was the cause.
        limit greatest(1, max_count >> least(lane.unfinished_batches - 1, 30))
      ) waiting
    )
  );
end $$;
comment on function public.claim_unplaced_articles is 'Leases the lane that has waited longest, with its next articles.';

create function public.count_terms(lane_id integer, terms integer[]) returns jsonb
language sql stable set search_path = '' set enable_seqscan = off set jit = off as $$
  select jsonb_build_object('terms', coalesce(array_agg(term), '{}'), 'counts', coalesce(array_agg(article_count), '{}'))
  from private.term_counts known
  where known.lane_id = count_terms.lane_id and term = any (terms)
$$;
comment on function public.count_terms is 'How many placed articles have used each term. Unknown terms are left out.';

create function public.find_story_candidates(lane_id integer, probes jsonb, window_days integer, per_article integer)
returns jsonb
language sql stable set search_path = '' set enable_seqscan = off set jit = off as $$
  with hits as (
    select probe.id, hit.story_id, count(*) as shared_terms
    from jsonb_to_recordset(probes) as probe (id bigint, day integer, terms integer[])
    cross join unnest(probe.terms) as wanted (term)
    cross join lateral (
      select story_id from private.story_terms indexed
      where indexed.lane_id = find_story_candidates.lane_id and indexed.term = wanted.term
        and published_day between probe.day - window_days and probe.day + window_days
      order by published_day desc, story_id desc
      limit 3 * per_article
    ) hit
    group by probe.id, hit.story_id
  ),
  likeliest as (
    select distinct story_id
    from (select story_id, row_number() over (partition by id order by shared_terms desc, story_id desc) from hits) ranked
    where row_number <= per_article
  )
  select coalesce(jsonb_agg(jsonb_build_object('id', story_id, 'profile', profile) order by story_id), '[]')
  from private.story_profiles
  where story_id = any (array(select story_id from likeliest))
$$;
comment on function public.find_story_candidates is
  'Takes [{ id, day, terms }] and gives the profiles of the stories that share most terms with each.';

create function public.place_articles(
  lane_id integer, lease_token uuid, placements jsonb, terms integer[], term_counts integer[]
) returns integer
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
#variable_conflict use_column
declare
  placed_ids bigint[];
begin
  perform from private.lanes where id = place_articles.lane_id and lease_token = place_articles.lease_token
  for no key update;
  if not found then return 0; end if;

  with members as (
    select "storyId" as story_id, unnest("articleIds") as article_id
    from jsonb_to_recordset(placements) as placement ("storyId" uuid, "articleIds" bigint[])
  ),
  still_waiting as (
    delete from private.unplaced_articles
    where article_id = any (array(select article_id from members))
    returning article_id
  ),
  placed as (
    insert into public.story_articles (article_id, story_id)
    select article_id, story_id from members where article_id = any (array(select article_id from still_waiting))
    returning article_id
  )
  select array(select article_id from placed) into placed_ids;

  perform private.articles_changed(placed_ids);

  insert into private.story_profiles (story_id, profile)
  select story.id, profile
  from jsonb_to_recordset(placements) as placement ("storyId" uuid, profile text)
  cross join lateral (select id from public.stories where id = "storyId" limit 1) story
  on conflict (story_id) do update set profile = excluded.profile, indexed_on = excluded.indexed_on;

  insert into private.story_terms (lane_id, term, published_day, story_id)
  select place_articles.lane_id, unnest("indexTerms"), unnest("indexDays"), "storyId"
  from jsonb_to_recordset(placements) as placement ("storyId" uuid, "indexTerms" integer[], "indexDays" integer[])
  on conflict do nothing;

  insert into private.term_counts as known (lane_id, term, article_count)
  select place_articles.lane_id, unnest(terms), unnest(place_articles.term_counts)
  on conflict (lane_id, term) do update
  set article_count = known.article_count + excluded.article_count, last_seen_on = excluded.last_seen_on;

  update private.lanes
  set article_count = article_count + cardinality(placed_ids), lease_token = null, leased_until = '-infinity',
      unfinished_batches = 0
  where id = place_articles.lane_id;
  return cardinality(placed_ids);
end $$;
comment on function public.place_articles is
  'Commits a batch of placements and frees the lane. Does nothing if the lease has passed to another worker.';

create function private.prune_clustering_state() returns void
language sql set search_path = '' as $$
  delete from private.story_terms where indexed_on < current_date - 2 - private.whole_setting('story_window_hours') / 24;
  delete from private.story_profiles where indexed_on < current_date - 2 - private.whole_setting('story_window_hours') / 24;
  delete from private.term_counts where article_count <= 2 and last_seen_on < current_date - 30;
$$;

alter table private.lanes enable row level security;
alter table private.unplaced_articles enable row level security;
alter table private.term_counts enable row level security;
alter table private.story_terms enable row level security;
alter table private.story_profiles enable row level security;

revoke all on
  private.lanes, private.lanes_id_seq, private.unplaced_articles, private.term_counts, private.story_terms,
  private.story_profiles, private.waiting_lanes
  from public, anon, authenticated, service_role;
revoke all on function
  private.forget_lane, private.lane_of, private.prune_clustering_state,
  public.claim_unplaced_articles, public.count_terms, public.find_story_candidates, public.place_articles
  from public, anon, authenticated, service_role;

grant select, insert, update, delete
  on private.lanes, private.unplaced_articles, private.term_counts, private.story_terms, private.story_profiles
  to service_role;
grant select on private.waiting_lanes to service_role;
grant execute on function
  private.lane_of, public.claim_unplaced_articles, public.count_terms, public.find_story_candidates, public.place_articles
  to service_role;
