-- Quiz challenges, made from facts.

create table public.fact_challenge_content (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid references public.workspaces on delete cascade,
  fact_record_id uuid not null references public.fact_records on delete cascade,
  style text not null,
  question text not null,
  correct_answer text not null,
  method text not null constraint method_is_known check (method in ('rule', 'model')),
  created_at timestamptz not null default now(),
  constraint one_challenge_per_fact_and_style unique nulls not distinct (fact_record_id, style, workspace_id)
);
comment on table public.fact_challenge_content is
  'Quiz challenges, which stand or fall with their fact. Private, because it holds the answers.';
create index on public.fact_challenge_content (workspace_id) where workspace_id is not null;

alter table public.fact_challenge_content enable row level security;

revoke all on public.fact_challenge_content from public, anon, authenticated, service_role;
grant select, insert, update, delete on public.fact_challenge_content to service_role;
