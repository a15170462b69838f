-- Language models: their settings, what each call cost, and the daily cap.
--
-- A call is logged before it is made, at the most that it could cost, and corrected when it ends. So the cap holds
-- however many calls are under way, and a call whose worker was killed stays counted for that day.

insert into public.settings (key, value, pattern, description) values
  ('model_daily_cap_usd', '0', '^\d{1,6}(\.\d{1,6})?$', 'The most that models may cost in a UTC day, in US dollars. 0 is off.');

insert into public.settings (key, value, pattern, description)
select 'model_' || tier, 'gpt-6-luna', '^\S{1,200}$', format('The model for tasks of the %s tier.', tier)
from unnest('{fast, standard, strong}'::text[]) tier;

insert into public.settings (key, value, choices, description)
select 'model_tier_' || task, tier, '{fast, standard, strong, off}', format('The tier of model that %s.', what)
from (values
  ('extraction', 'standard', 'extracts facts from a story'),
  ('verification', 'strong', 'checks a claim that rules cannot settle'),
  ('synthesis', 'standard', 'writes a story''s headline and summary'),
  ('challenges', 'fast', 'writes challenges'),
  ('entry_generation', 'standard', 'lists seed entries for a topic'),
  ('explosion', 'standard', 'turns a seed entry into facts'),
  ('super_facts', 'strong', 'links the facts of several entries'),
  ('cleanup', 'fast', 'rewrites weak facts'),
  ('evergreen', 'standard', 'writes evergreen facts')
) tasks (task, tier, what);

insert into public.settings (key, value, minimum, maximum, description) values
  ('model_news_share_percent', '70', 0, 100, 'The most of the daily cap that news may use.'),
  ('model_seed_share_percent', '70', 0, 100, 'The most of the daily cap that seeding may use.'),
  ('model_workspaces_share_percent', '50', 0, 100, 'The part of the daily cap that workspaces, if there are any, divide equally.'),
  ('model_concurrency', '16', 1, 256, 'How many model calls may be under way at once, over all workers.'),
  ('model_requests_per_minute', '500', 1, 1000000, 'The limit on requests, for each key and model.'),
  ('model_tokens_per_minute', '200000', 1000, 999999999, 'The limit on tokens, for each key and model.'),
  ('model_timeout_seconds', '40', 1, 50, 'How long a model may take to answer.');

create function private.daily_cap() returns numeric
language sql stable set search_path = '' as $$
  select value::numeric from public.settings where key = 'model_daily_cap_usd'
$$;

create function private.models_are_on(task text default null) returns boolean
language sql stable set search_path = '' as $$
  select private.daily_cap() > 0
    and not exists (select from public.settings where key = 'model_tier_' || task and value = 'off')
$$;

-- For the condition of a trigger that queues the work which was passed over while models, or one task, were off.
create function private.turns_models_on(was public.settings, becomes public.settings) returns boolean
language sql immutable set search_path = '' as $$
  select case
    when was.key = 'model_daily_cap_usd' then was.value !~ '[1-9]' and becomes.value ~ '[1-9]'
    else was.key like 'model\_tier\_%' and was.value = 'off' and becomes.value <> 'off'
  end
$$;

create table public.model_prices (
  model text primary key,
  provider text not null,
  input_usd numeric not null,
  output_usd numeric not null,
  cached_input_usd numeric,
  reasoning_effort text,
  priced_on date not null default current_date,
  constraint model_is_one_word check (model ~ '^\S{1,200}$'),
  constraint provider_is_known check (provider in ('openai', 'gemini', 'anthropic', 'local')),
  constraint prices_are_from_0_to_10000 check (
    input_usd between 0 and 10000 and output_usd between 0 and 10000 and cached_input_usd between 0 and input_usd
  )
);
comment on table public.model_prices is 'Models that an operator added, or priced anew. Dollars are per million tokens.';

create function private.set_model_price(price jsonb) returns void
language sql security definer set search_path = '' as $$
  select private.require_operator('super_admin', 'ops');
  delete from public.model_prices where model = price ->> 'model';
  insert into public.model_prices
  select * from jsonb_populate_record(null::public.model_prices, price || jsonb_build_object('priced_on', current_date));
$$;

create function public.set_model_price(price jsonb) returns void
language sql set search_path = '' as $$ select private.set_model_price(price) $$;
comment on function public.set_model_price is 'Takes a row of model_prices, and adds or replaces it. For super_admin and ops.';

