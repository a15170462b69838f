-- Erasing a workspace, or what one source has brought, with all that was derived from it.
--
-- An erasure is { workspaceId } or { sourceId, throughArticleId }. The call that asks for it does the first batch, and
-- a job each further one, so that no size of erasure meets the statement timeout.

select private.add_job_kind('erase_content', 'Erase the next batch of a workspace, or of what a source has brought.');

create function private.erasure_batch_size() returns integer
language sql immutable set search_path = '' as $$ select 3000 $$;

-- The error of a dead letter may quote its subject.
create function private.erase_dead_letters(subject_ids uuid[]) returns void
language sql set search_path = '' as $$
  delete from public.dead_letters
  where exists (
    select from jsonb_path_query(payload, 'strict $.**') part where part #>> '{}' in (select unnest(subject_ids)::text)
  )
$$;

-- Jobs for a model can wait for days, and would be tried for a workspace that has gone.
create function private.erase_jobs(workspace uuid) returns void
language plpgsql set search_path = '' as $$
declare
  queue text;
begin
  for queue in select 'q_' || kind from private.job_kinds where kind <> 'erase_content' loop
    execute format(
      $sql$
        delete from pgmq.%1$I where msg_id = any (array(
          select msg_id from pgmq.%1$I where message #>> '{payload, workspaceId}' = $1 for update skip locked
        ))
      $sql$,
      queue
    ) using workspace::text;
  end loop;
end $$;

-- What is left of these stories' facts may still hold an erased article's words.
create function private.reword_after_erasure(story_ids uuid[], shaken_ids uuid[]) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  fact_ids constant uuid[] := array(select id from public.fact_records where story_id = any (story_ids));
  -- A model is shown the story's headline with the fact.
  challenged_ids constant uuid[] := array(
    select distinct fact_record_id from public.fact_challenge_content where fact_record_id = any (fact_ids) and method = 'model'
  );
begin
  -- Neither is shown to readers, and both must stay: a merged fact as a pointer, a retracted one to absorb repeats.
  update public.fact_records fact
  set subject = null, fields = '{}', figures = null, statement = coalesce(
    (select quote from public.fact_evidence where fact_record_id = coalesce(fact.merged_into, fact.id) order by article_id limit 1), ''
  )
  where merged_into = any (fact_ids) or id = any (shaken_ids) and status_reason = 'retracted';

  perform private.drop_challenges(challenged_ids);
  perform private.queue_challenges(challenged_ids);
end $$;

-- Triggers do the rest: a story is rewritten from the articles that it keeps, or goes with its last.
create function private.erase_articles(article_ids bigint[]) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  story_ids constant uuid[] := array(select distinct story_id from public.story_articles where article_id = any (article_ids));
  shaken_ids uuid[];
  fact_ids uuid[];
  also_cited_ids bigint[];
begin
  perform private.lock_stories(story_ids);
  shaken_ids := array(select distinct fact_record_id from public.fact_evidence where article_id = any (article_ids));

  -- Left to itself, a fact with no other evidence would only be withdrawn, and keep its words. One that a model wrote
  -- may hold these articles' words whatever else supports it.
  with derived as (
    delete from public.fact_records fact
    where story_id = any (story_ids) and merged_into is null and (
      select case
        when fact.method = 'model' and fact.status_reason is distinct from 'retracted' then bool_or(is_erased)
        else bool_and(is_erased)
      end
      from (select article_id in (select unnest(article_ids)) from public.fact_evidence where fact_record_id = fact.id) quote (is_erased)
    ) is not false
    returning id, method
  )
  select array(select id from derived), array(
    select article_id from public.fact_evidence where fact_record_id = any (array(select id from derived where method = 'model'))
  ) into fact_ids, also_cited_ids;

  perform private.erase_dead_letters(story_ids || fact_ids);
  delete from public.unmapped_category_log where story_id = any (story_ids);
  delete from private.unplaced_articles where article_id = any (article_ids);
  update private.story_readings set details = '{}', read_through = 0 where story_id = any (story_ids);
  delete from public.articles where id = any (article_ids);

  perform private.reword_after_erasure(story_ids, shaken_ids);
  perform private.review_disputes(story_ids);
  -- A model's fact had taken the place of these articles' own sentences.
  perform private.queue_extraction(also_cited_ids);
end $$;

-- Says whether that was the last batch.
create function private.erase_from_source(erased_source bigint, through_article_id bigint) returns boolean
language plpgsql set search_path = '' set jit = off as $$
declare
  size constant integer := private.erasure_batch_size();
  article_ids bigint[];
  identity_keys uuid[];
  workspace uuid;
begin
  select array_agg(id), array_agg(identity_key), (array_agg(workspace_id))[1] into article_ids, identity_keys, workspace
  from (
    select id, identity_key, workspace_id from public.articles
    where source_id = erased_source and id <= through_article_id
    -- What readers are likeliest to be shown goes first.
    order by id desc limit size
  ) batch;
  perform private.erase_articles(article_ids);

  -- Nothing polls a source that is gone, and its tombstones would hide these articles if it were added again.
  if not exists (select from public.source_catalog_entries where source_id = erased_source) then
    delete from private.article_tombstones where identity_key = any (identity_keys) and workspace_id = workspace;
  end if;
  if not exists (select from public.articles where workspace_id = workspace) then
    delete from private.lanes where workspace_id = workspace;
  end if;
  return coalesce(cardinality(article_ids), 0) < size;
