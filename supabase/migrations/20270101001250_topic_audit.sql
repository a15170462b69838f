-- Labels that led to no topic: seeing them, and mending all that they missed with one alias.

-- A word of the label that resolves, the last first, or else the nearest name that starts like one of its words.
create function private.suggest_topic(label text) returns text
language sql stable security definer set search_path = '' as $$
  with words as (
    select private.category_key(word) as key, place
    from regexp_split_to_table(left(label, 200), '[\s,&/_-]+') with ordinality as split (word, place)
    where length(word) > 1
  ),
  names as (
    select private.category_key(slug) as key, id as topic_id from public.topic_categories
    union all
    select private.category_key(external_slug), topic_category_id from public.topic_category_aliases where provider is null
  )
  select topic.slug
  from words
  join names on left(names.key, 5) = left(words.key, 5) or names.key = words.key || 's'
  join public.topic_categories topic on topic.id = topic_id
  where is_active and not is_catch_all and abs(length(names.key) - length(words.key)) <= 3
  order by rtrim(names.key, 's') <> rtrim(words.key, 's'), place desc, abs(length(names.key) - length(words.key)), topic.slug
  limit 1
$$;

create view public.unmapped_categories with (security_invoker = true) as
select
  external_slug, provider, misses, last_logged_at,
  (select title from public.stories where id = latest_story_id) as example_headline,
  private.suggest_topic(external_slug) as suggested_topic
from (
  select
    mode() within group (order by external_slug) as external_slug,
    provider,
    count(*) as misses,
    max(logged_at) as last_logged_at,
    (array_agg(story_id order by logged_at desc) filter (where story_id is not null))[1] as latest_story_id
  from public.unmapped_category_log
  group by private.category_key(external_slug), provider
  order by misses desc, last_logged_at desc, 1
) grouped;
comment on view public.unmapped_categories is 'The labels that resolve to no topic, the most frequent first.';

create function private.refile_missed() returns trigger
language plpgsql security definer set search_path = '' set jit = off as $$
declare
  refiled_ids bigint[];
begin
  with source_labels as (
    select source_id, array(select jsonb_array_elements_text(categories)) as labels from public.source_catalog_entries
  ),
  refiled as (
    update public.articles article
    set topic_category_id = filed.topic_id, category = filed.label
    from private.file_under_topics(array(
      select (id, provider, categories || labels)::private.labelled_item
      from public.articles left join source_labels using (source_id)
      where topic_category_id is null and category is not null
    )) filed
    where article.id = filed.id and filed.topic_id is not null
    returning article.id
  )
  select array(select id from refiled) into refiled_ids;
  perform private.refresh_stories(array(select distinct story_id from public.story_articles where article_id = any (refiled_ids)));

  with mended as materialized (
    select external_slug, provider, topic.id as topic_id
    from (select distinct external_slug, provider from public.unmapped_category_log) missed
    cross join private.match_topic_category(external_slug, provider) topic
  ),
  cleared as (
    delete from public.unmapped_category_log miss
    using mended
    where miss.external_slug = mended.external_slug and miss.provider is not distinct from mended.provider
    returning story_id, topic_id
  )
  -- A story that an app itself attached to a miss has no article to be filed by.
  update public.stories set topic_category_id = topic_id, updated_at = now()
  from cleared
  where id = story_id and topic_category_id is null;

  delete from public.unmapped_category_log
  where story_id in (select story_id from public.story_articles where article_id = any (refiled_ids));
  return null;
end $$;

create trigger refile_missed after insert or update on public.topic_category_aliases
for each statement execute function private.refile_missed();
create trigger refile_missed after insert or update of slug, is_active on public.topic_categories
for each statement execute function private.refile_missed();

create function private.add_topic_alias(label text, topic text, provider text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  topic_id constant uuid := (select id from public.topic_categories where slug = topic and is_active);
  namesake constant text := (
    select slug from public.topic_categories where private.category_key(slug) = private.category_key(label) and is_active
  );
begin
  perform private.require_operator('super_admin', 'editor');
  if topic_id is null then
    raise exception 'There is no active topic "%".', topic using errcode = 'invalid_parameter_value';
  elsif namesake <> topic then
    raise exception '"%" is the name of the topic %, which no alias can override.', label, namesake
      using errcode = 'invalid_parameter_value';
  elsif coalesce(private.category_key(label), '') = '' or length(label) > 200 then
    raise exception 'A label has a letter or digit, and at most 200 characters.' using errcode = 'invalid_parameter_value';
  end if;

  update public.topic_category_aliases alias set topic_category_id = topic_id
  where private.category_key(external_slug) = private.category_key(label)
    and private.category_key(alias.provider) is not distinct from private.category_key(add_topic_alias.provider);
  if not found then
    insert into public.topic_category_aliases (external_slug, provider, topic_category_id) values (label, provider, topic_id);
  end if;
end $$;

create function public.add_topic_alias(label text, topic text, provider text default null) returns void
language sql set search_path = '' set statement_timeout = '60s' as $$ select private.add_topic_alias(label, topic, provider) $$;
comment on function public.add_topic_alias is
  'Points a label at a topic''s slug, and re-files what it had missed. For super_admin and editor.';

-- A tenant's labels are its own words, and an alias would make them public.
create policy operators_read on public.unmapped_category_log for select to authenticated
using (workspace_id is null and (select private.operator_role()) is not null);

revoke all on public.unmapped_categories from public, anon, authenticated, service_role;
revoke all on function private.suggest_topic, private.refile_missed, private.add_topic_alias, public.add_topic_alias
  from public, anon, authenticated, service_role;

grant select on public.unmapped_category_log to authenticated;
grant select on public.unmapped_categories to authenticated, service_role;
grant execute on function private.suggest_topic, private.add_topic_alias, public.add_topic_alias
  to authenticated, service_role;
