-- Everything that has happened to stories and facts, for apps that keep a copy or raise alerts.
--
-- Transactions commit in any order, so a serial number alone would let a slow one slip in behind a reader. Changes are
-- read in the order of their transactions, and only from those that are older than every one still running.

insert into public.settings (key, value, minimum, maximum, description)
values ('change_retention_days', '14', 1, 365, 'How long the change feed reaches back.');

create table private.changes (
  transaction_id xid8 not null default pg_current_xact_id(),
  place bigint generated always as identity,
  subject_id uuid not null,
  workspace_id uuid,
  changed_at timestamptz not null default now(),
  type text not null,
  primary key (transaction_id, place)
);
comment on table private.changes is 'The change feed. It holds no text, so what is withdrawn cannot be read from it.';

create table private.change_horizon (pruned_through xid8 primary key);
comment on table private.change_horizon is 'One row: the last transaction whose changes have been pruned.';
insert into private.change_horizon values ('0');

create function private.log_story_changes() returns trigger
language plpgsql security definer set search_path = '' set enable_nestloop = off set jit = off as $$
begin
  if tg_op = 'INSERT' then
    insert into private.changes (subject_id, workspace_id, type) select id, workspace_id, 'story.new' from after;
  elsif tg_op = 'DELETE' then
    insert into private.changes (subject_id, workspace_id, type)
    select id, workspace_id, 'story.removed' from before where merged_into is null;
  else
    insert into private.changes (subject_id, workspace_id, type)
    select id, after.workspace_id, case when after.merged_into is null then 'story.updated' else 'story.merged' end
    from before join after using (id)
    where before.merged_into is null;
  end if;
  return null;
end $$;

create function private.log_fact_changes() returns trigger
language plpgsql security definer set search_path = '' set enable_nestloop = off set jit = off as $$
begin
  if tg_op = 'INSERT' then
    insert into private.changes (subject_id, workspace_id, type)
    select id, workspace_id, 'fact.new' from after where status = 'validated' and is_published;
  elsif tg_op = 'DELETE' then
    insert into private.changes (subject_id, workspace_id, type)
    select id, workspace_id, 'fact.retracted' from before where status = 'validated' and is_published;
  else
    insert into private.changes (subject_id, workspace_id, type)
    select id, after.workspace_id, case
      when not was_shown then 'fact.new'
      when is_shown then 'fact.updated'
      when after.merged_into is not null then 'fact.merged'
      else 'fact.retracted'
    end
    from before join after using (id)
    cross join lateral (
      select before.status = 'validated' and before.is_published, after.status = 'validated' and after.is_published
    ) shown (was_shown, is_shown)
    where was_shown or is_shown;
  end if;
  return null;
end $$;

create trigger log_new after insert on public.stories
referencing new table as after for each statement execute function private.log_story_changes();
create trigger log_changed after update on public.stories
referencing old table as before new table as after for each statement execute function private.log_story_changes();
create trigger log_removed after delete on public.stories
referencing old table as before for each statement execute function private.log_story_changes();

create trigger log_new after insert on public.fact_records
referencing new table as after for each statement execute function private.log_fact_changes();
create trigger log_changed after update on public.fact_records
referencing old table as before new table as after for each statement execute function private.log_fact_changes();
create trigger log_removed after delete on public.fact_records
referencing old table as before for each statement execute function private.log_fact_changes();

-- Facts that this transaction has itself changed are logged already.
create function private.log_evidence_changes() returns trigger
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  insert into private.changes (subject_id, workspace_id, type)
  select id, workspace_id, 'fact.updated' from public.fact_records
  where id = any (array(select fact_record_id from changed)) and status = 'validated' and is_published and updated_at <> now();
  return null;
end $$;

create trigger log_gained after insert on public.fact_evidence
referencing new table as changed for each statement execute function private.log_evidence_changes();
-- Triggers fire by name, and this one must follow withdraw_unsupported_facts.
create trigger write_loss_to_log after delete on public.fact_evidence
referencing old table as changed for each statement execute function private.log_evidence_changes();

create function private.is_in_scope(story uuid, workspace uuid) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return exists (select from private.workspace_stories where story_id = story and workspace_id = workspace);
end $$;

-- One change as the caller gets it, or null if it does not match or a later change has made it moot. What is merged or
-- gone is told whatever the query: its text is no longer public, and a match would give that away.
create function private.describe_change(change private.changes, words tsquery, workspace uuid) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  heading constant jsonb := jsonb_build_object('type', change.type, 'id', change.subject_id, 'at', change.changed_at);
  needs_no_scope constant boolean := workspace is null or change.workspace_id is not null;
