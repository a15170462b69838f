-- One-off jobs, on one pgmq queue per kind.
--
-- A message is { payload, attempts }. pgmq counts the deliveries of this message in read_ct, and attempts carries
-- those of the messages that it replaced. A lease is the pair (msg_id, read_ct): whoever commits a job's result first
-- calls private.settle_jobs, and keeps only the jobs that it returns.

create table private.job_kinds (
  kind text primary key,
  description text not null,
  needs_model boolean not null,
  lease_seconds integer not null default 90,
  max_attempts integer not null default 3,
  first_retry_seconds integer not null default 30
);
comment on table private.job_kinds is 'The kinds of job, each with a pgmq queue of the same name.';

create table private.job_holds (
  kind text primary key references private.job_kinds,
  reason text not null,
  held_until timestamptz not null
);
comment on table private.job_holds is 'Kinds of job that cannot run just now, and for which no worker is woken.';

create table public.dead_letters (
  id bigint generated always as identity primary key,
  kind text not null references private.job_kinds,
  payload jsonb not null,
  attempts integer not null,
  error text not null,
  failed_at timestamptz not null default now()
);
comment on table public.dead_letters is 'Jobs that used up their attempts. retry_dead_letters() queues them again.';
create index on public.dead_letters (kind);

create function private.add_job_kind(kind text, description text, needs_model boolean default false) returns void
language sql set search_path = '' as $$
  insert into private.job_kinds (kind, description, needs_model) values (kind, description, needs_model);
  select pgmq.create(kind);
$$;

create function private.job_policy(kind text) returns private.job_kinds
language plpgsql stable set search_path = '' as $$
declare
  policy private.job_kinds;
begin
  select * into policy from private.job_kinds where job_kinds.kind = job_policy.kind;
  if not found then
    raise exception 'There is no job kind "%".', kind using errcode = 'invalid_parameter_value';
  end if;
  return policy;
end $$;

create function private.enqueue_jobs(kind text, payloads jsonb) returns integer
language sql security definer set search_path = '' as $$
  select count(*)::integer
  from pgmq.send_batch(
    (private.job_policy(kind)).kind,
    array(select jsonb_build_object('payload', payload, 'attempts', 0) from jsonb_array_elements(payloads) payload)
  )
  -- pgmq refuses an empty batch.
  where payloads <> '[]'
$$;

-- Deletes the messages whose lease still holds. pgmq.delete() would let a worker whose lease had expired through.
create function private.settle_jobs(kind text, leases jsonb)
returns table (lease jsonb, payload jsonb, attempts integer)
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  for lease, payload, attempts in execute format(
    $sql$
      delete from pgmq.%I job
      using jsonb_array_elements($1) lease
      where job.msg_id = any (array(select (value ->> 'id')::bigint from jsonb_array_elements($1)))
        and job.msg_id = (lease ->> 'id')::bigint
        and job.read_ct = (lease ->> 'delivery')::integer
      returning lease.value, job.message -> 'payload', coalesce((job.message ->> 'attempts')::integer, 0) + job.read_ct
    $sql$,
    'q_' || (private.job_policy(kind)).kind
  ) using leases loop
    return next;
  end loop;
end $$;

-- A job that was tried before may be what killed its worker, so it is handed out alone. The batch is therefore the
-- run of fresh jobs at the head of the queue, or else one job.
create function private.next_batch_size(kind text, max_count integer) returns integer
language plpgsql set search_path = '' as $$
declare
  batch_size integer;
begin
  execute format(
    $sql$
      select greatest(1, coalesce(min(place) filter (where was_tried) - 1, $1))
      from (
        select row_number() over (order by msg_id) as place, read_ct > 0 or message -> 'attempts' > '0' as was_tried
        from pgmq.%I where vt <= clock_timestamp() order by msg_id limit $1
      ) head
    $sql$,
    'q_' || kind
  ) into batch_size using max_count;
  return batch_size;
end $$;

