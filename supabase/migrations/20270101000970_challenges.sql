-- Quiz challenges, which follow their facts: no producer of facts has to call anything here.

create function private.challenge_styles() returns text[]
language sql immutable set search_path = '' as $$
  select array['multiple_choice', 'true_false', 'fill_the_gap', 'direct_question', 'reverse_lookup', 'free_text']
$$;

create table public.fact_challenge_content (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid references public.workspaces on delete cascade,
  fact_record_id uuid not null references public.fact_records on delete cascade,
  style text not null,
  question text not null,
  options text[],
  correct_answer text not null,
  accepted_answers text[],
  key_terms text[],
  borrowed_from integer[],
  method text not null constraint method_is_known check (method in ('rule', 'model', 'written')),
  created_at timestamptz not null default now(),
  constraint one_challenge_per_fact_and_style unique (fact_record_id, style),
  constraint style_is_known check (style = any (private.challenge_styles())),
  constraint a_choice_has_options check (style not in ('multiple_choice', 'true_false') or coalesce(cardinality(options), 0) > 1),
  constraint exactly_one_option_is_right check (cardinality(array_positions(options, correct_answer)) = 1)
);
comment on table public.fact_challenge_content is
  'Quiz challenges, which stand or fall with their fact. Only operators read it, because it holds the answers.';
comment on column public.fact_challenge_content.options is 'In the order that every player sees. Null if the answer is typed.';
comment on column public.fact_challenge_content.correct_answer is 'Always the text, never a letter or an index.';
comment on column public.fact_challenge_content.accepted_answers is 'Other ways to type it, such as a surname alone.';
comment on column public.fact_challenge_content.key_terms is 'What a free_text answer must mention.';
comment on column public.fact_challenge_content.borrowed_from is 'The keys of the sampled rows that gave its wrong options.';
comment on column public.fact_challenge_content.method is 'What wrote it. written: it came from a sheet of questions.';
create index on public.fact_challenge_content (created_at);
create index on public.fact_challenge_content (workspace_id) where workspace_id is not null;

create table private.replaced_challenges (
  like public.fact_challenge_content,
  replaced_at timestamptz not null default now(),
  primary key (id),
  foreign key (fact_record_id) references public.fact_records on delete cascade
);
comment on table private.replaced_challenges is
  'Those that a model has bettered, kept for a week so that a quiz under way can be repeated and graded.';
create index on private.replaced_challenges (fact_record_id);
create index on private.replaced_challenges (replaced_at);

create view private.playable_challenges with (security_invoker = true) as
select *, 'infinity'::timestamptz as replaced_at from public.fact_challenge_content
union all
select * from private.replaced_challenges;
comment on view private.playable_challenges is 'Every challenge that a player may be holding.';

create table private.quiz_pool (
  fact_record_id uuid primary key references public.fact_records on delete cascade,
  workspace_id uuid,
  topic_category_id uuid,
  dataset_id bigint,
  happened_at timestamptz not null,
  public_since timestamptz,
  place integer not null default floor(random() * 2147483647),
  is_sensitive boolean not null,
  language text not null,
  styles text[] not null
);
comment on table private.quiz_pool is 'One narrow row for each fact that has challenges, with all that a quiz filters by.';
comment on column private.quiz_pool.public_since is 'Null for a draft.';
comment on column private.quiz_pool.is_sensitive is 'By its words, or a model''s judgement. Its topic may make it so too.';
comment on column private.quiz_pool.place is 'Where it stands on the ring that a quiz walks.';
create index on private.quiz_pool (place) where public_since is not null;
create index on private.quiz_pool (public_since, place) where public_since is not null;
create index on private.quiz_pool (happened_at) where public_since is not null;
create index on private.quiz_pool (topic_category_id) where public_since is not null;
create index on private.quiz_pool (dataset_id) where public_since is not null and dataset_id is not null;
create index on private.quiz_pool (language) where language <> 'en';
create index on private.quiz_pool (workspace_id) where workspace_id is not null;

create table private.facts_awaiting_model (
  fact_record_id uuid primary key references public.fact_records on delete cascade,
  workspace_id uuid,
  seed_job_id bigint,
  merit bigint not null,
  ticket uuid
);
comment on table private.facts_awaiting_model is 'Facts whose challenges a model has yet to write.';
comment on column private.facts_awaiting_model.merit is 'Its story''s rank. A seeded fact has only its age.';
comment on column private.facts_awaiting_model.ticket is 'The job that has taken it.';
create index on private.facts_awaiting_model (coalesce(seed_job_id, 0), merit desc) where ticket is null;
create index on private.facts_awaiting_model (ticket) where ticket is not null;

