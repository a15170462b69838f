-- Which stories a model should write a headline and summary for, and when what it wrote must go.
--
-- A queue keeps its order, and a story's rank changes. So a job is queued for each story that waits, but names none:
-- it is given the best one when it runs.

select private.add_job_kind('synthesise_story', 'Have a model write the headline and summary of the best waiting story.', needs_model => true);
select private.add_job_kind('check_synthesis', 'Have a model judge the sentences of a synthesis that rules could not.', needs_model => true);

create table public.story_syntheses (
  story_id uuid primary key references public.stories on delete cascade,
  workspace_id uuid references public.workspaces on delete cascade,
  rank bigint not null,
  due_at timestamptz,
  attempt_count integer not null default 0,
  attempted_at timestamptz,
  details integer[],
  draft jsonb,
  cited_ids bigint[] not null default '{}',
  outcome text
);
comment on table public.story_syntheses is 'Where the synthesis of each corroborated story stands.';
comment on column public.story_syntheses.due_at is 'Set while it waits for a job.';
comment on column public.story_syntheses.details is 'Hashes of the names and figures that a model has been shown. Null calls for a new synthesis.';
comment on column public.story_syntheses.draft is 'Sentences that wait for a model''s check, the headline first.';
comment on column public.story_syntheses.cited_ids is 'The articles that the story''s synthesis or the draft cites.';
comment on column public.story_syntheses.outcome is 'Of the last attempt: passed, or the reason why it failed.';
create index best_syntheses_first on public.story_syntheses (coalesce(workspace_id::text, ''), rank desc) where due_at is not null;
create index on public.story_syntheses (due_at) where due_at is not null;
create index on public.story_syntheses using gin (cited_ids) with (fastupdate = off);
create index on public.story_syntheses (workspace_id) where workspace_id is not null;

create table public.synthesis_outcomes (
  day date not null,
  outcome text not null,
  count integer not null,
  primary key (day, outcome)
);
comment on table public.synthesis_outcomes is 'How many syntheses passed, or failed for each reason, by UTC day.';

create view public.synthesis_pass_rate with (security_invoker = true) as
select
  day, sum(count)::integer as attempts, sum(passed)::integer as passed, round(sum(passed)::numeric / sum(count), 3) as pass_rate,
  jsonb_object_agg(outcome, count) - 'passed' as failures
from public.synthesis_outcomes cross join lateral (select count * (outcome = 'passed')::integer) counted (passed)
group by day;
comment on view public.synthesis_pass_rate is 'The share of each UTC day''s syntheses that passed the grounding check, and why the rest failed.';

create function private.want_syntheses(story_ids uuid[]) returns void
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  two_voices constant numeric := 12;
  wanted_ids uuid[];
begin
  if not private.models_are_on('synthesis') then return; end if;
  with ranked as (
    insert into public.story_syntheses (story_id, workspace_id, rank)
    select id, workspace_id, fresh_rank from public.stories
    where id = any (story_ids) and source_points >= two_voices and merged_into is null
    order by id
    on conflict (story_id) do update set rank = excluded.rank
    returning story_id, due_at
  )
  select array_agg(story_id) into wanted_ids from ranked where due_at is null;

  -- A story that runs all day is written hourly.
  update public.story_syntheses
  set due_at = case when attempt_count < 3 then now() else greatest(now(), attempted_at + interval '1 hour') end
  where story_id = any (wanted_ids);

  perform pgmq.send_batch(
    'synthesise_story',
    array_agg(jsonb_build_object('payload', jsonb_build_object('workspaceId', workspace_id), 'attempts', 0)),
    due_at
  )
  from public.story_syntheses where story_id = any (wanted_ids) group by due_at;
end $$;

create function private.want_recent_syntheses() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.want_syntheses(array(
    select id from public.stories
    where cardinality(publishers) > 1
      and updated_at > now() - make_interval(hours => (select private.whole_setting('story_window_hours')))
    order by fresh_rank desc limit 20000
  ));
  return null;
end $$;

create trigger want_recent_syntheses after update on public.settings
for each row when (private.turns_models_on(old, new)) execute function private.want_recent_syntheses();

create function private.restore_extractive_summaries(story_ids uuid[]) returns void
language sql set search_path = '' set enable_seqscan = off as $$
  update public.stories set method = 'rule', citations = null where id = any (story_ids) and method = 'model';
  select private.refresh_stories(story_ids);
$$;

-- Whether or not models are on, and in the transaction that changed the articles.
create function private.drop_syntheses_citing(article_ids bigint[]) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  story_ids uuid[];
begin
  if not exists (select from public.story_syntheses) then return; end if;
  -- First, or a synthesis that is being committed just now would be missed.
  perform private.lock_stories(array(select story_id from public.story_articles where article_id = any (article_ids)));
  with dropped as (
    update public.story_syntheses set details = null, draft = null, cited_ids = '{}' where cited_ids && article_ids
    returning story_id
  )
  select array_agg(story_id) into story_ids from dropped;
  if story_ids is not null then perform private.restore_extractive_summaries(story_ids); end if;
end $$;

create function private.drop_syntheses_after_edit() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if tg_table_name = 'articles' then
    perform private.drop_syntheses_citing(array[new.id]);
  -- A page that is read for the first time adds to the article, and corrects nothing.
  elsif exists (
    select from public.article_texts
    where article_id = new.article_id and revision = new.revision - 1 and page_start is not null and body <> new.body
  ) then
    perform private.drop_syntheses_citing(array[new.article_id]);
  end if;
  return null;
end $$;

create trigger drop_syntheses after update of title, snippet, url, content_hash, pruned_at on public.articles for each row
when ((old.title, old.snippet, old.url, old.content_hash, old.pruned_at) is distinct from (new.title, new.snippet, new.url, new.content_hash, new.pruned_at))
execute function private.drop_syntheses_after_edit();
create trigger drop_syntheses after insert on public.article_texts
for each row when (new.page_start is not null) execute function private.drop_syntheses_after_edit();

create function private.drop_syntheses_after_loss() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.drop_syntheses_citing(array(select article_id from departed));
  return null;
end $$;

-- Triggers fire by name, and this one must follow refresh_stories_after_loss, which locks the stories.
create trigger withdraw_syntheses_after_loss after delete on public.story_articles
referencing old table as departed for each statement execute function private.drop_syntheses_after_loss();

alter table public.story_syntheses enable row level security;
alter table public.synthesis_outcomes enable row level security;

create policy operators_read on public.story_syntheses for select to authenticated
using (
  (select private.operator_role()) is not null
  and (workspace_id is null or workspace_id = any ((select private.visible_workspaces())::uuid[]))
);
create policy operators_read on public.synthesis_outcomes for select to authenticated
using ((select private.operator_role()) is not null);

revoke all on public.story_syntheses, public.synthesis_outcomes, public.synthesis_pass_rate
  from public, anon, authenticated, service_role;
revoke all on function
  private.want_syntheses, private.want_recent_syntheses, private.restore_extractive_summaries, private.drop_syntheses_citing,
  private.drop_syntheses_after_edit, private.drop_syntheses_after_loss
  from public, anon, authenticated, service_role;

grant select on public.story_syntheses, public.synthesis_outcomes, public.synthesis_pass_rate to authenticated, service_role;
grant execute on function private.want_syntheses to service_role;
