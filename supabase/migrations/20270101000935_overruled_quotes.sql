-- The sentences of a story whose facts an editor has retracted or reworded.

-- No model is shown these, and nothing that one writes may rest on them.
create function private.overruled_quotes(story_id uuid) returns jsonb
language sql stable set search_path = '' set enable_seqscan = off set jit = off as $$
  select coalesce(jsonb_agg(distinct quote), '[]')
  from public.fact_records fact join public.fact_evidence on fact_record_id = fact.id
  where fact.story_id = overruled_quotes.story_id and status_reason in ('retracted', 'edited')
$$;

revoke all on function private.overruled_quotes from public, anon, authenticated, service_role;
grant execute on function private.overruled_quotes to service_role;