select private.add_job_kind('make_challenges', 'Make challenges by rule from up to 250 facts.');

create function private.queue_challenges(fact_ids uuid[]) returns integer
language sql set search_path = '' as $$
  select private.enqueue_jobs('make_challenges', jsonb_agg(jsonb_build_object('factIds', ids)))
  from (
    select array_agg(id) as ids from unnest(fact_ids) with ordinality as fact (id, place) group by (place - 1) / 250
  ) batches
  having count(*) > 0
$$;

create function private.challenge_new_facts() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.queue_challenges(array(select id from added where status = 'validated'));
  return null;
end $$;

create trigger challenge_new_facts after insert on public.fact_records
referencing new table as added for each statement execute function private.challenge_new_facts();

-- Changes whenever a fact's challenges would have to.
create function private.version_of_fact(statement text, subject text, fields jsonb) returns integer
language sql immutable set search_path = '' as $$ select hashtext(statement) # hashtext(coalesce(subject, '')) # jsonb_hash(fields) $$;

create function private.follow_changed_facts() returns trigger
language plpgsql security definer set search_path = '' set enable_nestloop = off set jit = off as $$
declare
  outdated uuid[];
  renewed uuid[];
  moved uuid[];
begin
  select
    array_agg(id) filter (where was_valid and (is_reworded or not is_valid)),
    array_agg(id) filter (where is_valid and (is_reworded or not was_valid)),
    array_agg(id) filter (where was_valid and is_valid and is_moved)
  into outdated, renewed, moved
  from before join after using (id)
  cross join lateral (
    select
      before.status = 'validated', after.status = 'validated',
      (before.statement, before.subject, before.fields) is distinct from (after.statement, after.subject, after.fields),
      (before.is_published, before.topic_category_id) is distinct from (after.is_published, after.topic_category_id)
  ) change (was_valid, is_valid, is_reworded, is_moved);

  if outdated is not null then perform private.drop_challenges(outdated); end if;
  if renewed is not null then perform private.queue_challenges(renewed); end if;
  if moved is not null then perform private.move_in_quiz_pool(moved); end if;
  return null;
end $$;

create trigger follow_changed_facts after update on public.fact_records
referencing old table as before new table as after for each statement execute function private.follow_changed_facts();

-- These two run for each story that is merged or corrected, so their plans are kept.
create function private.drop_challenges(fact_ids uuid[]) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan as $$
begin
  delete from public.fact_challenge_content where fact_record_id = any (fact_ids);
  delete from private.replaced_challenges where fact_record_id = any (fact_ids);
  delete from private.quiz_pool where fact_record_id = any (fact_ids);
  delete from private.facts_awaiting_model where fact_record_id = any (fact_ids);
end $$;

create function private.move_in_quiz_pool(fact_ids uuid[]) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan as $$
begin
  update private.quiz_pool
  set (topic_category_id, public_since) = (
    select fact.topic_category_id, case when is_published then coalesce(public_since, now()) end
    from public.fact_records fact where id = fact_record_id
  )
  where fact_record_id = any (fact_ids);
end $$;

create view private.challenge_sources with (security_invoker = true) as
select
  fact.id, private.version_of_fact(fact.statement, fact.subject, fact.fields) as version, fact.statement, fact.subject,
  fact.language, coalesce(story.title, cell.key) as heading,
  case when fact.story_id is not null then (coalesce((
    select min((select published_at from public.articles where id = article_id))
    from public.fact_evidence where fact_record_id = fact.id
  ), story.first_published_at) at time zone 'UTC')::date end as "reportedOn",
  entry.dataset_id, cell.value as cell_value, case when is_from_file then entry.challenge end as written,
  case when fact.is_published then fact.seed_job_id end as last_upload
from public.fact_records fact
left join lateral (select title, first_published_at from public.stories where id = fact.story_id limit 1) story on true
left join lateral (select dataset_id, challenge from public.seed_entry_queue where id = fact.seed_entry_id limit 1) entry on true
-- Once an editor has reworded a fact it has no fields, and is a sentence like any other.
cross join lateral (select entry.dataset_id is not null and fact.method = 'rule' and fact.fields <> '{}') origin (is_from_file)
left join lateral (select * from jsonb_each(fact.fields) where is_from_file and entry.challenge is null limit 1) cell on true
where fact.status = 'validated';
comment on view private.challenge_sources is 'Each validated fact, with what it takes to make its challenges.';

