-- The seed_cleanup job: a model rewords weak facts, and a rewrite that says the same takes its original's place.

select private.add_job_kind('seed_cleanup', 'Have a model reword seeded facts that read poorly.', needs_model => true);
select private.add_job_kind('seed_rewrite_checks', 'Have a model judge rewrites that rules could not settle.', needs_model => true);

create table public.fact_rewrites (
  fact_record_id uuid primary key references public.fact_records on delete cascade,
  seed_job_id bigint not null references public.seed_jobs on delete cascade,
  original text not null,
  rewrite text,
  status text not null default 'queued',
  status_reason text,
  updated_at timestamptz not null default now(),
  constraint status_is_known check (status in ('queued', 'unchanged', 'pending', 'rejected', 'validated', 'applied'))
);
comment on table public.fact_rewrites is 'Each fact that cleanup has looked at, with its original wording.';
comment on column public.fact_rewrites.status is 'validated: a draft, since its fact is public. applied: the fact now says it.';
create index on public.fact_rewrites (seed_job_id);

-- A cell that made no sentence, a sentence that leans on another or does not name its subject, padding, or a fragment.
create function private.reads_poorly(statement text, subject text) returns boolean
language sql immutable set search_path = '' as $$
  select statement like '% – %: %' or length(statement) > 240 or statement !~ '[.。]["”’)]?$' or statement ~ '^[a-z]+ '
    or statement ~* '^(?:it|its|he|his|she|her|they|their|this|these)\M'
    or statement ~* '\m(?:interestingly|amazingly|famously|did you know|fun fact|it is worth noting)\M'
    or strpos(lower(statement), lower(substring(subject from '(\w+)\W*(?:\(.*)?$'))) = 0
$$;

create function private.clean_up_seeded_facts(request jsonb, dry_run boolean) returns jsonb
language plpgsql security definer set search_path = '' set jit = off as $$
declare
  workspace constant uuid := (request ->> 'workspaceId')::uuid;
  topic_ids uuid[];
  fact_ids uuid[];
  job public.seed_jobs;
begin
  perform private.require_editor(workspace);
  if not dry_run then perform private.require_model('cleanup'); end if;
  topic_ids := private.topic_filter(request ->> 'topic');
  fact_ids := array(
    select id from public.fact_records fact
    where seed_job_id is not null and status = 'validated' and validation_method is distinct from 'editor'
      and workspace_id is not distinct from workspace and (topic_ids is null or topic_category_id = any (topic_ids))
      and not fields ?& '{question, answer}' and (request -> 'all' = 'true' or private.reads_poorly(statement, subject))
      and not exists (select from public.fact_rewrites where fact_record_id = fact.id)
    limit coalesce((request ->> 'limit')::integer, 10000)
  );

  if not dry_run and fact_ids <> '{}' then
    job := private.add_seed_job('cleanup', request);
    insert into public.fact_rewrites (fact_record_id, seed_job_id, original)
    select id, job.id, statement from public.fact_records where id = any (fact_ids)
    on conflict do nothing;
    perform private.queue_seed_tasks(job, 'seed_cleanup', jsonb_agg(task))
    from (
      select jsonb_build_object('factIds', array_agg(id)) as task from unnest(fact_ids) with ordinality as chosen (id, place)
      group by (place - 1) / 20
    ) tasks;
  end if;
  return jsonb_build_object('jobId', job.id, 'units', cardinality(fact_ids));
end $$;

create function public.clean_up_seeded_facts(request jsonb default '{}', dry_run boolean default false) returns jsonb
language sql set search_path = '' set statement_timeout = '60s' as $$ select private.clean_up_seeded_facts(request, dry_run) $$;
comment on function public.clean_up_seeded_facts is
  'Starts a job for { workspaceId?, topic?, all?, limit?, budgetUsd?, tone? }. For super_admin and editor.';

create function public.read_fact_rewrites(job_id bigint, fact_ids uuid[]) returns jsonb
language sql stable set search_path = '' set enable_seqscan = off set jit = off as $$
  select jsonb_build_object('direction', direction, 'facts', (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', id, 'subject', subject, 'fields', fields, 'original', original, 'rewrite', rewrite
    ) order by original, id), '[]')
    from public.fact_rewrites review
    join public.fact_records fact on id = fact_record_id
    where id = any (fact_ids) and review.seed_job_id = job_id and fact.status = 'validated' and statement = original
  ))
  from private.direction_of(job_id) direction
  where direction is not null
$$;
comment on function public.read_fact_rewrites is 'Those of a cleanup''s facts that still stand, or null if it was rolled back.';

-- A fact that was edited or withdrawn meanwhile is left as it is.
create function private.apply_rewrites(fact_ids uuid[]) returns void
language sql set search_path = '' set enable_seqscan = off set jit = off as $$
  with reworded as (
    update public.fact_records fact set statement = rewrite, updated_at = now()
    from public.fact_rewrites review
    where id = any (fact_ids) and fact_record_id = id and review.status = 'validated' and fact.status = 'validated'
      and statement = original
    returning id
  )
  update public.fact_rewrites
  set status = case when fact_record_id in (select id from reworded) then 'applied' else 'unchanged' end
  where fact_record_id = any (fact_ids) and status = 'validated'
$$;

create function public.commit_fact_rewrites(kind text, lease jsonb, worker jsonb, rewrites jsonb) returns jsonb
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  job constant public.seed_jobs := (select task.job from private.settle_seed_task(kind, lease) task);
  validated_ids uuid[];
  pending_ids uuid[];
begin
  if job.id is null then return '{}'::jsonb; end if;

  with judged as (
    update public.fact_rewrites
    set rewrite = given.rewrite, status = given.status, status_reason = reason, updated_at = now()
    from jsonb_to_recordset(rewrites) as given (id uuid, rewrite text, status text, reason text)
    where fact_record_id = id and seed_job_id = job.id
    returning id, given.status
  )
  select array(select id from judged where status = 'validated'), array(select id from judged where status = 'pending')
  into validated_ids, pending_ids;

  perform private.apply_rewrites(array(select id from public.fact_records where id = any (validated_ids) and not is_published));
  perform private.queue_seed_tasks(job, 'seed_rewrite_checks', jsonb_build_array(jsonb_build_object('factIds', pending_ids)))
  where pending_ids <> '{}';

  perform private.log_seed_task(job.id, worker, facts => cardinality(validated_ids));
  return jsonb_build_object('rewrittenFacts', cardinality(validated_ids));
end $$;
comment on function public.commit_fact_rewrites is
  'Takes [{ id, rewrite, status, reason }]. Rewords drafts at once, and has a model judge what is pending.';

alter table public.fact_rewrites enable row level security;

create policy operators_read on public.fact_rewrites for select to authenticated
using (exists (select from public.seed_jobs where id = seed_job_id));

revoke all on public.fact_rewrites from public, anon, authenticated, service_role;
revoke all on function
  private.reads_poorly, private.clean_up_seeded_facts, private.apply_rewrites, public.clean_up_seeded_facts,
  public.read_fact_rewrites, public.commit_fact_rewrites
  from public, anon, authenticated, service_role;

grant select on public.fact_rewrites to authenticated;
grant select, update on public.fact_rewrites to service_role;
grant execute on function private.clean_up_seeded_facts, public.clean_up_seeded_facts to authenticated, service_role;
grant execute on function private.apply_rewrites, public.read_fact_rewrites, public.commit_fact_rewrites to service_role;