-- Erasing a workspace leaves its costs, which hold no content, so that erasure cannot free a part of the cap.
create table public.ai_cost_log (
  id bigint generated always as identity primary key,
  created_at timestamptz not null default now(),
  purpose text not null,
  workspace_id uuid references public.workspaces on delete set null,
  seed_job_id bigint,
  model text not null,
  answered_by text,
  key_id text not null,
  outcome text not null default 'pending',
  input_tokens integer not null default 0,
  cached_tokens integer not null default 0,
  output_tokens integer not null default 0,
  cost_usd numeric(16, 9) not null,
  duration_ms integer,
  constraint cost_is_not_negative check (cost_usd >= 0)
);
comment on table public.ai_cost_log is 'One row for each call to a model, failed ones too.';
comment on column public.ai_cost_log.purpose is 'The task, led by seed_ when it is done for seeding.';
comment on column public.ai_cost_log.key_id is 'The provider, and the start of a digest of its key.';
comment on column public.ai_cost_log.cost_usd is 'The most that the call could cost, until its usage is known.';
create index on public.ai_cost_log (created_at);
create index on public.ai_cost_log (workspace_id) where workspace_id is not null;
create index calls_under_way on public.ai_cost_log (created_at) where outcome = 'pending';

create table public.model_spend (
  id bigint generated always as identity primary key,
  day date not null,
  purpose text not null,
  model text not null,
  workspace_id uuid references public.workspaces on delete set null,
  seed_job_id bigint,
  calls integer not null default 0,
  failed_calls integer not null default 0,
  input_tokens bigint not null default 0,
  output_tokens bigint not null default 0,
  cost_usd numeric not null default 0
);
comment on table public.model_spend is 'The totals of ai_cost_log by UTC day, against which the cap is checked.';
create index on public.model_spend (day);
create index on public.model_spend (workspace_id) where workspace_id is not null;
create index on public.model_spend (seed_job_id) where seed_job_id is not null;

create function private.utc_day(instant timestamptz) returns date
language sql immutable set search_path = '' as $$ select (instant at time zone 'UTC')::date $$;

create function private.add_to_spend(call public.ai_cost_log, sign integer) returns void
language plpgsql set search_path = '' as $$
declare
  total_id bigint := (
    select min(id) from public.model_spend
    where (day, purpose, model) = (private.utc_day(call.created_at), call.purpose, call.model)
      and (workspace_id, seed_job_id) is not distinct from (call.workspace_id, call.seed_job_id)
  );
begin
  if total_id is null then
    insert into public.model_spend (day, purpose, model, workspace_id, seed_job_id)
    values (private.utc_day(call.created_at), call.purpose, call.model, call.workspace_id, call.seed_job_id)
    returning id into total_id;
  end if;
  update public.model_spend
  set calls = calls + sign, failed_calls = failed_calls + sign * (call.outcome not in ('pending', 'answered'))::integer,
      input_tokens = input_tokens + sign * call.input_tokens, output_tokens = output_tokens + sign * call.output_tokens,
      cost_usd = cost_usd + sign * call.cost_usd
  where id = total_id;
end $$;

create table private.seed_budgets (
  seed_job_id bigint primary key,
  budget_usd numeric not null,
  constraint budget_is_not_negative check (budget_usd >= 0)
);
comment on table private.seed_budgets is 'The most that one run of seeding may cost, over all its days.';

create function private.set_seed_budget(seed_job_id bigint, budget_usd numeric) returns void
language sql set search_path = '' as $$
  delete from private.seed_budgets where seed_budgets.seed_job_id = set_seed_budget.seed_job_id;
  insert into private.seed_budgets select seed_job_id, budget_usd where budget_usd is not null;
$$;

create function private.seed_job_spend(seed_job_id bigint) returns numeric
language sql stable set search_path = '' as $$
  select coalesce(sum(cost_usd), 0) from public.model_spend where model_spend.seed_job_id = seed_job_spend.seed_job_id
$$;

create function private.share_of(purpose text) returns text
language sql immutable set search_path = '' as $$
  select case when purpose like 'seed\_%' then 'seed_share' else 'news_share' end
$$;

