-- The worker's side of synthesis: take the best story, commit a draft, and have a second model check what rules could not.

-- When the cap allows fewer stories than come in, the least of them would otherwise wait for ever.
create function private.forget_stale_syntheses(workspace text) returns void
language sql set search_path = '' set jit = off as $$
  with forgotten as (
    update public.story_syntheses set due_at = null
    where story_id = any (array(
      select story_id from public.story_syntheses
      where due_at < now() - make_interval(hours => (select private.whole_setting('story_window_hours')))
        and coalesce(workspace_id::text, '') = workspace
      limit 10000 for update skip locked
    ))
    returning story_id
  )
  delete from pgmq.q_synthesise_story
  where msg_id = any (array(
    select msg_id from pgmq.q_synthesise_story
    where vt <= clock_timestamp() and not message -> 'payload' ? 'storyId'
      and coalesce(message #>> '{payload, workspaceId}', '') = workspace
    limit (select count(*) from forgotten) for update skip locked
  ))
$$;

-- The story is written into the job, which then keeps it through any deferral, retry or dead letter.
create function private.story_of_job(lease jsonb) returns uuid
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  payload jsonb;
  workspace text;
  best_id uuid;
begin
  perform pg_advisory_xact_lock(hashtext('factloom.story_of_job'));
  select message -> 'payload' into payload from pgmq.q_synthesise_story
  where msg_id = (lease ->> 'id')::bigint and read_ct = (lease ->> 'delivery')::integer for update;
  if not found or payload ? 'storyId' then return (payload ->> 'storyId')::uuid; end if;

  workspace := coalesce(payload ->> 'workspaceId', '');
  perform private.forget_stale_syntheses(workspace);
  update public.story_syntheses set due_at = null
  where story_id = (
    select story_id from public.story_syntheses
    where coalesce(workspace_id::text, '') = workspace and due_at <= clock_timestamp()
    order by rank desc limit 1 for update
  )
  returning story_id into best_id;

  update pgmq.q_synthesise_story set message = jsonb_set(message, '{payload, storyId}', to_jsonb(best_id))
  where msg_id = (lease ->> 'id')::bigint and best_id is not null;
  return best_id;
end $$;

-- Reprints are left out, each publisher is heard before any is heard twice, and within a tier the latest knows most.
create function private.take_story_to_synthesise(lease jsonb, max_articles integer, max_length integer) returns json
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  taken_id constant uuid := private.story_of_job(lease);
begin
  return (
    with reports as (
      select distinct on (coalesce(report_key::text, 'article ' || article_id)) article_id, tier, published_at,
        (select publisher from public.articles where id = article_id and pruned_at is null)
      from public.story_articles where story_id = taken_id
      order by coalesce(report_key::text, 'article ' || article_id), tier, published_at, article_id
    ),
    best as (
      select * from reports where publisher is not null
      order by row_number() over (partition by publisher order by tier, published_at desc, article_id), tier, published_at desc, article_id
      limit max_articles
    )
    select json_build_object('language', language, 'details', details, 'overruled', private.overruled_quotes(id), 'articles', (
      select coalesce(json_agg(json_build_object(
        'id', article_id, 'revision', revision, 'body', left(body, max_length), 'isCut', length(body) > max_length
      ) order by tier, published_at desc, article_id), '[]')
      from best join public.article_texts using (article_id)
    ))
    from public.stories join public.story_syntheses on story_id = id
    where id = taken_id and merged_into is null
  );
end $$;

create function public.take_story_to_synthesise(lease jsonb, max_articles integer, max_length integer) returns json
language sql set search_path = '' as $$ select private.take_story_to_synthesise(lease, max_articles, max_length) $$;
comment on function public.take_story_to_synthesise is 'Gives a job the best waiting story, with its best articles in tier order, or null.';

create function private.articles_cited(draft jsonb) returns bigint[]
language sql immutable set search_path = '' as $$
  select array(select distinct id::bigint from jsonb_path_query(draft, '$[*].articles[*].id') id)
$$;

-- Publishes the story's draft, or puts its extractive summary back. The caller holds the story.
create function private.conclude_synthesis(concluded_id uuid, ending text) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  if ending = 'passed' then
    update public.stories
    set (title, summary, citations) = (
          select
            draft #>> '{0, text}',
            string_agg(sentence ->> 'text', ' ' order by place) filter (where place > 1),
            jsonb_agg(jsonb_build_object(
              'part', case place when 1 then 'title' else 'summary' end, 'text', sentence -> 'text', 'articles', (
                select jsonb_agg(jsonb_build_object('id', id, 'publisher', publisher, 'url', url) order by nth)
                from unnest(array(select cited::bigint from jsonb_path_query(sentence, '$.articles[*].id') cited))
                  with ordinality citation (id, nth)
                join public.articles using (id)
              )
            ) order by place)
          from jsonb_array_elements(draft) with ordinality sentences (sentence, place)
        ),
        method = 'model', updated_at = now()
    from public.story_syntheses
    where story_id = concluded_id and id = concluded_id;
  elsif exists (select from public.stories where id = concluded_id and method = 'model') then
    perform private.restore_extractive_summaries(array[concluded_id]);
  end if;

  update public.story_syntheses
  set outcome = ending, draft = null, cited_ids = case ending when 'passed' then private.articles_cited(draft) else '{}' end
  where story_id = concluded_id;
end $$;

create function private.count_syntheses(endings text[]) returns jsonb
language sql set search_path = '' as $$
  insert into public.synthesis_outcomes as counted (day, outcome, count)
  select private.utc_day(now()), ending, count(*) from unnest(endings) ending group by ending order by ending
  on conflict (day, outcome) do update set count = counted.count + excluded.count;

  select jsonb_build_object('syntheses', count(*) filter (where ending = 'passed'), 'failedSyntheses', count(*) filter (where ending <> 'passed'))
  from unnest(endings) ending;
$$;

create function private.commit_synthesis(lease jsonb, attempt jsonb) returns jsonb
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  job constant jsonb := (select payload from private.settle_jobs('synthesise_story', jsonb_build_array(lease)));
  written_id constant uuid := (job ->> 'storyId')::uuid;
  sentences constant jsonb := attempt -> 'draft';
  ending text := attempt ->> 'outcome';
begin
  if written_id is null or attempt is null then return '{}'::jsonb; end if;
  perform private.lock_stories(array[written_id]);

  -- An article may have been edited, erased or moved while the model wrote, or a fact retracted. It is then written again.
  if not private.overruled_quotes(written_id) <@ (attempt -> 'overruled') or exists (
    select from jsonb_path_query(sentences, '$[*].articles[*]') cited
    where not exists (
      select from public.story_articles join public.articles on id = article_id
      where id = (cited -> 'id')::bigint and revision = (cited -> 'revision')::integer and story_id = written_id and pruned_at is null
    )
  ) then
    perform private.want_syntheses(array[written_id]);
    return '{}'::jsonb;
  end if;

  update public.story_syntheses
  set attempt_count = attempt_count + 1, attempted_at = now(), draft = sentences, cited_ids = cited_ids || private.articles_cited(sentences),
      details = array(select distinct unnest(details || array(select jsonb_array_elements_text(attempt -> 'details')::integer)))
  where story_id = written_id;
  if not found then return '{}'::jsonb; end if;

  if ending = 'unsettled' and private.models_are_on('verification') then
    perform private.enqueue_jobs('check_synthesis', jsonb_build_array(job));
    return '{}'::jsonb;
  end if;
  perform private.conclude_synthesis(written_id, ending);
  return private.count_syntheses(array[ending]);
end $$;

create function public.commit_synthesis(lease jsonb, attempt jsonb default null) returns jsonb
language sql set search_path = '' as $$ select private.commit_synthesis(lease, attempt) $$;
comment on function public.commit_synthesis is
  'Finishes the job if its lease holds. Takes { outcome, details, overruled, draft? }, or nothing if the story had no news.';

create function private.commit_synthesis_checks(leases jsonb, verdicts jsonb) returns jsonb
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  story_ids constant uuid[] := array(select (payload ->> 'storyId')::uuid from private.settle_jobs('check_synthesis', leases));
  checked record;
  endings text[] := array[]::text[];
begin
  perform private.lock_stories(story_ids);
  -- A draft that has been dropped or replaced since it was read is not the one that was judged.
  for checked in
    select story_id, verdict.outcome
    from jsonb_to_recordset(verdicts) verdict ("storyId" uuid, attempt integer, outcome text)
    join public.story_syntheses on (story_id, attempt_count) = ("storyId", attempt)
    join public.stories on id = story_id
    where story_id = any (story_ids) and draft is not null and merged_into is null
  loop
    perform private.conclude_synthesis(checked.story_id, checked.outcome);
    endings := endings || checked.outcome;
  end loop;
  return private.count_syntheses(endings);
end $$;

create function public.commit_synthesis_checks(leases jsonb, verdicts jsonb) returns jsonb
language sql set search_path = '' as $$ select private.commit_synthesis_checks(leases, verdicts) $$;
comment on function public.commit_synthesis_checks is 'Finishes the jobs whose lease holds. Takes [{ storyId, attempt, outcome }].';

revoke all on function
  private.forget_stale_syntheses, private.story_of_job, private.take_story_to_synthesise, private.articles_cited,
  private.conclude_synthesis, private.count_syntheses, private.commit_synthesis, private.commit_synthesis_checks,
  public.take_story_to_synthesise, public.commit_synthesis, public.commit_synthesis_checks
  from public, anon, authenticated, service_role;

grant execute on function
  private.take_story_to_synthesise, private.commit_synthesis, private.commit_synthesis_checks,
  public.take_story_to_synthesise, public.commit_synthesis, public.commit_synthesis_checks
  to service_role;
