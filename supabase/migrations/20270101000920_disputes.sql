-- Publishers who give different figures for one thing. Neither fact is public until one is corrected or ruled on.

-- One element of fact_records.figures, as measuresOf() makes it.
create type private.measure as (about integer, low numeric, high numeric, scope integer[], words integer[], trend text);

create function private.is_comparable(status text, status_reason text) returns boolean
language sql immutable set search_path = '' as $$
  select status = 'validated' or status_reason in ('figures_differ', 'outdated')
$$;

-- A count that a later report puts higher has risen, which is no dispute: the earlier fact is merely out of date.
create function private.conflicting_facts(story_id uuid) returns table (lower_id uuid, higher_id uuid, has_risen boolean)
language sql stable set search_path = '' set enable_seqscan = off set jit = off as $$
  with measured as materialized (
    select id, measure.*
    from (
      select id, figures from public.fact_records fact
      where fact.story_id = conflicting_facts.story_id and figures is not null and private.is_comparable(status, status_reason)
      -- Pairs grow with the square.
      order by created_at desc, id limit 300
    ) latest
    cross join jsonb_populate_recordset(null::private.measure, figures) measure
  ),
  differing as materialized (
    select lower.id as lower_id, higher.id as higher_id, max(higher.trend) as trend
    from measured lower join measured higher using (about)
    where lower.high < higher.low and lower.id <> higher.id and (
      lower.scope is null
      -- Told in other words and this far apart, they are more likely a part and the whole.
      or (lower.scope <@ higher.words or higher.scope <@ lower.words) and higher.low <= 5 * lower.high
    )
    group by lower.id, higher.id
  ),
  reported as materialized (
    select id, reports.*
    from (select lower_id from differing union select higher_id from differing) contested (id)
    cross join lateral (
      select array_agg(distinct publisher) as publishers, min(published_at) as first_at, bool_or(revision > 1 and page_start is null) as was_edited
      from public.fact_evidence evidence
      cross join lateral (select publisher, published_at, revision from public.articles where id = article_id limit 1) article
      left join lateral (select page_start from public.article_texts where article_id = evidence.article_id limit 1) text on true
      where fact_record_id = contested.id
    ) reports
  )
  select lower_id, higher_id, has_risen
  from differing
  join reported lower on lower.id = lower_id
  join reported higher on higher.id = higher_id
  cross join lateral (
    select trend is not null and (
      higher.first_at >= lower.first_at + case trend when 'risen' then interval '0' else interval '1 hour' end
      -- A report that is kept up to date keeps the time of its first version.
      or higher.was_edited and not lower.was_edited
    )
  ) later (has_risen)
  -- One publisher that gives both is probably counting two things.
  where has_risen or not lower.publishers && higher.publishers
$$;

-- Derives these stories' disputes afresh, so that one ends when either side is corrected or retracted.
create function private.review_disputes(story_ids uuid[]) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  contested_id uuid;
begin
  for contested_id in
    select distinct story_id
    from public.fact_records cross join jsonb_array_elements(figures) measure
    where story_id = any (story_ids) and figures is not null
      and (status = 'validated' or status_reason in ('figures_differ', 'outdated'))
    group by story_id, measure -> 'about'
    having min((measure ->> 'high')::numeric) < max((measure ->> 'low')::numeric) or bool_or(status <> 'validated')
  loop
    with conflicts as materialized (select * from private.conflicting_facts(contested_id)),
    outdated as (select lower_id as id from conflicts where has_risen),
    disputed as (
      select unnest(array[lower_id, higher_id]) as id from conflicts
      where lower_id not in (table outdated) and higher_id not in (table outdated)
    ),
    rulings as (
      select id, case when id in (table outdated) then 'outdated' when id in (table disputed) then 'figures_differ' end as reason
      from public.fact_records
      where story_id = contested_id and figures is not null and private.is_comparable(status, status_reason)
        and validation_method is distinct from 'editor'
    )
    update public.fact_records fact
    set status = case reason when 'outdated' then 'withdrawn' when 'figures_differ' then 'disputed' else 'validated' end,
        status_reason = coalesce(reason, 'conflict_ended'), updated_at = now()
    from rulings
    where fact.id = rulings.id and fact.story_id = contested_id
      and reason is distinct from case when status <> 'validated' then status_reason end;
  end loop;
end $$;

revoke all on function private.is_comparable, private.conflicting_facts, private.review_disputes
  from public, anon, authenticated, service_role;
grant execute on function private.is_comparable, private.conflicting_facts, private.review_disputes to service_role;
