-- Serving challenges without their answers.

-- Read when a quiz is served, since a story's topic changes as its articles arrive.
create function private.sensitive_topics() returns uuid[]
language plpgsql stable set search_path = '' as $$
begin
  return array(
    select topic.id from public.topic_categories topic left join public.topic_categories parent on parent.id = topic.parent_id
    where topic.slug in ('conflict', 'disasters', 'terrorism') or parent.slug in ('disasters', 'terrorism')
  );
end $$;

-- Deals from these facts, one challenge from each story or entry.
--
-- A challenge arrives at as_of, or later if it was not public by then. Earlier arrivals are dealt first, so nothing
-- that comes later can displace one.
create function private.deal_quiz(fact_ids uuid[], seed text, as_of timestamptz, styles text[], size integer) returns jsonb
language sql stable set search_path = '' set enable_seqscan = off set jit = off as $$
  with candidates as (
    select distinct on (coalesce(story_id, seed_entry_id, fact.id)) challenge.*, topic_category_id, language
    from unnest(fact_ids) candidate (id)
    cross join lateral (
      select * from public.fact_records where id = candidate.id and status = 'validated' and is_published limit 1
    ) fact
    cross join lateral (
      select
        id, style, question, options, correct_answer, md5(seed || id) as draw, md5(seed || fact.id) as fact_draw,
        greatest(as_of, created_at, (select public_since from private.quiz_pool where fact_record_id = fact.id)) as arrival
      from private.playable_challenges
      where fact_record_id = fact.id and replaced_at > as_of and (styles is null or style = any (styles))
      order by arrival, draw
      limit 1
    ) challenge
    order by coalesce(story_id, seed_entry_id, fact.id), arrival, fact_draw
  )
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'style', style, 'question', question, 'options', options, 'language', language,
    -- A sheet may be filed under the very thing that it asks.
    'topic', (
      select slug from public.topic_categories
      where id = topic_category_id and private.category_key(correct_answer) not in (private.category_key(slug), private.category_key(name))
    )
  ) order by arrival, fact_draw), '[]')
  from (select * from candidates order by arrival, fact_draw limit size) dealt
$$;

-- The seed picks a point on a ring of the facts that were public at as_of, and the quiz is dealt from those that
-- follow it. Only if they are too few does it take in later facts, the earliest first, and by the seed among
-- those that were published together.
create function private.get_quiz(
  seed text, as_of timestamptz, topic text, language text, days integer, styles text[], dataset bigint, workspace uuid,
  include_sensitive boolean, max_count integer
) returns jsonb
language plpgsql security definer set search_path = '' set jit = off as $$
declare
  size constant integer := least(greatest(max_count, 1), 100);
  wanted_count constant integer := 100 + 5 * size;
  topic_ids constant uuid[] := private.topic_filter(topic);
  unknown_style constant text := (select style from unnest(styles) style where style <> all (private.challenge_styles()) limit 1);
  scope constant text := case when workspace is null then 'workspace_id is null' else $sql$
    fact_record_id in (
      select fact_record_id from private.quiz_pool where workspace_id = $3
      union all
      select id from private.workspace_stories scope join public.fact_records fact using (story_id)
      where scope.workspace_id = $3 and fact.workspace_id is null
    )
  $sql$ end;
  walk text;
  found_ids uuid[];
  fact_ids uuid[] := array[]::uuid[];
begin
  perform private.require_reader(workspace);
  if length(seed) > 200 or cardinality(styles) > 6 or days not between 1 and 36500 then
    raise exception 'A seed has at most 200 characters, there are 6 styles, and days is from 1 to 36,500.'
      using errcode = 'invalid_parameter_value';
  end if;
  if unknown_style is not null then
    raise exception 'There is no style "%".', left(unknown_style, 100) using errcode = 'invalid_parameter_value';
  end if;
  as_of := least(coalesce(as_of, case when seed is not null then date_trunc('day', now(), 'UTC') end), now());
  seed := coalesce(seed, gen_random_uuid()::text);
  styles := nullif(styles, '{}');

  foreach walk in array array[
    'public_since <= $1 and place >= $2 order by place',
    'public_since <= $1 and place < $2 order by place',
    'public_since > $1 order by public_since, place # $2'
  ] loop
    -- What no index covers is looked for among 8,000 facts at most.
    execute format(
      $sql$
        select array(
          select fact_record_id
          from (
            select * from private.quiz_pool
            where %s
              and ($4 is null or topic_category_id = any ($4)) and ($5 is null or language = $5)
              and ($6 is null or happened_at >= $6) and ($7 is null or dataset_id = $7) and %s
            limit 8000
          ) pool
          where ($8 is null or styles && $8) and ($9 or not is_sensitive and (topic_category_id = any ($11)) is not true)
          limit $10
        )
      $sql$,
      scope, walk
    ) into found_ids using
      as_of, hashtext(seed) & 2147483647, workspace, topic_ids, private.primary_language(language),
      date_trunc('day', as_of, 'UTC') - days * interval '24 hours', dataset, styles, include_sensitive,
      wanted_count, private.sensitive_topics();
    fact_ids := fact_ids || found_ids;
    exit when cardinality(fact_ids) >= wanted_count;
  end loop;

  return jsonb_build_object('asOf', as_of, 'questions', private.deal_quiz(fact_ids, seed, as_of, styles, size));
end $$;

create function public.get_quiz(
  seed text default null, as_of timestamptz default null, topic text default null, language text default null,
  days integer default null, styles text[] default null, dataset bigint default null, workspace uuid default null,
  include_sensitive boolean default false, max_count integer default 10
) returns jsonb
language sql set search_path = '' as $$
  select private.get_quiz(seed, as_of, topic, language, days, styles, dataset, workspace, include_sensitive, max_count)
$$;
comment on function public.get_quiz is
  'Up to 100 questions without their answers, as { asOf, questions }. One seed gives one quiz all day, in UTC.';

revoke all on function private.sensitive_topics, private.deal_quiz, private.get_quiz, public.get_quiz
  from public, anon, authenticated, service_role;
grant execute on function private.get_quiz, public.get_quiz to anon, authenticated, service_role;
