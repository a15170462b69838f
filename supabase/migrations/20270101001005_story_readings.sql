-- The read_story job: a model reads a story once, and again when it has gained news.
--
-- A queue keeps its order, and a story's rank changes. So stories wait in a table, and only the best few are queued.

select private.add_job_kind('read_story', 'Have a model state the facts of one story.', needs_model => true);

insert into public.settings (key, value, minimum, maximum, description)
values ('extraction_min_publishers', '1', 1, 50, 'How many publishers a story needs before a model reads it for facts.');

create table private.story_readings (
  story_id uuid primary key references public.stories on delete cascade,
  workspace_id uuid references public.workspaces on delete cascade,
  wanted_at timestamptz,
  read_through bigint not null default 0,
  details integer[] not null default '{}',
  reading_count integer not null default 0,
  read_at timestamptz
);
comment on table private.story_readings is 'Which stories wait for a model, and what it has read of each.';
comment on column private.story_readings.read_through is 'The last article that has been considered.';
comment on column private.story_readings.details is 'Hashes of the names and figures that the model has been shown.';
create index waiting_stories on private.story_readings (wanted_at) where wanted_at is not null;
create index on private.story_readings (workspace_id) where workspace_id is not null;

-- Each workspace has its own places in the queue, so that one at its cap holds up no other.
create function private.queue_best_stories() returns void
language plpgsql security definer set search_path = '' set jit = off as $$
declare
  places constant integer := 40;
  -- Until the articles in hand are placed and their facts chosen, the ranks are not final and the stories not whole.
  is_settled boolean;
  jobs jsonb;
