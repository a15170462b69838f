-- Facts, and the quotes that support them.

create table public.fact_records (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid references public.workspaces on delete cascade,
  story_id uuid references public.stories on delete cascade,
  seed_entry_id uuid,
  seed_job_id bigint,
  topic_category_id uuid references public.topic_categories,
  statement text not null,
  subject text,
  fields jsonb not null default '{}',
  figures jsonb,
  fingerprint uuid not null,
  language text not null default 'en',
  source_type text not null,
  method text not null,
  status text not null default 'pending',
  status_reason text,
  validation_method text,
  is_published boolean not null default false,
  merged_into uuid references public.fact_records on delete cascade,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  constraint one_fact_per_statement unique nulls not distinct (story_id, fingerprint, seed_entry_id, workspace_id),
  constraint source_type_is_known check (source_type in ('news_extraction', 'file_seed', 'evergreen', 'ai_super_fact')),
  constraint method_is_known check (method in ('rule', 'model')),
  constraint validation_method_is_known check (
    validation_method in ('schema', 'verbatim', 'grounding', 'model_with_evidence', 'model_only', 'editor')
  ),
  constraint status_is_known check (status in ('pending', 'validated', 'rejected', 'disputed', 'withdrawn'))
);
comment on table public.fact_records is 'Checkable statements. Readers see those that are validated and published.';
comment on column public.fact_records.fingerprint is 'A hash of the wording. A repeat adds evidence, not a second fact.';
comment on column public.fact_records.subject is 'Whom or what it is about. For a seeded fact, its entry''s name.';
comment on column public.fact_records.fields is 'Values by its topic''s schema or, for a seeded cell, by column.';
comment on column public.fact_records.figures is 'What it counts or measures, for comparing with what other publishers say.';
comment on column public.fact_records.method is 'What wrote it.';
comment on column public.fact_records.validation_method is 'What judged it. model_only: a model did, with no evidence to read.';
comment on column public.fact_records.status_reason is
  'Why it has its status. verbatim_quote: a source says exactly this. evidence_lost: none does any more.';

create index on public.fact_records (topic_category_id);
create index on public.fact_records (seed_entry_id) where seed_entry_id is not null;
create index on public.fact_records (seed_job_id) where seed_job_id is not null;
create index on public.fact_records (merged_into) where merged_into is not null;
create index on public.fact_records (workspace_id) where workspace_id is not null;

create table public.fact_evidence (
  fact_record_id uuid not null references public.fact_records on delete cascade,
  article_id bigint not null references public.articles on delete cascade,
  text_revision integer,
  quote text not null,
  quote_start integer not null constraint quote_was_found check (quote_start >= 0),
  quote_end integer generated always as (quote_start + length(quote)) stored,
  primary key (fact_record_id, article_id),
  constraint quote_is_in_a_stored_text foreign key (article_id, text_revision)
    references public.article_texts on delete cascade
);
comment on table public.fact_evidence is 'Where an article says it. Offsets count characters of article_texts.body from 0.';
comment on column public.fact_evidence.text_revision is 'Null once retention has taken the text.';
create index on public.fact_evidence (article_id, text_revision);

create function private.withdraw_unsupported_facts() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.fact_records fact
  set status = 'withdrawn', status_reason = 'evidence_lost', updated_at = now()
  where id = any (array(select fact_record_id from lost))
    and (status not in ('rejected', 'withdrawn') or status_reason = 'outdated')
    and not exists (select from public.fact_evidence where fact_record_id = fact.id);

  -- A fact chosen by rule is always some source's own words.
  update public.fact_records fact
  set statement = (select quote from public.fact_evidence where fact_record_id = fact.id order by article_id limit 1),
      updated_at = now()
  where id = any (array(select fact_record_id from lost)) and validation_method = 'verbatim'
    and statement <> all (select quote from public.fact_evidence where fact_record_id = fact.id)
    and statement in (select quote from lost where fact_record_id = fact.id)
    and exists (select from public.fact_evidence where fact_record_id = fact.id);

  perform private.review_disputes(array(
    select story_id from public.fact_records where id = any (array(select fact_record_id from lost)) and figures is not null
  ));
  return null;
end $$;

create trigger withdraw_unsupported_facts after delete on public.fact_evidence
referencing old table as lost for each statement execute function private.withdraw_unsupported_facts();

-- Its story's topic or, with routing on, the deepest subcategory of that which the statement names.
create function private.topic_of_fact(story_topic_id uuid, statement text) returns uuid
language plpgsql stable set search_path = '' as $$
begin
  if not private.is_on('route_facts_to_subcategories') then return story_topic_id; end if;
  return coalesce((
    select id from public.topic_categories
    where id = any ((select private.topic_with_descendants(story_topic_id))::uuid[]) and id <> story_topic_id and is_active
      and private.searchable(statement) ~* ('\m' || replace(rtrim(slug, 's'), '-', '(?:\W+|\W+and\W+)') || 's{0,2}\M')
    order by depth desc, length(slug) desc, slug
    limit 1
  ), story_topic_id);
end $$;

create function private.refile_facts_with_story() returns trigger
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  refiled_ids constant uuid[] := array(select id from (select id, topic_category_id from after except select id, topic_category_id from before) refiled);
begin
  if refiled_ids = '{}' then return null; end if;
  update public.fact_records
  set topic_category_id = private.topic_of_fact((select story.topic_category_id from public.stories story where story.id = story_id), statement),
      updated_at = now()
  where story_id = any (refiled_ids);
  return null;
end $$;

create trigger refile_facts_with_story after update on public.stories
referencing old table as before new table as after for each statement execute function private.refile_facts_with_story();

-- After an edit, quotes that survive move to the new text. The rest go with the old one.
create function private.relocate_quotes(article_ids bigint[]) returns void
language sql set search_path = '' set enable_seqscan = off set jit = off as $$
  update public.fact_evidence evidence
  set text_revision = newer.revision, quote_start = strpos(newer.body, quote) - 1
  from public.article_texts newer
  where evidence.article_id = any (article_ids)
    and newer.article_id = evidence.article_id
    and newer.revision > evidence.text_revision
    and strpos(newer.body, quote) > 0;

  delete from public.article_texts older
  where article_id = any (article_ids) and revision < (select revision from public.articles where id = older.article_id);
$$;

alter table public.fact_records enable row level security;
alter table public.fact_evidence enable row level security;

create policy readers_read on public.fact_records for select to anon, authenticated
using (
  status = 'validated' and is_published and (select private.caller_may_read_shared())
  and (workspace_id is null or workspace_id = any ((select private.visible_workspaces())::uuid[]))
);
create policy readers_read on public.fact_evidence for select to anon, authenticated
using (exists (select from public.fact_records where id = fact_record_id));

revoke all on public.fact_records, public.fact_evidence from public, anon, authenticated, service_role;
revoke all on function private.withdraw_unsupported_facts, private.topic_of_fact, private.refile_facts_with_story, private.relocate_quotes
  from public, anon, authenticated, service_role;

grant select on public.fact_records, public.fact_evidence to anon, authenticated;
grant select, insert, update, delete on public.fact_records, public.fact_evidence to service_role;
grant execute on function private.topic_of_fact, private.relocate_quotes to service_role;
