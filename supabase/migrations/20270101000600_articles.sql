-- Articles: the headline that anyone may read, and the text, provenance and tombstones that they may not.

create table public.articles (
  id bigint generated always as identity primary key,
  workspace_id uuid references public.workspaces on delete cascade,
  source_id bigint not null,
  identity_key uuid not null,
  guid_key uuid,
  url text constraint url_is_http check (url like 'http://%' or url like 'https://%'),
  title text not null,
  snippet text not null,
  publisher text not null,
  provider text,
  language text not null,
  categories text[] not null default '{}',
  category text,
  topic_category_id uuid references public.topic_categories,
  published_at timestamptz not null,
  first_seen_at timestamptz not null default now(),
  revision integer not null default 1,
  content_hash uuid not null,
  pruned_at timestamptz,
  constraint one_article_per_identity unique nulls not distinct (identity_key, workspace_id),
  constraint published_no_later_than_first_seen check (published_at <= first_seen_at)
);
comment on table public.articles is 'One row per article, however many sources carry it.';
comment on column public.articles.source_id is 'The source that brought it first, and the only one that may edit it.';
comment on column public.articles.identity_key is 'A hash of the link, less whatever varies between copies of it.';
comment on column public.articles.guid_key is 'A hash of its GUID in that first source.';
comment on column public.articles.pruned_at is 'When retention took its text. It stays because a fact cites it.';
comment on column public.articles.provider is 'The news API that supplied it, whose own aliases then apply.';
comment on column public.articles.categories is 'Its tags, as the publisher wrote them.';
comment on column public.articles.category is 'The label that decided its topic, or the one that failed to.';

-- Without accents or typographic punctuation, and with each character of an unspaced script as a word of its own.
create function private.searchable(words text) returns text
language plpgsql immutable parallel safe set search_path = '' as $$
begin
  -- These two names would be dropped as the common words that they spell.
  if words like '%WHO%' or words like '%IT%' then words := regexp_replace(words, '\m(WHO|IT)\M', '\1name', 'g'); end if;
  if octet_length(words) = length(words) then return words; end if;
  words := regexp_replace(words, '[\u00a0-\u00bf\u2000-\u206f\u3000-\u3003\u3008-\u301f]', ' ', 'g');
  if octet_length(words) = length(words) then return words; end if;
  words := regexp_replace(normalize(words, nfkd), '[\u0300-\u036f]', '', 'g');
  return regexp_replace(normalize(words, nfc), '[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]', ' \& ', 'g');
end $$;

-- Only over what readers may see, or a search could spell out the private text. One stemmer serves every language,
-- because a query does not say which it is in.
create index articles_by_word on public.articles
  using gin (to_tsvector('english', private.searchable(title || ' ' || snippet)));
create index on public.articles (source_id, guid_key);
create index on public.articles (workspace_id) where workspace_id is not null;

create table public.article_texts (
  article_id bigint not null references public.articles on delete cascade,
  revision integer not null,
  body text not null,
  page_start integer,
  primary key (article_id, revision)
);
comment on table public.article_texts is
  'The headline, a line break, then the text. Evidence points into it, so it is never updated: an edit is a new revision.';
comment on column public.article_texts.page_start is 'Where the feed''s own text ends, if that of the page follows.';

create table private.later_carriers (
  article_id bigint not null references public.articles on delete cascade,
  source_id bigint not null references public.source_catalog_entries (source_id) on delete cascade,
  guid_key uuid,
  primary key (article_id, source_id)
);
comment on table private.later_carriers is 'The sources that have carried an article since its first did.';
create index on private.later_carriers (source_id, guid_key);

create view public.article_sources with (security_invoker = true) as
select id as article_id, source_id, guid_key from public.articles
union all
select article_id, source_id, guid_key from private.later_carriers;
comment on view public.article_sources is 'Every source that has carried an article, with a hash of its GUID there.';

create table public.publisher_overrides (
  domain text primary key,
  publisher text not null
);
comment on table public.publisher_overrides is
  'An article''s publisher is the registrable domain of its link, unless that is listed here. Applies to new articles.';

insert into public.publisher_overrides (domain, publisher) values
  ('aljazeera.net', 'aljazeera.com'),
  ('bbc.co.uk', 'bbc.com'),
  ('dw.de', 'dw.com'),
  ('guardian.co.uk', 'theguardian.com'),
  ('huffingtonpost.com', 'huffpost.com'),
  ('nyti.ms', 'nytimes.com'),
  ('reut.rs', 'reuters.com');

create table private.article_tombstones (
  identity_key uuid not null,
  workspace_id uuid references public.workspaces on delete cascade,
  erased_at timestamptz not null default now(),
  unique nulls not distinct (identity_key, workspace_id)
);
comment on table private.article_tombstones is 'Articles that were deleted, so that the next poll does not restore them.';
create index on private.article_tombstones (workspace_id);

create function private.leave_tombstones() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into private.article_tombstones (identity_key, workspace_id)
  select identity_key, workspace_id
  from erased
  where workspace_id is null or workspace_id in (select id from public.workspaces)
  on conflict do nothing;
  return null;
end $$;

create trigger leave_tombstones after delete on public.articles
referencing old table as erased for each statement execute function private.leave_tombstones();

alter table public.articles enable row level security;
alter table public.article_texts enable row level security;
alter table private.later_carriers enable row level security;
alter table public.publisher_overrides enable row level security;
alter table private.article_tombstones enable row level security;

create policy readers_read on public.articles for select to anon, authenticated
using ((select private.caller_may_read_shared()) and (workspace_id is null or workspace_id = any ((select private.visible_workspaces())::uuid[])));

revoke all on
  public.articles, public.articles_id_seq, public.article_texts, public.article_sources, public.publisher_overrides,
  private.later_carriers, private.article_tombstones
  from public, anon, authenticated, service_role;
revoke all on function private.searchable, private.leave_tombstones from public, anon, authenticated, service_role;

grant select on public.articles to anon, authenticated;
grant select, insert, update, delete on public.articles, private.later_carriers, public.publisher_overrides
  to service_role;
grant select, insert, delete on public.article_texts to service_role;
grant select on public.article_sources, private.article_tombstones to service_role;
grant execute on function private.searchable to service_role;