begin
  if not private.models_are_on('extraction') then return; end if;
  perform pg_advisory_xact_lock(hashtext('factloom.queue_best_stories'));
  is_settled := not exists (select from private.unplaced_articles)
    and not exists (select from pgmq.q_extract_facts where vt <= clock_timestamp());

  -- Here and below, a row that another transaction holds is left to it, since that one may be waiting for our lock.
  update private.story_readings set wanted_at = null
  where story_id = any (array(
    select story_id from private.story_readings
    where wanted_at < now() - make_interval(hours => (select private.whole_setting('story_window_hours'))) for update skip locked
  ));

  with queued as materialized (
    select (message #>> '{payload, storyId}')::uuid as story_id, message #>> '{payload, workspaceId}' as workspace from pgmq.q_read_story
  ),
  taken as materialized (select coalesce(workspace, '') as workspace, count(*) as taken from queued group by 1),
  waiting as materialized (
    select story_id, coalesce(taken, 0) as taken
    from private.story_readings left join taken on workspace = coalesce(workspace_id::text, '')
    where wanted_at is not null and coalesce(taken, 0) <= places / 2
      and (is_settled or wanted_at < now() - interval '5 minutes')
      -- A story that runs all day is read hourly.
      and (reading_count < 3 or read_at < now() - interval '1 hour')
      and story_id not in (select story_id from queued)
  ),
  ranked as (
    select id, fresh_rank, taken + row_number() over (partition by workspace_id order by fresh_rank desc, id) as place
    from waiting join public.stories on id = story_id
    where cardinality(publishers) >= (select private.whole_setting('extraction_min_publishers'))
  ),
  chosen as (
    update private.story_readings set wanted_at = null
    from ranked
    where story_id = id and story_id in (
      select story_id from private.story_readings where story_id in (select id from ranked where place <= places) for update skip locked
    )
    returning story_id, workspace_id, fresh_rank
  )
  select jsonb_agg(jsonb_build_object('storyId', story_id, 'workspaceId', workspace_id) order by fresh_rank desc, story_id)
  into jobs from chosen;
  perform private.enqueue_jobs('read_story', coalesce(jobs, '[]'));
end $$;

create function private.want_readings(story_ids uuid[]) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  if not private.models_are_on('extraction') then return; end if;
  insert into private.story_readings (story_id, workspace_id, wanted_at)
  select id, workspace_id, now() from public.stories where id = any (story_ids) and merged_into is null order by id
  on conflict (story_id) do update set wanted_at = excluded.wanted_at;
end $$;

create function private.want_recent_readings() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.want_readings(array(
    select id from public.stories
    where updated_at > now() - make_interval(hours => private.whole_setting('story_window_hours'))
    order by fresh_rank desc limit 20000
  ));
  perform private.queue_best_stories();
  return null;
end $$;

create trigger want_recent_readings after update on public.settings
for each row when (private.turns_models_on(old, new)) execute function private.want_recent_readings();

create function public.read_story(story_id uuid, max_articles integer, max_length integer) returns json
language sql stable set search_path = '' set enable_seqscan = off set jit = off as $$
  with best as (
    select article_id, tier, published_at,
      report_key is null or row_number() over (partition by report_key order by article_id) = 1 as is_original
    from public.story_articles member where member.story_id = read_story.story_id
  )
  select json_build_object(
    'language', language,
    'schema', public.get_fact_schema(topic_category_id),
    'details', details,
    'overruled', private.overruled_quotes(story.id),
    'isFirstReading', reading_count = 0,
    'lastArticleId', (select max(article_id) from best),
    'articles', (
      select coalesce(json_agg(unread), '[]')
      from (
        select article_id as id, revision, left(body, max_length) as body, length(body) > max_length as "isCut"
        from best cross join lateral (select revision, body from public.article_texts where article_id = best.article_id limit 1) text
        where is_original and article_id > read_through or revision > 1
        order by article_id <= read_through, tier, published_at, article_id
        limit max_articles
      ) unread
    ),
    'known', (
      select coalesce(json_agg(known), '[]')
      from (
        select statement, array(select distinct quote from public.fact_evidence where fact_record_id = fact.id limit 20) as quotes
        from public.fact_records fact
        where fact.story_id = story.id and (method = 'model' or validation_method = 'editor') and private.precedence_of(fact) is not null
        order by created_at desc, statement limit 100
      ) known
    )
  )
  from public.stories story join private.story_readings reading on reading.story_id = story.id
  where story.id = read_story.story_id and merged_into is null
$$;
comment on function public.read_story is
  'What a model needs to read a story: its best unread or edited articles, less reprints, and what is known of it already.';

create function public.commit_story_reading(
  lease jsonb, claims jsonb, last_article_id bigint default null, details integer[] default null
) returns jsonb
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  read_id constant uuid := (select (payload ->> 'storyId')::uuid from private.settle_jobs('read_story', jsonb_build_array(lease)));
  held_ids constant uuid[] := private.hold_stories(array[read_id]);
  story public.stories;
  quoted private.quoted_claim[];
  new_ids uuid[];
begin
  select * into story from public.stories where id = held_ids[1];

  -- The text may have been edited while the model read it.
  quoted := array(
    select (
      jsonb_populate_record(null::private.claim, given || jsonb_build_object(
        'workspace_id', story.workspace_id, 'story_id', story.id, 'language', story.language,
        'topic_category_id', private.topic_of_fact(story.topic_category_id, given ->> 'statement'),
        'source_type', 'news_extraction', 'method', 'model', 'is_published', true
      )),
      article_id, revision, given ->> 'quote', strpos(body, given ->> 'quote') - 1
    )::private.quoted_claim
    from jsonb_array_elements(claims) given
    left join lateral (
      select * from public.story_articles join public.article_texts using (article_id)
      where article_id = (given ->> 'articleId')::bigint and story_id = story.id and strpos(body, given ->> 'quote') > 0
        and (revision = (given ->> 'revision')::integer or private.is_whole_sentences(body, given ->> 'quote'))
      limit 1
    ) text on true
    where story.id is not null and (article_id is not null or given ->> 'status' = 'rejected')
  );

  -- A sentence that the model kept as it stood is the rule's fact, which gains its fields.
  update public.fact_records fact
  set subject = (claim).subject, fields = (claim).fields, figures = (claim).figures, updated_at = now()
  from unnest(quoted)
  where (fact.story_id, fact.fingerprint) = (story.id, (claim).fingerprint) and fact.validation_method = 'verbatim'
    and fact.subject is null and (claim).subject is not null;
  new_ids := private.store_quoted_claims(quoted);

  update private.story_readings reading
  set read_through = greatest(read_through, last_article_id),
      details = array(select distinct unnest(reading.details || commit_story_reading.details)),
      reading_count = reading_count + (commit_story_reading.details is not null)::integer,
      read_at = case when commit_story_reading.details is null then read_at else now() end
  where story_id = read_id;
  perform private.queue_best_stories();

  return (
    select jsonb_build_object(
      'factsByModel', count(*) filter (where status <> 'rejected'), 'factsRejected', count(*) filter (where status = 'rejected')
    )
    from public.fact_records where id = any (new_ids)
  );
end $$;
comment on function public.commit_story_reading is
  'Finishes the job if its lease holds, and stores each judged claim whose quote it finds. Null details: no model was asked.';

alter table private.story_readings enable row level security;

revoke all on private.story_readings from public, anon, authenticated, service_role;
revoke all on function
  private.queue_best_stories, private.want_readings, private.want_recent_readings, public.read_story, public.commit_story_reading
  from public, anon, authenticated, service_role;

grant select, insert, update, delete on private.story_readings to service_role;
grant execute on function
  private.queue_best_stories, private.want_readings, public.read_story, public.commit_story_reading
  to service_role;