-- A maker goes on from the latest challenges with options, so that small batches stay as fair as large ones.
create function private.recently_dealt(method text) returns json
language sql stable set search_path = '' set enable_seqscan = off set jit = off as $$
  select coalesce(json_agg(dealt), '[]')
  from (
    select style, options, correct_answer as answer
    from (select * from public.fact_challenge_content order by created_at desc limit 5000) latest
    where latest.method = recently_dealt.method and options is not null
    limit 500
  ) dealt
$$;

create type private.challenge_draft as (
  style text, question text, options text[], answer text, accepted text[], "keyTerms" text[], "borrowedFrom" integer[]
);
create type private.challenge_result as (
  id uuid, version integer, method text, reported_on date, is_sensitive boolean, challenges private.challenge_draft[]
);

-- What was made from a fact that has since changed is dropped: the change queued a job of its own.
create function private.current_results(results jsonb) returns private.challenge_result[]
language sql set search_path = '' set enable_seqscan = off set jit = off as $$
  select array(
    select result
    from (select distinct on (id) id, version, result from jsonb_populate_recordset(null::private.challenge_result, results) result order by id) given
    cross join lateral (
      select from public.fact_records fact
      where fact.id = given.id and status = 'validated' and private.version_of_fact(statement, subject, fields) = version
      for share
    ) held
  )
$$;

create function private.store_challenges(results private.challenge_result[]) returns integer
language sql set search_path = '' set enable_seqscan = off set jit = off as $$
  with made as materialized (
    select result.*, fact.*
    from unnest(results) result
    cross join lateral (
      select workspace_id, topic_category_id, language, is_published, created_at, seed_entry_id
      from public.fact_records where id = result.id limit 1
    ) fact
  ),
  pooled as (
    insert into private.quiz_pool as pool (
      fact_record_id, workspace_id, topic_category_id, language, is_sensitive, dataset_id, happened_at, public_since, styles
    )
    select
      id, workspace_id, topic_category_id, language, is_sensitive,
      (select dataset_id from public.seed_entry_queue where id = seed_entry_id),
      coalesce(reported_on::timestamp at time zone 'UTC', created_at), case when is_published then now() end,
      array(select style from unnest(challenges))
    from made
    on conflict (fact_record_id) do update
    set is_sensitive = pool.is_sensitive or excluded.is_sensitive,
        styles = array(select distinct unnest(pool.styles || excluded.styles))
  ),
  stored as (
    insert into public.fact_challenge_content (
      workspace_id, fact_record_id, method, style, question, options, correct_answer, accepted_answers, key_terms,
      borrowed_from
    )
    select workspace_id, id, method, style, question, options, answer, nullif(accepted, '{}'), "keyTerms", "borrowedFrom"
    from made cross join unnest(challenges)
    on conflict do nothing
    returning 1
  )
  select count(*)::integer from stored
$$;

alter table public.fact_challenge_content enable row level security;
alter table private.replaced_challenges enable row level security;
alter table private.quiz_pool enable row level security;
alter table private.facts_awaiting_model enable row level security;

create policy operators_read on public.fact_challenge_content for select to authenticated
using (
  (select private.operator_role()) is not null
  and (workspace_id is null or workspace_id = any ((select private.visible_workspaces())::uuid[]))
);

revoke all on
  public.fact_challenge_content, private.replaced_challenges, private.playable_challenges, private.quiz_pool,
  private.facts_awaiting_model, private.challenge_sources
  from public, anon, authenticated, service_role;
revoke all on function
  private.challenge_styles, private.queue_challenges, private.challenge_new_facts, private.version_of_fact, private.follow_changed_facts,
  private.drop_challenges, private.move_in_quiz_pool, private.recently_dealt, private.current_results, private.store_challenges
  from public, anon, authenticated, service_role;

grant select on public.fact_challenge_content to authenticated;
grant select, insert, update, delete
  on public.fact_challenge_content, private.replaced_challenges, private.quiz_pool, private.facts_awaiting_model to service_role;
grant select on private.challenge_sources to service_role;
grant execute on function
  private.challenge_styles, private.queue_challenges, private.version_of_fact, private.recently_dealt, private.current_results, private.store_challenges
  to service_role;
