-- Jobs that need a model: how many run at once, and how they wait and resume.
--
-- Every such job's payload has a workspaceId and, in seeding, a seedJobId. These say whose money it spends.

create table private.model_runs (
  id bigint generated always as identity primary key,
  slots integer not null,
  leased_until timestamptz not null default now() + interval '90 seconds'
);
comment on table private.model_runs is 'Workers that are calling models, each with its part of model_concurrency.';

-- The answers to more calls than this, arriving together, could use up what is left of a worker's CPU.
create function private.slots_per_run() returns integer language sql immutable set search_path = '' as $$ select 16 $$;

create function private.free_model_slots() returns integer
language sql stable set search_path = '' as $$
  select greatest(0, private.whole_setting('model_concurrency') - coalesce(sum(slots), 0))
  from private.model_runs where leased_until > now()
$$;

create function private.model_runs() returns integer
language sql stable security definer set search_path = '' as $$
  select count(*) from private.model_runs where leased_until > now()
$$;

create function private.wanted_model_runs(ready_jobs bigint) returns integer
language sql stable security definer set search_path = '' as $$
  select ceil(least(ready_jobs, private.free_model_slots())::numeric / private.slots_per_run()) * private.models_are_on()::integer
$$;

create function private.has_ready_job(kind text) returns boolean
language plpgsql set search_path = '' as $$
declare
  answer boolean;
begin
  execute format('select exists (select from pgmq.%I where vt <= clock_timestamp())', 'q_' || kind) into answer;
  return answer;
end $$;

-- A hold only stops workers being woken. One that is awake tries for itself, since it may have a key that the last lacked.
create function private.begin_model_run() returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  run private.model_runs;
begin
  if not private.models_are_on()
    or not exists (select from private.job_kinds where needs_model and private.has_ready_job(kind)) then
    return null;
  end if;

  perform pg_advisory_xact_lock(hashtext('factloom.model_runs'));
  delete from private.model_runs where leased_until <= now();
  insert into private.model_runs (slots)
  select least(free, private.slots_per_run()) from private.free_model_slots() free where free > 0
  returning * into run;
  if not found then return null; end if;
  return jsonb_build_object('id', run.id, 'slots', run.slots, 'kinds', array(select kind from private.job_kinds where needs_model));
end $$;

create function public.begin_model_run() returns jsonb
language sql set search_path = '' as $$ select private.begin_model_run() $$;
comment on function public.begin_model_run is 'Leases { id, slots } for the model kinds, or gives null if none is needed or free.';

create function private.end_model_run(run_id bigint) returns void
language sql security definer set search_path = '' as $$ delete from private.model_runs where id = run_id $$;

create function public.end_model_run(run_id bigint) returns void
language sql set search_path = '' as $$ select private.end_model_run(run_id) $$;
comment on function public.end_model_run is 'Hands back the slots of a run.';

