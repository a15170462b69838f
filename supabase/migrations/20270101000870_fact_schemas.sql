-- The fields that the facts of each topic may have.

create function private.are_schema_fields(fields jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select case when jsonb_typeof(fields) = 'array' then (
    select count(*) between 1 and 20 and count(distinct field ->> 'name') = count(*) and bool_and(coalesce(
      case when jsonb_typeof(field) = 'object' then
        field - '{name, type, required, comparable}'::text[] = '{}'
        and jsonb_typeof(field -> 'name') = 'string' and field ->> 'name' ~ '^[a-z][a-z0-9_]{0,39}$'
        and field ->> 'type' in ('text', 'number', 'date')
        and coalesce(field -> 'required', 'false') in ('true', 'false')
        and coalesce(field -> 'comparable', 'false') in ('true', 'false')
      end, false
    ))
    from jsonb_array_elements(fields) field
  ) else false end
$$;

create table public.fact_record_schemas (
  id uuid primary key default gen_random_uuid(),
  topic_category_id uuid not null unique references public.topic_categories on delete cascade,
  fields jsonb not null constraint fields_have_distinct_names_and_known_types check (private.are_schema_fields(fields)),
  created_at timestamptz not null default now()
);
comment on table public.fact_record_schemas is 'The fields of a topic''s facts. A topic with no schema follows its parent''s.';
comment on column public.fact_record_schemas.fields is
  'Up to 20 of { name, type, required?, comparable? }. A type is text, number or date. A comparable number has one true '
  'value for a subject in a story, so that publishers who differ on it are in dispute.';

with roots (slug, texts, numbers, comparable_numbers, dates) as (
  values
    ('animals', '{species, place}', '{count, weight, lifespan}', '{}', '{}'),
    ('architecture', '{building, architect, place}', '{}', '{height, cost}', '{completed}'),
    ('art', '{work, artist, venue}', '{}', '{price}', '{date}'),
    ('business', '{company, person}', '{revenue, profit}', '{deal_value, jobs}', '{date}'),
    ('conflict', '{party, place}', '{}', '{deaths, injured}', '{date}'),
    ('crime-justice', '{person, charge, court, place}', '{}', '{sentence_years, fine}', '{date}'),
    ('culture', '{event, person, place}', '{}', '{attendance}', '{date}'),
    ('current-events', '{person, organisation, place}', '{amount}', '{deaths, injured}', '{date}'),
    ('education', '{institution, place}', '{students, amount}', '{}', '{date}'),
    ('energy', '{company, project, place}', '{}', '{capacity, cost}', '{date}'),
    ('entertainment', '{title, person, award}', '{box_office}', '{}', '{released}'),
    ('environment', '{place, species}', '{measurement, area}', '{}', '{date}'),
    ('fashion', '{brand, designer, event}', '{price}', '{}', '{date}'),
    ('finance', '{institution, asset}', '{rate, amount, change}', '{}', '{date}'),
    ('food-beverage', '{product, maker, origin, ingredient}', '{price}', '{}', '{}'),
    ('games', '{title, maker, platform}', '{copies_sold}', '{}', '{released}'),
    ('geography', '{place, country}', '{}', '{population, area, elevation, length}', '{}'),
    ('governments', '{person, office, country, law}', '{votes, amount}', '{}', '{date}'),
    ('history', '{event, person, place}', '{}', '{}', '{date}'),
    ('home-garden', '{item, material, plant}', '{price}', '{}', '{}'),
    ('language', '{word, language, meaning, origin}', '{}', '{speakers}', '{}'),
    ('literature', '{title, author, award}', '{}', '{}', '{published}'),
    ('music', '{artist, work, award}', '{chart_position}', '{}', '{released}'),
    ('records', '{record, holder, place}', '{}', '{value}', '{date}'),
    ('religion', '{faith, person, place}', '{followers}', '{}', '{date}'),
    ('science', '{discovery, researcher, institution}', '{measurement}', '{}', '{date}'),
    ('society', '{group, place}', '{people, share}', '{}', '{date}'),
    ('sports', '{athlete, team, opponent, competition, score}', '{}', '{transfer_fee}', '{date}'),
    ('technology', '{product, company, version}', '{price, users}', '{}', '{released}'),
    ('transport', '{operator, vehicle, route}', '{passengers}', '{cost}', '{date}'),
    ('travel', '{destination, operator}', '{visitors, price}', '{}', '{date}')
)
insert into public.fact_record_schemas (topic_category_id, fields)
select topic.id, (
  select jsonb_agg(jsonb_build_object('name', name) || kind::jsonb)
  from (
    values
      (texts, '{"type": "text"}'), (numbers, '{"type": "number"}'),
      (comparable_numbers, '{"type": "number", "comparable": true}'), (dates, '{"type": "date"}')
  ) kinds (names, kind), unnest(names::text[]) name
)
from roots join public.topic_categories topic using (slug);

-- The nearest schema up the tree, or else that of the catch-all topic.
create function public.get_fact_schema(topic_id uuid default null) returns jsonb
language sql stable set search_path = '' as $$
  with recursive lineage as (
    select id, parent_id, depth from public.topic_categories where id = topic_id
    union all
    select parent.id, parent.parent_id, parent.depth from public.topic_categories parent join lineage on parent.id = lineage.parent_id
  )
  select coalesce((
    select fields
    from (select id, depth from lineage union all select id, -1 from public.topic_categories where is_catch_all) topic
    join public.fact_record_schemas on topic_category_id = topic.id
    order by depth desc
    limit 1
  ), '[]')
$$;
comment on function public.get_fact_schema is 'The fields that the facts of a topic, or of none, may have.';

create function private.set_fact_schema(topic text, fields jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  topic_id uuid;
begin
  perform private.require_operator('super_admin', 'editor');
  topic_id := (select id from private.match_topic_category(topic, null));
  if topic_id is null then
    raise exception 'There is no topic "%".', left(topic, 100) using errcode = 'invalid_parameter_value';
  end if;
  if not private.are_schema_fields(fields) then
    raise exception 'A schema is 1 to 20 fields, each with a name of its own in snake_case and the type text, number or date.'
      using errcode = 'invalid_parameter_value';
  end if;
  insert into public.fact_record_schemas (topic_category_id, fields) values (topic_id, fields)
  on conflict (topic_category_id) do update set fields = excluded.fields;
end $$;

create function public.set_fact_schema(topic text, fields jsonb) returns void
language sql set search_path = '' as $$ select private.set_fact_schema(topic, fields) $$;
comment on function public.set_fact_schema is 'Gives a topic its own schema, for facts made from now on. For super_admin and editor.';

alter table public.fact_record_schemas enable row level security;
create policy anyone_reads on public.fact_record_schemas for select to anon, authenticated using (true);

revoke all on public.fact_record_schemas from public, anon, authenticated, service_role;
revoke all on function private.are_schema_fields, private.set_fact_schema, public.get_fact_schema, public.set_fact_schema
  from public, anon, authenticated, service_role;

grant select on public.fact_record_schemas to anon, authenticated;
grant select, insert, update, delete on public.fact_record_schemas to service_role;
grant execute on function private.are_schema_fields to service_role;
grant execute on function public.get_fact_schema to anon, authenticated, service_role;
grant execute on function private.set_fact_schema, public.set_fact_schema to authenticated, service_role;