-- The limits on these owners' calls, widest first. Shared work and each workspace own a part of the cap, and news and
-- seeding may each use only so much of their owner's part. Of what is spent, some is only held by calls under way.
create function private.spend_limits(workspace_ids uuid[], seed_job bigint)
returns table (place integer, workspace_id uuid, name text, limit_usd numeric, spent_usd numeric, held_usd numeric)
language sql stable set search_path = '' as $$
  with owners as (
    select id, private.daily_cap() * case
      when workspace_count = 0 then 1
      when id is null then 1 - for_workspaces
      else for_workspaces / workspace_count
    end as part
    from unnest(workspace_ids) id,
      (select count(*), private.whole_setting('model_workspaces_share_percent') / 100.0 from public.workspaces)
        division (workspace_count, for_workspaces)
  ),
  limits (place, workspace_id, name, limit_usd) as (
    select 1, null::uuid, 'daily_cap', private.daily_cap()
    union all select 2, id, 'workspace_share', part from owners
    union all select 3, id, share, part * private.whole_setting('model_' || share || '_percent') / 100
      from owners, unnest('{news_share, seed_share}'::text[]) share
    union all select 4, null, 'seed_budget', budget_usd from private.seed_budgets where seed_job_id = seed_job
  ),
  costs as (
    select day, purpose, workspace_id, seed_job_id, cost_usd as spent, 0 as held
    from public.model_spend where day = private.utc_day(now()) or seed_job_id = seed_job
    union all
    select private.utc_day(created_at), purpose, workspace_id, seed_job_id, 0, cost_usd
    from public.ai_cost_log where outcome = 'pending' and created_at > now() - interval '90 seconds'
  ),
  counted as (
    select name, concat(owner) as owner, sum(spent) as spent, sum(held) as held
    from costs, lateral (values
      ('daily_cap', null), ('workspace_share', workspace_id), (private.share_of(purpose), workspace_id), ('seed_budget', null)
    ) against (name, owner)
    where case name when 'seed_budget' then seed_job_id = seed_job else day = private.utc_day(now()) end
    group by 1, 2
  )
  select place, workspace_id, limits.name, limit_usd, coalesce(spent, 0), coalesce(held, 0)
  from limits left join counted on (counted.name, owner) = (limits.name, concat(workspace_id))
$$;

create function private.spend_today()
returns table (workspace_id uuid, name text, limit_usd numeric, spent_usd numeric)
language sql stable security definer set search_path = '' as $$
  select private.require_operator('super_admin', 'editor', 'ops');
  select workspace_id, name, round(limit_usd, 9), spent_usd
  from private.spend_limits(
    array(select null::uuid union select workspace_id from public.model_spend where day = private.utc_day(now())), null
  )
  where name <> 'workspace_share' or exists (select from public.workspaces);
$$;

create view public.spend_today with (security_invoker = true) as select * from private.spend_today();
comment on view public.spend_today is 'Each limit on today''s spend, for shared work and for the workspaces that have spent.';

create function public.spend_by_purpose(days integer) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce(jsonb_agg(total order by "costUsd" desc, purpose, model), '[]')
  from (
    select purpose, model, sum(calls) as calls, sum(failed_calls) as "failedCalls", sum(input_tokens) as "inputTokens",
      sum(output_tokens) as "outputTokens", sum(cost_usd) as "costUsd"
    from public.model_spend
    where day > (now() at time zone 'UTC')::date - days and calls > 0
    group by purpose, model
  ) total
$$;
comment on function public.spend_by_purpose is 'What each purpose cost on each model in the last UTC days, today included.';

create table public.model_pauses (
  key_id text,
  model text,
  reason text not null,
  strikes integer not null default 1,
  paused_until timestamptz not null,
  primary key (key_id, model)
);
comment on table public.model_pauses is 'Keys that rest after a failure. Each failure in a row makes the rest longer.';

