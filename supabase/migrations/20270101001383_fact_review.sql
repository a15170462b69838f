-- What editors do with facts. Their rulings stand: nothing that is run again undoes one.

create view private.review_cards with (security_invoker = true) as
select id, card || jsonb_build_object(
  'status', status, 'reason', status_reason, 'isPublished', is_published, 'mergedInto', merged_into,
  'conflictsWith', case when status_reason in ('figures_differ', 'outdated') then (
    select coalesce(jsonb_agg(jsonb_build_object('id', other.id, 'statement', other.statement) order by other.statement), '[]')
    from private.conflicting_facts(fact.story_id)
    join public.fact_records other on other.id = case fact.id when lower_id then higher_id when higher_id then lower_id end
  ) else '[]' end
) as card
from private.cards_of_all_facts fact;
comment on view private.review_cards is 'Each fact as an editor is given it.';

create function private.review_facts(
  status text, workspace uuid, topic text, language text, story_id uuid, source_type text, cursor text, max_count integer
) returns json
language plpgsql stable security definer set search_path = '' set jit = off as $$
begin
  perform private.require_operator('super_admin', 'editor');
  if workspace is not null then perform private.require_reader(workspace); end if;
  if (status in ('validated', 'draft', 'pending', 'rejected', 'disputed', 'withdrawn')) is not true then
    raise exception 'A status is validated, draft, pending, rejected, disputed or withdrawn.' using errcode = 'invalid_parameter_value';
  end if;
  return (
    select json_build_object(
      'facts', array(select (select card from private.review_cards where id = fact_id) from unnest(fact_ids) fact_id),
      'cursor', next_cursor
    )
    from private.page_of_facts(status, workspace, topic, language, story_id, source_type, cursor, max_count)
  );
end $$;

create function public.review_facts(
  status text, workspace uuid default null, topic text default null, language text default null, story_id uuid default null,
  source_type text default null, cursor text default null, max_count integer default 20
) returns json
language sql stable set search_path = '' as $$
  select private.review_facts(status, workspace, topic, language, story_id, source_type, cursor, max_count)
$$;
comment on function public.review_facts is
  'A page of the facts of one status, or of drafts, with the reason for it, as { facts, cursor }. For super_admin and editor.';

create function private.fields_stated_in(statement text, fields jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select coalesce(jsonb_object_agg(key, value), '{}')
  from jsonb_each(fields)
  where replace(statement, ',', '') ~* ('(?<!\w|\d\.)' || regexp_replace(replace(value #>> '{}', ',', ''), '[][\\^$.|?*+(){}]', '\\\&', 'g') || '(?!\w|\.\d)')
$$;

-- A reworded fact keeps its fingerprint, so that the old wording still leads to it.
create function private.rule_on_facts(fact_ids uuid[], ruling text, new_statement text default null) returns jsonb
language plpgsql security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  ruled_ids uuid[];
  story_ids uuid[];
  unknown_id uuid;
begin
  perform private.require_operator('super_admin', 'editor');
  if (cardinality(fact_ids) between 1 and 1000) is not true or array_position(fact_ids, null) is not null then
    raise exception 'Give the ids of 1 to 1,000 facts.' using errcode = 'invalid_parameter_value';
  end if;
  if ruling = 'edited' and (length(new_statement) between 1 and 1000) is not true then
    raise exception 'A statement has 1 to 1,000 characters.' using errcode = 'invalid_parameter_value';
  end if;

  select given into unknown_id from unnest(fact_ids) given
  where not exists (
    select from public.fact_records
    where id = given and (workspace_id is null or workspace_id = any ((select private.visible_workspaces())::uuid[]))
  );
  if found then raise exception 'There is no fact %.', unknown_id using errcode = 'invalid_parameter_value'; end if;

  story_ids := private.hold_stories(array(select distinct story_id from public.fact_records where id = any (fact_ids) and story_id is not null));
  ruled_ids := array(select distinct coalesce(merged_into, id) from public.fact_records where id = any (fact_ids));

  select id into unknown_id from public.fact_records fact
  where id = any (ruled_ids) and ruling <> 'retracted' and (
    status_reason in ('evidence_lost', 'superseded')
    or story_id is not null and not exists (select from public.fact_evidence where fact_record_id = fact.id)
    or exists (
      select from public.seed_entry_queue entry
      where id = seed_entry_id and (removed_at is not null or fact.method = 'rule' and not entry.fields @> fact.fields)
    )
  );
  if found then raise exception 'No source supports the fact % any more.', unknown_id using errcode = 'invalid_parameter_value'; end if;

  update public.fact_records
  set status = case ruling when 'retracted' then 'withdrawn' else 'validated' end,
      status_reason = ruling, validation_method = 'editor', updated_at = now(),
      statement = coalesce(new_statement, statement),
      fields = case when new_statement <> statement then private.fields_stated_in(new_statement, fields) else fields end,
      figures = case when new_statement <> statement then null else figures end
  where id = any (ruled_ids);

  perform private.reconcile_facts(story_ids);
  if ruling <> 'approved' then
    perform private.drop_syntheses_citing(array(select article_id from public.fact_evidence where fact_record_id = any (ruled_ids)));
  end if;
  return (select jsonb_agg(card) from private.review_cards where id = any (ruled_ids));
end $$;

create function public.retract_facts(fact_ids uuid[]) returns jsonb
language sql set search_path = '' as $$ select private.rule_on_facts(fact_ids, 'retracted') $$;
comment on function public.retract_facts is
  'Withdraws facts, with their challenges, rewordings and syntheses, and gives them. For super_admin and editor.';

create function public.approve_facts(fact_ids uuid[]) returns jsonb
language sql set search_path = '' as $$ select private.rule_on_facts(fact_ids, 'approved') $$;
comment on function public.approve_facts is
  'Validates facts on an editor''s word, also ones that were disputed, rejected or retracted. For super_admin and editor.';

create function public.edit_fact(fact_id uuid, statement text) returns jsonb
language sql set search_path = '' as $$
  select private.rule_on_facts(array[fact_id], 'edited', btrim(regexp_replace(statement, '[\s\u0001-\u001f]+', ' ', 'g'))) -> 0
$$;
comment on function public.edit_fact is 'Rewords and approves a fact. It keeps its id and its evidence. For super_admin and editor.';

revoke all on private.review_cards from public, anon, authenticated, service_role;
revoke all on function
  private.fields_stated_in, private.review_facts, private.rule_on_facts,
  public.review_facts, public.retract_facts, public.approve_facts, public.edit_fact
  from public, anon, authenticated, service_role;
grant execute on function
  private.review_facts, private.rule_on_facts, public.review_facts, public.retract_facts, public.approve_facts, public.edit_fact
  to authenticated, service_role;
