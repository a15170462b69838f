-- What only the console needs: counts over time, the last run of each schedule, and the text around a quote.

-- One pass over each table gives its total and its periods. Indexes on these times would slow every insert instead.
create function private.get_activity(days integer) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off set enable_sort = off set timezone = 'UTC' as $$
declare
  unit constant text := case when days <= 3 then 'hour' else 'day' end;
  step constant interval := ('1 ' || unit)::interval;
  periods timestamptz[];
begin
  perform private.require_operator('super_admin', 'editor', 'ops');
  if (days between 1 and 366) is not true then
    raise exception 'Give from 1 to 366 days.' using errcode = 'invalid_parameter_value';
  end if;
  periods := array(select generate_series(date_trunc(unit, now()) - make_interval(days => days) + step, now(), step));

  return (
    with articles as (
      select width_bucket(published_at, periods) as place, count(*) from public.articles group by 1
    ),
    stories as (
      select width_bucket(first_published_at, periods) as place, count(*) from public.stories where merged_into is null group by 1
    ),
    facts as (
      select
        width_bucket(created_at, periods) as place,
        count(*) filter (where status = 'validated') as count,
        count(*) filter (where status = 'disputed' and workspace_id is null) as disputed,
        count(*) filter (where status = 'validated' and not is_published and workspace_id is null) as drafts
      from public.fact_records group by 1
    )
    select jsonb_build_object(
      'unit', unit,
      'totals', jsonb_build_object(
        'articles', (select coalesce(sum(count), 0) from articles),
        'stories', (select coalesce(sum(count), 0) from stories),
        'facts', (select coalesce(sum(count), 0) from facts),
        'disputedFacts', (select coalesce(sum(disputed), 0) from facts),
        'drafts', (select coalesce(sum(drafts), 0) from facts)
      ),
      'periods', jsonb_agg(jsonb_build_object(
        'start', start, 'articles', coalesce(articles.count, 0), 'stories', coalesce(stories.count, 0), 'facts', coalesce(facts.count, 0)
      ) order by start),
      'spend', (
        select jsonb_agg(jsonb_build_object(
          'start', start, 'usd', (select coalesce(sum(cost_usd), 0) from public.model_spend where day = start::date)
        ) order by start)
        from generate_series(current_date - greatest(days, 7) + 1, current_date, interval '1 day') start
      )
    )
    from unnest(periods) with ordinality as period (start, place)
    left join articles using (place) left join stories using (place) left join facts using (place)
  );
end $$;

create function public.get_activity(days integer default 7) returns jsonb
language sql stable set search_path = '' as $$ select private.get_activity(days) $$;
comment on function public.get_activity is
  'Articles, stories and validated facts, in all and by hour (up to 3 days) or day in UTC, and spend by day. For operators.';

-- A schedule calls its function only when there is work, so the two have different last runs.
create function private.list_schedules() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_operator('super_admin', 'editor', 'ops');
  select coalesce(jsonb_agg(jsonb_build_object(
    'name', short_name, 'schedule', schedule, 'isActive', active,
    'lastRun', (
      select jsonb_build_object('at', start_time, 'status', status, 'error', case when status = 'failed' then return_message end)
      from cron.job_run_details where jobid = job.jobid and start_time is not null order by runid desc limit 1
    ),
    'lastFunctionRun', (
      select jsonb_build_object('at', started_at, 'status', status, 'error', error)
      from public.function_runs where function_name = short_name order by started_at desc limit 1
    )
  ) order by jobid), '[]')
  from cron.job job, substring(jobname from '^factloom-(.+)') short_name
  where short_name is not null;
$$;

create function public.list_schedules() returns jsonb
language sql stable set search_path = '' as $$ select private.list_schedules() $$;
comment on function public.list_schedules is 'Each schedule with its last run, and that of the function of its name. For operators.';

create function private.get_quote_context(fact_id uuid, article_id bigint) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_operator('super_admin', 'editor', 'ops');
  select jsonb_build_object(
    'before', substr(body, quote_start - 199, 200), 'after', substr(body, quote_end + 1, 200),
    'isCutBefore', quote_start > 200, 'isCutAfter', length(body) > quote_end + 200
  )
  from public.fact_evidence evidence
  join public.fact_records fact on fact.id = fact_record_id
  join public.article_texts stored on stored.article_id = evidence.article_id and revision = text_revision
  where fact_record_id = fact_id and evidence.article_id = get_quote_context.article_id
    and (fact.workspace_id is null or fact.workspace_id = any (private.visible_workspaces()));
$$;

create function public.get_quote_context(fact_id uuid, article_id bigint) returns jsonb
language sql stable set search_path = '' as $$ select private.get_quote_context(fact_id, article_id) $$;
comment on function public.get_quote_context is
  'The 200 characters on each side of a fact''s quote, or null once retention has taken the text. For operators.';

revoke all on function
  private.get_activity, private.list_schedules, private.get_quote_context,
  public.get_activity, public.list_schedules, public.get_quote_context
  from public, anon, authenticated, service_role;
grant execute on function
  private.get_activity, private.list_schedules, private.get_quote_context,
  public.get_activity, public.list_schedules, public.get_quote_context
  to authenticated, service_role;