create function private.claim_jobs(kind text, max_count integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  policy constant private.job_kinds := private.job_policy(kind);
  claimed jsonb;
  exhausted jsonb;
begin
  perform pg_advisory_xact_lock(hashtext('factloom.claim_jobs'), hashtext(kind));
  loop
    select
      coalesce(jsonb_agg(job) filter (where attempt <= policy.max_attempts), '[]'),
      jsonb_agg(job) filter (where attempt > policy.max_attempts)
    into claimed, exhausted
    from (
      select
        jsonb_build_object('id', msg_id, 'delivery', read_ct, 'payload', message -> 'payload') as job,
        coalesce((message ->> 'attempts')::integer, 0) + read_ct as attempt
      from pgmq.read(kind, policy.lease_seconds, private.next_batch_size(kind, max_count))
    ) delivered;

    exit when exhausted is null;
    insert into public.dead_letters (kind, payload, attempts, error)
    select policy.kind, payload, attempts - 1, 'The worker stopped before it finished this job.'
    from private.settle_jobs(kind, exhausted);
    exit when claimed <> '[]';
  end loop;
  return claimed;
end $$;

create function private.fail_jobs(kind text, failures jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  policy constant private.job_kinds := private.job_policy(kind);
  job record;
begin
  for job in select * from private.settle_jobs(kind, failures) loop
    if job.attempts >= policy.max_attempts then
      insert into public.dead_letters (kind, payload, attempts, error)
      values (policy.kind, coalesce(job.payload, 'null'), job.attempts, job.lease ->> 'error');
    else
      perform pgmq.send(
        kind,
        jsonb_build_object('payload', job.payload, 'attempts', job.attempts),
        (policy.first_retry_seconds * 4 ^ (job.attempts - 1))::integer
      );
    end if;
  end loop;
end $$;

create function private.defer_jobs(kind text, leases jsonb, delay_seconds integer) returns integer
language sql security definer set search_path = '' as $$
  select count(*)::integer
  from (
    select array_agg(jsonb_build_object('payload', payload, 'attempts', attempts - 1)) as messages
    from private.settle_jobs(kind, leases)
    having count(*) > 0
  ) held
  cross join pgmq.send_batch(kind, messages, delay_seconds)
$$;

create function private.queue_depths()
returns table (
  kind text, needs_model boolean, ready bigint, running bigint, delayed bigint, waiting_for text, resumes_at timestamptz
)
language plpgsql security definer set search_path = '' as $$
declare
  hold private.job_holds;
begin
  perform private.require_operator('super_admin', 'editor', 'ops');
  for kind, needs_model in select job_kinds.kind, job_kinds.needs_model from private.job_kinds order by 1 loop
    execute format(
      $sql$
        select
          count(*) filter (where vt <= clock_timestamp()),
          count(*) filter (where vt > clock_timestamp() and read_ct > 0),
          count(*) filter (where vt > clock_timestamp() and read_ct = 0),
          min(message ->> 'waitingFor') filter (where vt > clock_timestamp() and read_ct = 0),
          min(vt) filter (where vt > clock_timestamp() and read_ct = 0)
        from pgmq.%I
      $sql$,
      'q_' || kind
    ) into ready, running, delayed, waiting_for, resumes_at;

    select * into hold from private.job_holds
    where job_holds.kind = queue_depths.kind and held_until > clock_timestamp() and ready > 0;
    if found then
      select 0, delayed + ready, hold.reason, hold.held_until into ready, delayed, waiting_for, resumes_at;
    end if;
    return next;
  end loop;
end $$;

create view public.queue_depths with (security_invoker = true) as select * from private.queue_depths();
comment on view public.queue_depths is 'Jobs of each kind: ready to run, running, and delayed, with what they wait for.';

create function public.enqueue_jobs(kind text, payloads jsonb) returns integer
language sql set search_path = '' as $$ select private.enqueue_jobs(kind, payloads) $$;
comment on function public.enqueue_jobs is 'Queues one job for each element of payloads, in one statement.';

create function public.claim_jobs(kind text, max_count integer) returns jsonb
language sql set search_path = '' as $$ select private.claim_jobs(kind, max_count) $$;
comment on function public.claim_jobs is 'Leases ready jobs as [{ id, delivery, payload }]. Each claim is an attempt.';

create function public.fail_jobs(kind text, failures jsonb) returns void
language sql set search_path = '' as $$ select private.fail_jobs(kind, failures) $$;
comment on function public.fail_jobs is 'Takes [{ id, delivery, error }]. Each is tried later or becomes a dead letter.';

create function public.defer_jobs(kind text, leases jsonb, delay_seconds integer default 0) returns integer
language sql set search_path = '' as $$ select private.defer_jobs(kind, leases, delay_seconds) $$;
comment on function public.defer_jobs is 'Takes [{ id, delivery }] and hands the jobs back at no cost of an attempt.';

create function private.retry_dead_letters(ids bigint[]) returns integer
language sql security definer set search_path = '' as $$
  select private.require_operator('super_admin', 'ops');
  with revived as (
    delete from public.dead_letters where ids is null or id = any (ids) returning kind, payload
  )
  select coalesce(sum(private.enqueue_jobs(kind, payloads)), 0)::integer
  from (select kind, jsonb_agg(payload) as payloads from revived group by kind) by_kind;
$$;

create function public.retry_dead_letters(ids bigint[] default null) returns integer
language sql set search_path = '' as $$ select private.retry_dead_letters(ids) $$;
comment on function public.retry_dead_letters is
  'Queues the given dead letters, or all, with fresh attempts. For super_admin and ops.';

alter table private.job_kinds enable row level security;
alter table private.job_holds enable row level security;
alter table public.dead_letters enable row level security;

create policy operators_read on public.dead_letters for select to authenticated
using ((select private.operator_role()) is not null);

revoke all on private.job_kinds, private.job_holds, public.dead_letters, public.dead_letters_id_seq, public.queue_depths
  from public, anon, authenticated, service_role;
revoke all on function
  private.add_job_kind, private.job_policy, private.next_batch_size, private.enqueue_jobs, private.settle_jobs,
  private.claim_jobs, private.fail_jobs, private.defer_jobs, private.queue_depths, private.retry_dead_letters,
  public.enqueue_jobs, public.claim_jobs, public.fail_jobs, public.defer_jobs, public.retry_dead_letters
  from public, anon, authenticated, service_role;

grant select on public.dead_letters to authenticated;
grant select, delete on public.dead_letters to service_role;
grant select on public.queue_depths to authenticated, service_role;
grant execute on function
  private.enqueue_jobs, private.settle_jobs, private.claim_jobs, private.fail_jobs, private.defer_jobs,
  public.enqueue_jobs, public.claim_jobs, public.fail_jobs, public.defer_jobs
  to service_role;
grant execute on function private.queue_depths, private.retry_dead_letters, public.retry_dead_letters
  to authenticated, service_role;
