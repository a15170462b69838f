-- Waking the Edge Functions, and the record of what they did.
--
-- pg_net only queues a request, so a cron run succeeds whatever the function does. function_runs tells the truth.

create table public.function_runs (
  id bigint generated always as identity primary key,
  function_name text not null,
  status text not null default 'running',
  started_at timestamptz not null default now(),
  finished_at timestamptz,
  cpu_ms integer,
  report jsonb,
  error text,
  constraint status_is_known check (status in ('running', 'succeeded', 'failed', 'killed'))
);
comment on table public.function_runs is 'One row per invocation of ingest, worker or sync.';
comment on column public.function_runs.cpu_ms is 'The function''s own estimate, for its whole worker so far.';
create index on public.function_runs (started_at);
create index unfinished_runs on public.function_runs (function_name) where status = 'running';

create view public.backlog with (security_invoker = true) as
select
  (
    select count(*) from private.polled_sources
    where next_poll_at <= now() and (leased_until > now()) is not true and not (select private.ingestion_is_paused())
  ) as due_sources,
  (select count(*) from private.polled_sources where leased_until > now()) as leased_sources,
  (select count(*) from private.due_providers) as due_providers,
  (select count(*) from private.wanted_pages where not_before <= now() and (leased_until > now()) is not true) as due_pages,
  (select count(*) from private.wanted_pages where leased_until > now()) as leased_pages,
  (select count(*) from private.waiting_lanes where leased_until <= now()) as ready_lanes,
  (select count(*) from private.waiting_lanes where leased_until > now()) as leased_lanes,
  coalesce(sum(ready) filter (where not needs_model), 0)::bigint as ready_jobs,
  coalesce(sum(running), 0)::bigint as leased_jobs,
  private.wanted_model_runs(coalesce(sum(ready) filter (where needs_model), 0)::bigint) as wanted_model_runs,
  private.model_runs() as model_runs,
  count(*) filter (where waiting_for = 'rate_limited' and resumes_at < now() + interval '1 minute') as briefly_held_kinds
from public.queue_depths;
comment on view public.backlog is 'The work that could start now, and the work that some worker holds.';

