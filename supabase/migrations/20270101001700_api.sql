-- What only the HTTP API needs: its rate limit, and the health that an uptime monitor watches.

insert into public.settings (key, value, minimum, maximum, description) values
  ('api_requests_per_minute', '600', 1, 1000000, 'How often one caller may use the HTTP API. The secret key has ten times this.'),
  ('stall_minutes', '15', 2, 1440, 'How long work may wait, with none being done, before the health route fails.');

-- Work that a cap or a rate limit holds back is not ready, and so is no stall.
create function private.work_has_waited_since(cutoff timestamptz) returns boolean
language plpgsql set search_path = '' as $$
declare
  ready_kind text;
  has_waited boolean;
begin
  for ready_kind in select kind from public.queue_depths where ready > 0 loop
    execute format('select exists (select from pgmq.%I where vt < $1)', 'q_' || ready_kind) into has_waited using cutoff;
    if has_waited then return true; end if;
  end loop;
  return exists (
    select from public.articles
    where id = (select min(article_id) from private.unplaced_articles) and first_seen_at < cutoff
  );
end $$;

-- Being behind is not a stall. Having work overdue and doing none is.
create function private.find_stalls() returns text[]
language sql security definer set search_path = '' as $$
  select private.require_operator('super_admin', 'editor', 'ops');
  select array_remove(array[
    case
      when private.ingestion_is_paused() then 'ingestion_paused'
      when exists (select from private.polled_sources where next_poll_at < cutoff)
        and not exists (select from public.source_catalog_entries where last_fetched_at > cutoff)
      then 'ingestion_stalled'
    end,
    case
      when exists (select from public.function_runs where function_name = 'worker' and status = 'succeeded' and started_at > cutoff)
      then null
      when private.work_has_waited_since(cutoff) then 'queue_stalled'
    end
  ], null)
  from (select now() - make_interval(mins => private.whole_setting('stall_minutes'))) since (cutoff);
$$;

create function public.find_stalls() returns text[]
language sql set search_path = '' as $$ select private.find_stalls() $$;
comment on function public.find_stalls is 'Which of ingestion_paused, ingestion_stalled and queue_stalled hold. For operators.';

revoke all on function private.work_has_waited_since, private.find_stalls, public.find_stalls
  from public, anon, authenticated, service_role;
grant execute on function private.find_stalls, public.find_stalls to authenticated, service_role;