-- Gives { id, keyId }, or else { waitFor, ms }: why the call cannot be made, and when to ask again.
create function private.reserve_model_call(
  purpose text, model text, key_ids text[], most_usd numeric, workspace_id uuid, seed_job_id bigint
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  chosen record;
  exceeded record;
  call public.ai_cost_log;
begin
  if not private.models_are_on() then return jsonb_build_object('waitFor', 'models_off', 'ms', 0); end if;

  select key_id, reason, ceil(extract(epoch from greatest(paused_until - clock_timestamp(), '0')) * 1000) as ms
  into chosen
  from unnest(key_ids) with ordinality keys (key_id, place)
  left join (select * from public.model_pauses where model_pauses.model = reserve_model_call.model) pause using (key_id)
  order by ms, place limit 1;
  if chosen.ms > 0 then return jsonb_build_object('waitFor', chosen.reason, 'ms', chosen.ms); end if;

  perform pg_advisory_xact_lock(hashtext('factloom.model_spend'));
  select name, spent_usd - held_usd + most_usd <= limit_usd as may_fit_soon into exceeded
  from private.spend_limits(array[reserve_model_call.workspace_id], seed_job_id)
  where spent_usd + most_usd > limit_usd and (place <> 3 or name = private.share_of(purpose))
  order by may_fit_soon, place limit 1;
  if exceeded.may_fit_soon then
    return jsonb_build_object('waitFor', 'calls_under_way', 'ms', 500);
  elsif found then
    return jsonb_build_object('waitFor', exceeded.name, 'ms', ceil(
      extract(epoch from (private.utc_day(now()) + 1)::timestamp at time zone 'UTC' - now()) * 1000
    ));
  end if;

  insert into public.ai_cost_log (purpose, workspace_id, seed_job_id, model, key_id, cost_usd)
  values (purpose, workspace_id, seed_job_id, model, chosen.key_id, most_usd)
  returning * into call;
  perform private.add_to_spend(call, 1);
  return jsonb_build_object('id', call.id, 'keyId', call.key_id);
end $$;

create function public.reserve_model_call(
  purpose text, model text, key_ids text[], most_usd numeric, workspace_id uuid default null, seed_job_id bigint default null
) returns jsonb
language sql set search_path = '' as $$
  select private.reserve_model_call(purpose, model, key_ids, most_usd, workspace_id, seed_job_id)
$$;
comment on function public.reserve_model_call is 'Logs a call that fits the cap, on the first key that is not paused.';

-- The ending holds the columns of ai_cost_log that are now known. With none, the call was never made.
create function private.finish_model_call(call_id bigint, ending jsonb, pause_seconds integer[]) returns void
language plpgsql security definer set search_path = '' as $$
declare
  call public.ai_cost_log;
begin
  perform pg_advisory_xact_lock(hashtext('factloom.model_spend'));
  select * into call from public.ai_cost_log where id = call_id and outcome in ('pending', 'lost');
  if not found then return; end if;
  perform private.add_to_spend(call, -1);
  if ending is null then
    delete from public.ai_cost_log where id = call_id;
    return;
  end if;

  call := jsonb_populate_record(call, ending);
  update public.ai_cost_log
  set outcome = call.outcome, answered_by = call.answered_by, cost_usd = call.cost_usd, duration_ms = call.duration_ms,
      input_tokens = call.input_tokens, cached_tokens = call.cached_tokens, output_tokens = call.output_tokens
  where id = call_id;
  perform private.add_to_spend(call, 1);

  -- Calls that were under way together count as one strike, and none of them ends the pause that another began.
  if pause_seconds is not null then
    insert into public.model_pauses as pause (key_id, model, reason, paused_until)
    values (call.key_id, call.model, call.outcome, clock_timestamp() + make_interval(secs => pause_seconds[1]))
    on conflict (key_id, model) do update
    set (reason, strikes, paused_until) = (
      select excluded.reason, strike,
        clock_timestamp() + make_interval(secs => pause_seconds[least(strike, cardinality(pause_seconds))])
      from (
        select case when pause.reason = excluded.reason and pause.paused_until <= call.created_at then pause.strikes + 1 else 1 end
      ) next (strike)
    )
    where pause.paused_until <= call.created_at or pause.paused_until < excluded.paused_until;
  elsif call.outcome <> 'lost' then
    delete from public.model_pauses where (key_id, model) = (call.key_id, call.model) and paused_until <= call.created_at;
  end if;
end $$;

create function public.finish_model_call(call_id bigint, ending jsonb default null, pause_seconds integer[] default null)
returns void
language sql set search_path = '' as $$ select private.finish_model_call(call_id, ending, pause_seconds) $$;
comment on function public.finish_model_call is
  'Corrects a reserved call to what it cost. pause_seconds rests its key: one figure for each failure in a row.';

alter table public.model_prices enable row level security;
alter table public.ai_cost_log enable row level security;
alter table public.model_spend enable row level security;
alter table public.model_pauses enable row level security;
alter table private.seed_budgets enable row level security;

create policy operators_read on public.model_prices for select to authenticated
using ((select private.operator_role()) is not null);
create policy operators_read on public.ai_cost_log for select to authenticated
using ((select private.operator_role()) is not null);
create policy operators_read on public.model_spend for select to authenticated
using ((select private.operator_role()) is not null);
create policy operators_read on public.model_pauses for select to authenticated
using ((select private.operator_role()) is not null);

revoke all on
  public.model_prices, public.ai_cost_log, public.ai_cost_log_id_seq, public.model_spend, public.model_spend_id_seq,
  public.spend_today, public.model_pauses, private.seed_budgets
  from public, anon, authenticated, service_role;
revoke all on function
  private.daily_cap, private.models_are_on, private.turns_models_on, private.set_model_price, private.utc_day,
  private.add_to_spend, private.set_seed_budget, private.seed_job_spend, private.share_of, private.spend_limits,
  private.spend_today, private.reserve_model_call, private.finish_model_call,
  public.set_model_price, public.spend_by_purpose, public.reserve_model_call, public.finish_model_call
  from public, anon, authenticated, service_role;

grant select on public.model_prices, public.ai_cost_log, public.model_spend, public.spend_today, public.model_pauses
  to authenticated, service_role;
grant execute on function
  private.daily_cap, private.models_are_on, private.turns_models_on, private.reserve_model_call, private.finish_model_call,
  public.reserve_model_call, public.finish_model_call
  to service_role;
grant execute on function
  private.seed_job_spend, private.spend_today, private.set_model_price, public.set_model_price, public.spend_by_purpose
  to authenticated, service_role;