-- The key arrives as an argument, and so stays out of the SQL text that Postgres logs.
create function private.connect_schedules(project_url text, secret_key text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  wanted record;
begin
  for wanted in select * from (values ('factloom_url', project_url), ('factloom_secret_key', secret_key)) given (name, value) loop
    perform vault.update_secret(id, wanted.value) from vault.secrets where name = wanted.name;
    if not found then perform vault.create_secret(wanted.value, wanted.name); end if;
  end loop;
end $$;

create function public.connect_schedules(project_url text, secret_key text) returns void
language sql set search_path = '' as $$ select private.connect_schedules(project_url, secret_key) $$;
comment on function public.connect_schedules is 'Stores in Vault where the schedules call the functions, and with which key.';

create function private.call_function(function_name text, body jsonb default '{}') returns bigint
language plpgsql set search_path = '' as $$
declare
  project_url constant text := (select decrypted_secret from vault.decrypted_secrets where name = 'factloom_url');
  secret_key constant text := (select decrypted_secret from vault.decrypted_secrets where name = 'factloom_secret_key');
begin
  if project_url is null or secret_key is null then
    raise exception 'Vault lacks factloom_url or factloom_secret_key, so the % function cannot be called.', function_name;
  end if;
  return net.http_post(
    url := rtrim(project_url, '/') || '/functions/v1/' || function_name,
    body := body,
    headers := jsonb_build_object('Content-Type', 'application/json', 'apikey', secret_key),
    timeout_milliseconds := 10000
  );
end $$;

-- Calls a function as many times as its backlog needs, less the runs under way. With nothing to do it calls nothing.
-- Runs that wait for models are counted apart, so that they never take the place of one that would place articles.
create function private.wake(function_name text, at_most integer default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  running constant integer := (
    select count(*) from public.function_runs run
    where run.function_name = wake.function_name and status = 'running' and started_at > now() - interval '90 seconds'
  );
  room constant integer := private.whole_setting('max_parallel_runs') - running;
  needed constant integer := (
    select case function_name
      when 'ingest' then least(ceil((due_sources + due_providers) / 200.0), room)
      else least(ready_lanes + ceil(ready_jobs / 2000.0) + ceil(due_pages / 40.0), room + model_runs) + wanted_model_runs
    end
    from public.backlog
  );
begin
  perform private.call_function(function_name) from generate_series(1, least(needed, at_most));
end $$;

create function private.wake_sync() returns bigint
language sql set search_path = '' as $$
  select private.call_function('sync', '{"onlyOverBundled": true}') from public.latest_catalog where origin = 'bundled'
$$;

create function public.begin_run(function_name text) returns bigint
language sql set search_path = '' as $$
  insert into public.function_runs (function_name) values (function_name) returning id
$$;
comment on function public.begin_run is 'Records that a function has started.';

create function public.finish_run(
  run_id bigint, cpu_ms integer, report jsonb default null, error text default null, wake text[] default '{}'
) returns void
language plpgsql set search_path = '' as $$
begin
  update public.function_runs
  set status = case when finish_run.error is null then 'succeeded' else 'failed' end, finished_at = now(),
      cpu_ms = finish_run.cpu_ms, report = finish_run.report, error = finish_run.error
  where id = run_id;

  begin
    perform private.wake(function_name, at_most => 1) from unnest(wake) function_name;
  exception when raise_exception then
    raise warning '%', sqlerrm;
  end;
end $$;
comment on function public.finish_run is 'Records how a run ended, and wakes the named functions if work waits for them.';

create function private.prune_logs() returns void
language plpgsql set search_path = '' as $$
declare
  cutoff constant timestamptz := now() - make_interval(days => private.whole_setting('log_retention_days'));
begin
  -- No worker lives past 400 s.
  update public.function_runs set status = 'killed' where status = 'running' and started_at < now() - interval '10 minutes';
  perform private.finish_model_call(id, '{"outcome": "lost"}', null)
  from public.ai_cost_log where outcome = 'pending' and created_at < now() - interval '10 minutes';
  delete from public.function_runs where started_at < cutoff;
  delete from public.unmapped_category_log where logged_at < cutoff;
  delete from cron.job_run_details
  where start_time < cutoff and jobid in (select jobid from cron.job where jobname like 'factloom-%');
end $$;

select cron.schedule('factloom-ingest', '* * * * *', $$select private.wake('ingest')$$);
select cron.schedule('factloom-worker', '* * * * *', $$select private.queue_best_stories(); select private.wake('worker')$$);
select cron.schedule('factloom-icons', '* * * * *', $$select private.wake_icons()$$);
select cron.schedule('factloom-sync', '7 * * * *', $$select private.wake_sync()$$);
select cron.schedule('factloom-prune', '37 * * * *', $$
  select private.prune_logs(), private.prune_changes(), private.prune_clustering_state(), private.prune_articles()
$$);

alter table public.function_runs enable row level security;

create policy operators_read on public.function_runs for select to authenticated
using ((select private.operator_role()) is not null);

revoke all on public.function_runs, public.function_runs_id_seq, public.backlog
  from public, anon, authenticated, service_role;
revoke all on function
  private.call_function, private.wake, private.wake_sync, private.prune_logs, public.begin_run, public.finish_run,
  private.connect_schedules, public.connect_schedules
  from public, anon, authenticated, service_role;

grant select on public.function_runs to authenticated;
grant select, insert, update on public.function_runs to service_role;
grant select on public.backlog to service_role;
grant execute on function
  private.wake, private.connect_schedules, public.connect_schedules, public.begin_run, public.finish_run
  to service_role;
