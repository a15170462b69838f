-- What seeding works on: the tables of a team's files, their entries, and the jobs that make facts of them.

create table public.seed_datasets (
  id bigint generated always as identity primary key,
  workspace_id uuid references public.workspaces on delete cascade,
  file text not null,
  sheet text,
  name_column text,
  columns jsonb not null,
  revision integer not null default 1,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);
comment on table public.seed_datasets is 'One CSV file, sheet or table, which keeps its id as the file is corrected or renamed.';
comment on column public.seed_datasets.columns is '[{ name, type, looksPrivate, isBookkeeping }], in the file''s order.';
comment on column public.seed_datasets.revision is 'Counts uploads. One that was planned against an earlier revision is refused.';
create index on public.seed_datasets (workspace_id) where workspace_id is not null;

create table public.seed_jobs (
  id bigint generated always as identity primary key,
  workspace_id uuid references public.workspaces on delete cascade,
  dataset_id bigint references public.seed_datasets on delete cascade,
  kind text not null,
  parameters jsonb not null default '{}',
  status text not null default 'queued',
  publishes boolean not null default false,
  created_at timestamptz not null default now(),
  constraint kind_is_known check (kind in ('parse', 'generate', 'explode', 'super_facts', 'cleanup', 'evergreen')),
  constraint status_is_known check (status in ('uploading', 'interrupted', 'queued', 'rolled_back'))
);
comment on table public.seed_jobs is 'One run of a seed command or schedule. seed_job_reports adds its progress, cost and errors.';
comment on column public.seed_jobs.publishes is 'Whether its facts skip being drafts, which only a topic quota can ask for.';
create index on public.seed_jobs (workspace_id) where workspace_id is not null;
create index on public.seed_jobs (dataset_id);

create table public.seed_entry_queue (
  id uuid primary key default gen_random_uuid(),
  workspace_id uuid references public.workspaces on delete cascade,
  dataset_id bigint references public.seed_datasets on delete cascade,
  source text not null default 'curated',
  name text not null,
  fields jsonb not null default '{}',
  withheld_fields jsonb not null default '{}',
  challenge jsonb,
  row_number integer,
  topic_category_id uuid references public.topic_categories,
  topic_labels text[] not null default '{}',
  unmapped_label text,
  parent_entry_id uuid references public.seed_entry_queue on delete set null,
  depth integer not null default 0,
  status text not null default 'pending',
  facts_generated integer not null default 0,
  spinoffs_discovered integer not null default 0,
  revision integer not null default 1,
  seed_job_id bigint,
  explosion_job_id bigint,
  error text,
  removed_at timestamptz,
  are_cells_stated boolean not null default false,
  lacks_cell_facts boolean not null generated always as (
    (not are_cells_stated or status = 'pending' and facts_generated = 0)
    and dataset_id is not null and removed_at is null and (fields <> '{}' or challenge is not null)
  ) stored,
  created_at timestamptz not null default now(),
  constraint source_is_known check (source in ('file', 'curated', 'spinoff', 'evergreen')),
  constraint only_file_entries_have_a_dataset check ((source = 'file') = (dataset_id is not null)),
  constraint spinoff_has_a_topic check (source <> 'spinoff' or topic_category_id is not null),
  constraint status_is_known check (status in ('pending', 'processing', 'completed', 'failed'))
)
-- A job changes the status of every row at once. With room on each page, that touches no index.
with (fillfactor = 48);
comment on table public.seed_entry_queue is 'Things to make facts about: rows of files, and what a model proposed.';
comment on column public.seed_entry_queue.status is
  'pending: waits for its facts, a topic or seed explode. processing: queued for a model. failed: see error.';