create function private.claim_model_jobs(kinds jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  wanted record;
  jobs jsonb;
begin
  for wanted in select * from jsonb_to_recordset(kinds) given (name text, "batchSize" integer) loop
    continue when not private.has_ready_job(wanted.name);
    jobs := private.claim_jobs(wanted.name, wanted."batchSize");
    continue when jobs = '[]';
    delete from private.job_holds where kind = wanted.name;
    return jsonb_build_object('kind', wanted.name, 'jobs', jobs);
  end loop;
  return null;
end $$;

create function public.claim_model_jobs(kinds jsonb) returns jsonb
language sql set search_path = '' as $$ select private.claim_model_jobs(kinds) $$;
comment on function public.claim_model_jobs is
  'Takes [{ name, batchSize }] and leases { kind, jobs } from the first that has any, or gives null.';

create function private.hold_jobs(kinds text[], reason text, seconds double precision) returns void
language sql security definer set search_path = '' as $$
  insert into private.job_holds (kind, reason, held_until)
  select kind, reason, clock_timestamp() + make_interval(secs => seconds) from unnest(kinds) kind
  on conflict (kind) do update set reason = excluded.reason, held_until = excluded.held_until
$$;

create function public.hold_jobs(kinds text[], reason text, seconds double precision) returns void
language sql set search_path = '' as $$ select private.hold_jobs(kinds, reason, seconds) $$;
comment on function public.hold_jobs is 'Wakes no worker for these kinds of job for a while.';

-- Spares each of an owner's other jobs from being claimed only to be refused. They keep their order and their attempts.
create function private.park_jobs(kind text, owner jsonb, reason text, seconds double precision) returns void
language plpgsql security definer set search_path = '' as $$
begin
  execute format(
    $sql$
      update pgmq.%1$I
      set vt = clock_timestamp() + make_interval(secs => $3), message = message || jsonb_build_object('waitingFor', $2)
      where msg_id in (
        select msg_id from pgmq.%1$I
        where vt <= clock_timestamp() and read_ct = 0
          and message #>> '{payload, workspaceId}' is not distinct from $1 ->> 'workspaceId'
          and message #>> '{payload, seedJobId}' is not distinct from $1 ->> 'seedJobId'
        limit 50000 for update skip locked
      )
    $sql$,
    'q_' || (private.job_policy(kind)).kind
  ) using owner, reason, seconds;
end $$;

create function public.park_jobs(kind text, owner jsonb, reason text, seconds double precision) returns void
language sql set search_path = '' as $$ select private.park_jobs(kind, owner, reason, seconds) $$;
comment on function public.park_jobs is 'Delays the ready jobs of one { workspaceId, seedJobId } whose money has run out.';

-- What the limit on rows leaves parked still resumes at midnight.
create function private.unpark_jobs() returns void
language plpgsql set search_path = '' as $$
declare
  queue text;
begin
  for queue in select 'q_' || kind from private.job_kinds where needs_model loop
    execute format(
      $sql$
        update pgmq.%1$I set vt = clock_timestamp(), message = message - 'waitingFor'
        where msg_id in (
          select msg_id from pgmq.%1$I where vt > clock_timestamp() and read_ct = 0 and message ? 'waitingFor'
          order by msg_id limit 100000
        )
      $sql$,
      queue
    );
  end loop;
end $$;

create function private.end_model_pauses() returns void
language sql security definer set search_path = '' as $$
  delete from public.model_pauses where true;
  delete from private.job_holds where true;
$$;

create function public.end_model_pauses() returns void
language sql set search_path = '' as $$ select private.end_model_pauses() $$;
comment on function public.end_model_pauses is 'Lets every key be tried again at once.';

create function private.resume_model_work() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if tg_table_name <> 'seed_budgets' then perform private.end_model_pauses(); end if;
  perform private.unpark_jobs();
  return null;
end $$;

create trigger resume_model_work after update on public.settings
for each row when (new.key like 'model\_%' and new.value <> old.value) execute function private.resume_model_work();
create trigger resume_model_work after insert or update on public.model_prices
for each statement execute function private.resume_model_work();
create trigger resume_model_work after update or delete on private.seed_budgets
for each row execute function private.resume_model_work();

alter table private.model_runs enable row level security;

revoke all on private.model_runs, private.model_runs_id_seq from public, anon, authenticated, service_role;
revoke all on function
  private.slots_per_run, private.free_model_slots, private.model_runs, private.wanted_model_runs, private.has_ready_job,
  private.begin_model_run, private.end_model_run, private.claim_model_jobs, private.hold_jobs, private.park_jobs,
  private.unpark_jobs, private.end_model_pauses, private.resume_model_work,
  public.begin_model_run, public.end_model_run, public.claim_model_jobs, public.hold_jobs, public.park_jobs,
  public.end_model_pauses
  from public, anon, authenticated, service_role;

grant execute on function
  private.model_runs, private.wanted_model_runs, private.begin_model_run, private.end_model_run, private.claim_model_jobs,
  private.hold_jobs, private.park_jobs, private.end_model_pauses,
  public.begin_model_run, public.end_model_run, public.claim_model_jobs, public.hold_jobs, public.park_jobs,
  public.end_model_pauses
  to service_role;