end $$;

-- Says whether that was the last batch.
create function private.erase_from_workspace(workspace uuid) returns boolean
language plpgsql set search_path = '' set jit = off as $$
declare
  size constant integer := private.erasure_batch_size();
  article_ids constant bigint[] := array(select id from public.articles where workspace_id = workspace limit size);
  fact_ids uuid[];
  entry_ids uuid[];
begin
  perform private.erase_articles(article_ids);
  perform private.erase_jobs(workspace);
  if cardinality(article_ids) = size then return false; end if;

  fact_ids := array(select id from public.fact_records where workspace_id = workspace limit size);
  entry_ids := array(select id from public.seed_entry_queue where workspace_id = workspace limit size);
  perform private.erase_dead_letters(fact_ids || entry_ids || workspace);
  delete from public.fact_records where id = any (fact_ids);
  if cardinality(fact_ids) = size then return false; end if;
  delete from public.seed_entry_queue where id = any (entry_ids);
  if cardinality(entry_ids) = size then return false; end if;

  delete from public.workspaces where id = workspace;
  delete from private.changes where workspace_id = workspace;
  return true;
end $$;

create function private.carry_out_erasure(erasure jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  is_finished constant boolean := case
    when erasure ? 'workspaceId' then private.erase_from_workspace((erasure ->> 'workspaceId')::uuid)
    else private.erase_from_source((erasure ->> 'sourceId')::bigint, (erasure ->> 'throughArticleId')::bigint)
  end;
begin
  if not is_finished then perform private.enqueue_jobs('erase_content', jsonb_build_array(erasure)); end if;
  return jsonb_build_object('isFinished', is_finished);
end $$;

create function private.continue_erasures(leases jsonb) returns void
language sql security definer set search_path = '' as $$
  select private.carry_out_erasure(payload) from private.settle_jobs('erase_content', leases)
$$;

create function public.continue_erasures(leases jsonb) returns void
language sql set search_path = '' as $$ select private.continue_erasures(leases) $$;
comment on function public.continue_erasures is 'Takes [{ id, delivery }]. Erases a batch for each, and queues the next.';

create function private.erase_workspace(workspace uuid) returns jsonb
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_operator('super_admin', 'ops');
  update public.workspaces set is_being_erased = true where id = workspace;
  if not found then raise exception 'There is no workspace %.', workspace using errcode = 'no_data_found'; end if;

  -- From here on nobody can read it, and nothing is added to it.
  delete from public.workspace_members where workspace_id = workspace;
  delete from private.workspace_sources where workspace_id = workspace;
  delete from public.source_catalog_entries where workspace_id = workspace;
  delete from private.lanes where workspace_id = workspace;
  return private.carry_out_erasure(jsonb_build_object('workspaceId', workspace));
end $$;

create function public.erase_workspace(workspace uuid) returns jsonb
language sql set search_path = '' as $$ select private.erase_workspace(workspace) $$;
comment on function public.erase_workspace is
  'Erases a workspace and all that it holds. Gives { isFinished }; the worker finishes a large one. For super_admin and ops.';

create function private.erase_source(source text, remove boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  entry constant public.source_catalog_entries := private.require_managed_source(source);
begin
  if remove and entry.workspace_id is null then
    raise exception 'Only a workspace''s own source can be removed. "%" is shared.', source using errcode = 'invalid_parameter_value';
  end if;
  -- This waits for a poll that is being stored, whose articles then go too.
  perform from public.source_catalog_entries where source_id = entry.source_id for update;

  delete from private.later_carriers where source_id = entry.source_id;
  delete from private.source_arrivals where source_id = entry.source_id;
  delete from public.source_catalog_entries where source_id = entry.source_id and remove;
  return private.carry_out_erasure(jsonb_build_object('sourceId', entry.source_id, 'throughArticleId', private.last_article_id()));
end $$;

create function public.erase_source(source text, remove boolean default false) returns jsonb
language sql set search_path = '' as $$ select private.erase_source(source, remove) $$;
comment on function public.erase_source is
  'Erases all that a source has brought so far and, with remove, a workspace''s own source itself. Gives { isFinished }. '
  'For super_admin and ops, and a workspace''s managers for its own.';

revoke all on function
  private.erasure_batch_size, private.erase_dead_letters, private.erase_jobs, private.reword_after_erasure,
  private.erase_articles, private.erase_from_source, private.erase_from_workspace, private.carry_out_erasure,
  private.continue_erasures, private.erase_workspace, private.erase_source,
  public.continue_erasures, public.erase_workspace, public.erase_source
  from public, anon, authenticated, service_role;
grant execute on function private.continue_erasures, public.continue_erasures to service_role;
grant execute on function private.erase_workspace, private.erase_source, public.erase_workspace, public.erase_source
  to authenticated, service_role;