comment on column public.seed_entry_queue.fields is 'The cells that may become facts, by column.';
comment on column public.seed_entry_queue.withheld_fields is 'Private and bookkeeping cells, which reach no fact, challenge or model.';
comment on column public.seed_entry_queue.challenge is '{ question, answer, options? }, for a row that is a question.';
comment on column public.seed_entry_queue.topic_labels is 'The most trusted first. The first that resolves gives the topic.';
comment on column public.seed_entry_queue.unmapped_label is 'A category that the file states, and that needs an alias.';
comment on column public.seed_entry_queue.revision is 'Counts changes of content. Work on an earlier revision is dropped.';
comment on column public.seed_entry_queue.seed_job_id is 'The job that added the entry, or last changed it.';
comment on column public.seed_entry_queue.explosion_job_id is 'The job that has it exploded by a model, if any has.';
comment on column public.seed_entry_queue.lacks_cell_facts is 'Also true of an entry that was reset by hand.';
comment on column public.seed_entry_queue.removed_at is 'When its row left the file. It is kept in case the row returns.';

create index on public.seed_entry_queue (dataset_id, row_number);
create index on public.seed_entry_queue (hashtext(lower(name)));
create index on public.seed_entry_queue (workspace_id) where workspace_id is not null;
create index on public.seed_entry_queue (parent_entry_id) where parent_entry_id is not null;

-- The facts of a seed entry or job go with it.
alter table public.fact_records
  add foreign key (seed_entry_id) references public.seed_entry_queue on delete cascade,
  add foreign key (seed_job_id) references public.seed_jobs on delete cascade;

create view public.seed_cell_evidence with (security_invoker = true) as
select fact.id as fact_record_id, file, sheet, row_number, cell.key as column_name, cell.value
from public.fact_records fact
join public.seed_entry_queue entry on entry.id = fact.seed_entry_id
join public.seed_datasets dataset on dataset.id = entry.dataset_id
cross join jsonb_each(fact.fields) cell
where fact.method = 'rule';
comment on view public.seed_cell_evidence is 'The cell that each fact by rule was read from, and where its row now is.';

create table public.super_fact_links (
  super_fact_id uuid not null references public.fact_records on delete cascade,
  fact_record_id uuid not null references public.fact_records on delete cascade,
  primary key (super_fact_id, fact_record_id)
);
comment on table public.super_fact_links is 'The facts, of different entries, that a super fact follows from.';
create index on public.super_fact_links (fact_record_id);

alter table public.seed_datasets enable row level security;
alter table public.seed_jobs enable row level security;
alter table public.seed_entry_queue enable row level security;
alter table public.super_fact_links enable row level security;

create policy operators_read on public.seed_datasets for select to authenticated
using (
  (select private.operator_role()) is not null
  and (workspace_id is null or workspace_id = any ((select private.visible_workspaces())::uuid[]))
);
create policy operators_read on public.seed_jobs for select to authenticated
using (
  (select private.operator_role()) is not null
  and (workspace_id is null or workspace_id = any ((select private.visible_workspaces())::uuid[]))
);
create policy operators_read on public.seed_entry_queue for select to authenticated
using (
  (select private.operator_role()) is not null
  and (workspace_id is null or workspace_id = any ((select private.visible_workspaces())::uuid[]))
);
create policy readers_read on public.super_fact_links for select to anon, authenticated
using (
  exists (select from public.fact_records where id = super_fact_id)
  and exists (select from public.fact_records where id = fact_record_id)
);

revoke all on
  public.seed_datasets, public.seed_datasets_id_seq, public.seed_jobs, public.seed_jobs_id_seq, public.seed_entry_queue,
  public.seed_cell_evidence, public.super_fact_links
  from public, anon, authenticated, service_role;

grant select on public.seed_datasets, public.seed_jobs, public.seed_entry_queue to authenticated;
grant select on public.seed_cell_evidence to authenticated, service_role;
grant select on public.super_fact_links to anon, authenticated;
grant select, insert, update, delete on public.seed_datasets, public.seed_jobs, public.seed_entry_queue, public.super_fact_links
  to service_role;
