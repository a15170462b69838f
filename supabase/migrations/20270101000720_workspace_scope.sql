-- The sources that each workspace follows, and so the stories that it reads.

create table private.workspace_sources (
  workspace_id uuid not null references public.workspaces on delete cascade,
  source_id bigint not null references public.source_catalog_entries (source_id) on delete cascade,
  primary key (workspace_id, source_id)
);
comment on table private.workspace_sources is 'The shared sources that a workspace has selected, and its own.';
create index on private.workspace_sources (source_id);

create function private.follow_own_source() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into private.workspace_sources (workspace_id, source_id) values (new.workspace_id, new.source_id);
  return null;
end $$;

create trigger follow_own_source after insert on public.source_catalog_entries
for each row when (new.workspace_id is not null) execute function private.follow_own_source();

-- Only the first poll shows where a site's feed is, or where an address leads. If the catalog has that feed, it is
-- followed instead, so that it is fetched once. The poll's articles find no source, and are not stored.
create function private.give_way_to_catalog() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  listed_id constant bigint := (
    select min(source_id) from public.source_catalog_entries
    where active and catalog_origin in ('global', 'curated') and type <> 'wire'
      and array[feed_url, found_url, moved_to] && array[new.feed_url, new.found_url, new.moved_to]
  );
begin
  if listed_id is not null then
    insert into private.workspace_sources (workspace_id, source_id) values (new.workspace_id, listed_id) on conflict do nothing;
    delete from public.source_catalog_entries where source_id = new.source_id;
  end if;
  return null;
end $$;

create trigger give_way_to_catalog after update of poll_count on public.source_catalog_entries
for each row when (new.workspace_id is not null and old.poll_count = old.failure_count and new.poll_count > new.failure_count)
execute function private.give_way_to_catalog();

-- The count sits on the source so that the index of due feeds can leave out the many that nobody wants.
create function private.count_selections() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform from public.source_catalog_entries
  where source_id in (select source_id from changed) and workspace_id is null
  order by source_id for no key update;

  update public.source_catalog_entries source
  set selection_count = selection_count + case tg_op when 'INSERT' then selections else -selections end
  from (select source_id, count(*) as selections from changed group by source_id) counted
  where source.source_id = counted.source_id and workspace_id is null;
  return null;
end $$;

create trigger count_gained after insert on private.workspace_sources
referencing new table as changed for each statement execute function private.count_selections();
create trigger count_lost after delete on private.workspace_sources
referencing old table as changed for each statement execute function private.count_selections();

-- A plain join, so that the planner can start from a workspace's few sources or from the few stories of a page.
create view private.workspace_stories with (security_invoker = true) as
select workspace_id, story_id
from private.workspace_sources
join public.article_sources using (source_id)
join public.story_articles using (article_id);
comment on view private.workspace_stories is
  'The stories that a workspace''s sources have carried, once for each article. Call private.require_reader first.';

alter table private.workspace_sources enable row level security;

revoke all on private.workspace_sources, private.workspace_stories from public, anon, authenticated, service_role;
revoke all on function private.follow_own_source, private.give_way_to_catalog, private.count_selections
  from public, anon, authenticated, service_role;
grant select on private.workspace_sources, private.workspace_stories to service_role;
