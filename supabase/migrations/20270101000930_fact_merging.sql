-- One sentence makes one fact, whether a rule chose it or a model restated it.

create index facts_that_absorb_others on public.fact_records (story_id)
  where story_id is not null and (method = 'model' or validation_method = 'editor');

-- The absorbed fact stays as a pointer, so that a repeat of its wording adds evidence to the one that is kept.
create function private.merge_fact(absorbed_id uuid, kept_id uuid) returns void
language sql set search_path = '' set enable_seqscan = off set jit = off as $$
  update public.fact_records
  set merged_into = kept_id, status = 'withdrawn', status_reason = 'merged', updated_at = now()
  where id = absorbed_id or merged_into = absorbed_id;

  -- It takes the other's figures, or a rewording that rules cannot read would end a dispute. An editor's words have their own.
  update public.fact_records kept
  set updated_at = now(), figures = case validation_method when 'editor' then figures else (
    select jsonb_agg(distinct measure)
    from public.fact_records either cross join jsonb_array_elements(either.figures) measure
    where either.id in (absorbed_id, kept_id)
  ) end
  where id = kept_id;

  update public.fact_evidence set fact_record_id = kept_id
  where fact_record_id = absorbed_id and article_id not in (select article_id from public.fact_evidence where fact_record_id = kept_id);
  delete from public.fact_evidence where fact_record_id = absorbed_id;
$$;

-- Which of two facts that say the same is kept. Null for one that is out of the running.
create function private.precedence_of(fact public.fact_records) returns integer
language sql immutable set search_path = '' as $$
  select case
    when fact.merged_into is not null then null
    when fact.status_reason = 'retracted' then 1
    when fact.status = 'pending' then 5
    when private.is_comparable(fact.status, fact.status_reason) then
      case when fact.validation_method = 'editor' then 2 when fact.method = 'model' then 3 else 4 end
  end
$$;

-- Merges a story's facts that have one statement, or quotes that end on one sentence. A retracted fact absorbs every
-- such other, which is how a retraction outlasts a rewording. A pending one otherwise waits for its verdict.
create function private.merge_repeated_facts(story_id uuid) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  pair record;
  merged_ids uuid[];
begin
  loop
    merged_ids := array[]::uuid[];
    for pair in
      with standing as materialized (
        select id, statement, created_at, private.precedence_of(fact) as precedence
        from public.fact_records fact
        where fact.story_id = merge_repeated_facts.story_id and private.precedence_of(fact) is not null
      ),
      marks as (
        select id, created_at, precedence, 'says ' || statement as mark from standing
        union all
        select id, created_at, precedence, article_id || ' ' || quote_end
        from standing cross join lateral (select * from public.fact_evidence where fact_record_id = standing.id offset 0) evidence
      ),
      ranked as (
        select id, mark, precedence, first_value(id) over best as kept_id, first_value(precedence) over best as kept_precedence
        from marks
        window best as (partition by mark order by precedence, created_at, id)
      )
      select id, kept_id from ranked
      -- Two statements that a model drew from one sentence may each have evidence that the other lacks.
      where id <> kept_id and case precedence
        when 1 then false
        when 2 then false
        when 3 then kept_precedence < 3 or mark like 'says %'
        when 4 then true
        else kept_precedence = 1
      end
      order by kept_precedence
    loop
      continue when array[pair.id, pair.kept_id] && merged_ids;
      perform private.merge_fact(pair.id, pair.kept_id);
      merged_ids := merged_ids || pair.id;
    end loop;
    exit when cardinality(merged_ids) = 0;
  end loop;
end $$;

-- What must follow when a story's facts gain evidence or change status. The caller holds the stories' locks.
-- One that knows which of them have new figures spares the rest a search for disputes.
create function private.reconcile_facts(story_ids uuid[], with_new_figures uuid[] default null) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  mixed_ids constant uuid[] := array(
    select distinct story_id from public.fact_records
    where story_id = any (story_ids) and (method = 'model' or validation_method = 'editor')
  );
begin
  perform private.merge_repeated_facts(id) from unnest(mixed_ids) id;
  perform private.review_disputes(coalesce(with_new_figures, story_ids) || mixed_ids);
end $$;

revoke all on function private.merge_fact, private.precedence_of, private.merge_repeated_facts, private.reconcile_facts
  from public, anon, authenticated, service_role;
grant execute on function private.merge_fact, private.precedence_of, private.merge_repeated_facts, private.reconcile_facts
  to service_role;