begin
  case change.type
    when 'story.new', 'story.updated' then return (
      select heading || jsonb_build_object('story', card) from private.story_cards
      where id = change.subject_id and (needs_no_scope or private.is_in_scope(id, workspace))
        and (words is null or to_tsvector('english', private.searchable(own_text)) @@ words)
    );
    when 'fact.new', 'fact.updated' then return (
      select heading || jsonb_build_object('fact', card) from private.fact_cards
      where id = change.subject_id and (needs_no_scope or private.is_in_scope(story_id, workspace))
        and (words is null or to_tsvector('english', private.searchable(statement)) @@ words)
    );
    when 'story.merged' then
      return heading || jsonb_build_object('mergedInto', (select merged_into from public.stories where id = change.subject_id));
    when 'fact.merged' then
      return heading || jsonb_build_object('mergedInto', (select merged_into from public.fact_records where id = change.subject_id));
    else return heading;
  end case;
end $$;

create function private.get_changes(cursor text, query text, max_count integer, workspace uuid) returns jsonb
language plpgsql stable security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  words constant tsquery := private.word_query(nullif(btrim(query), ''));
  size constant integer := private.page_size(max_count);
  oldest_running constant xid8 := pg_snapshot_xmin(pg_current_snapshot());
  mark constant text[] := private.read_cursor(case cursor when 'now' then oldest_running || '_0' else cursor end, '^(\d{1,18})_(\d{1,18})$');
  change private.changes;
  described jsonb;
  kept jsonb[] := array[]::jsonb[];
  examined integer := 0;
begin
  perform private.require_reader(workspace);
  if numnode(words) = 0 then
    raise exception 'The query has only words that are too common to be searched for.' using errcode = 'invalid_parameter_value';
  end if;
  if mark[1]::xid8 <= (select pruned_through from private.change_horizon) or mark[1]::xid8 > pg_snapshot_xmax(pg_current_snapshot()) then
    raise exception 'This cursor has expired. Start again from the cursor "now", and reload with list_stories.'
      using errcode = 'invalid_parameter_value';
  end if;

  for change in
    select * from private.changes
    where (transaction_id, place) > (coalesce(mark[1], '0')::xid8, coalesce(mark[2], '0')::bigint)
      and transaction_id < oldest_running
      -- Passed over here, so that no cursor or empty page counts another tenant's changes.
      and (workspace_id is null or workspace_id = workspace)
    order by transaction_id, place
  loop
    described := private.describe_change(change, words, workspace);
    if described is not null then kept := kept || described; end if;
    examined := examined + 1;
    if cardinality(kept) = size or examined = greatest(size, 300) then
      return jsonb_build_object('changes', kept, 'cursor', change.transaction_id || '_' || change.place, 'hasMore', true);
    end if;
  end loop;
  return jsonb_build_object('changes', kept, 'cursor', oldest_running || '_0', 'hasMore', false);
end $$;

create function public.get_changes(
  cursor text default null, query text default null, max_count integer default 50, workspace uuid default null
) returns jsonb
language sql stable set search_path = '' as $$ select private.get_changes(cursor, query, max_count, workspace) $$;
comment on function public.get_changes is
  'What has happened since the cursor, as { changes, cursor, hasMore }. No cursor starts at the oldest, "now" at the end.';

create function private.prune_changes() returns void
language sql set search_path = '' as $$
  with expired as (
    select transaction_id from private.changes
    where changed_at < now() - make_interval(days => private.whole_setting('change_retention_days'))
    order by transaction_id desc
    limit 1
  )
  update private.change_horizon set pruned_through = transaction_id from expired where transaction_id > pruned_through;

  delete from private.changes where transaction_id <= (select pruned_through from private.change_horizon);
$$;

alter table private.changes enable row level security;
alter table private.change_horizon enable row level security;

revoke all on private.changes, private.changes_place_seq, private.change_horizon from public, anon, authenticated, service_role;
revoke all on function
  private.log_story_changes, private.log_fact_changes, private.log_evidence_changes, private.describe_change, private.prune_changes,
  private.is_in_scope, private.get_changes, public.get_changes
  from public, anon, authenticated, service_role;
grant execute on function private.get_changes, public.get_changes to anon, authenticated, service_role;
