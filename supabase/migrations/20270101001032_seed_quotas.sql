-- Topic quotas: a schedule has a model add evergreen entries and facts to root topics that are short of them.

select private.add_job_kind('seed_evergreen', 'Have a model propose timeless entries for a topic under its quota.', needs_model => true);

insert into public.settings (key, value, minimum, maximum, description) values
  ('seed_evergreen_entries_per_day', '20', 1, 1000, 'The most entries that one topic''s quota may add in a day.');

create table public.seed_topic_quotas (
  topic_category_id uuid primary key references public.topic_categories on delete cascade,
  facts integer not null constraint quota_is_positive check (facts > 0),
  publishes boolean not null default false
);
comment on table public.seed_topic_quotas is 'How many shared facts a root topic should have. With no row, nothing is spent on it.';
comment on column public.seed_topic_quotas.publishes is 'Whether its facts go public once validated, without seed publish.';

create function private.set_seed_quota(topic text, facts integer, publishes boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  root_ids uuid[];
begin
  perform private.require_editor(null);
  root_ids := array(
    select id from public.topic_categories
    where depth = 0 and is_active
      and case topic when 'all' then not is_catch_all else id = (private.topic_filter(nullif(topic, 'all')))[1] end
  );
  if root_ids = '{}' then
    raise exception 'A quota is for a root topic, and "%" is not one.', left(topic, 100) using errcode = 'invalid_parameter_value';
  end if;
  delete from public.seed_topic_quotas where topic_category_id = any (root_ids);
  insert into public.seed_topic_quotas select unnest(root_ids), facts, publishes where facts <> 0;
end $$;

create function public.set_seed_quota(topic text, facts integer, publishes boolean default false) returns void
language sql set search_path = '' as $$ select private.set_seed_quota(topic, facts, publishes) $$;
comment on function public.set_seed_quota is 'Sets the quota of a root topic, or of "all". 0 removes it. For super_admin and editor.';

-- Drafts and unchecked facts count, or a topic would be paid for again while they wait.
create function private.list_seed_quotas() returns table (topic_id uuid, topic text, quota integer, facts bigint, publishes boolean)
language sql stable security definer set search_path = '' set jit = off as $$
  select private.require_operator('super_admin', 'editor', 'ops');
  select root.id, slug, quota.facts, (
    select count(*) from public.fact_records
    where topic_category_id = any (branch) and workspace_id is null and status in ('pending', 'validated')
  ), publishes
  from public.seed_topic_quotas quota
  join public.topic_categories root on root.id = topic_category_id
  cross join private.topic_with_descendants(root.id) branch
  where is_active
  order by slug;
$$;

create function public.list_seed_quotas() returns table (topic text, quota integer, facts bigint, publishes boolean)
language sql stable set search_path = '' as $$ select topic, quota, facts, publishes from private.list_seed_quotas() $$;
comment on function public.list_seed_quotas is 'Each quota, with the facts that its topic has. For operators.';

create function private.top_up_topics() returns integer
language plpgsql security definer set search_path = '' as $$
declare
  facts_per_entry constant integer := 15;
  short record;
  job public.seed_jobs;
  job_count integer := 0;
begin
  perform private.require_editor(null);
  if not (private.models_are_on('evergreen') and private.models_are_on('explosion')) then return 0; end if;
  perform pg_advisory_xact_lock(hashtext('factloom.top_up_topics'));

  for short in
    select * from private.list_seed_quotas() listed
    where facts < quota and not exists (
      select from public.seed_jobs
      where kind = 'evergreen' and parameters ->> 'topic' = topic
        and (created_at > now() - interval '1 day' or id in (select seed_job_id from private.open_seed_tasks()))
    )
    order by facts::numeric / quota
  loop
    job := private.add_seed_job('evergreen', jsonb_build_object('topic', short.topic, 'explodes', true, 'factsPerEntry', facts_per_entry));
    update public.seed_jobs set publishes = short.publishes where id = job.id;
    perform private.queue_seed_tasks(job, 'seed_evergreen', jsonb_build_array(jsonb_build_object(
      'topicId', short.topic_id,
      'wanted', least(
        ceil((short.quota - short.facts)::numeric / facts_per_entry), private.whole_setting('seed_evergreen_entries_per_day')
      )::integer
    )));
    job_count := job_count + 1;
  end loop;
  return job_count;
end $$;

create function public.top_up_topics() returns integer
language sql set search_path = '' as $$ select private.top_up_topics() $$;
comment on function public.top_up_topics is
  'Does now what the hourly schedule does: starts a job for each topic under its quota that has had none for a day. '
  'For super_admin and editor.';

select cron.schedule('factloom-seed-quotas', '23 * * * *', $$select private.top_up_topics()$$);

alter table public.seed_topic_quotas enable row level security;

revoke all on public.seed_topic_quotas from public, anon, authenticated, service_role;
revoke all on function
  private.set_seed_quota, private.list_seed_quotas, private.top_up_topics, public.set_seed_quota, public.list_seed_quotas,
  public.top_up_topics
  from public, anon, authenticated, service_role;

grant select, insert, update, delete on public.seed_topic_quotas to service_role;
grant execute on function
  private.set_seed_quota, private.list_seed_quotas, private.top_up_topics, public.set_seed_quota, public.list_seed_quotas,
  public.top_up_topics
  to authenticated, service_role;
