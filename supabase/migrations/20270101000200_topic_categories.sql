-- The tree of topics that stories and facts are filed under.

-- What is left of a label once case, spacing, accents, punctuation and "and" are ignored. The classes are
-- spelled out because what [[:alnum:]] means depends on the server's locale.
create function private.category_key(label text) returns text
language sql immutable parallel safe set search_path = '' as $$
  select regexp_replace(
    replace(translate(lower(normalize(label, nfkd)), 'øØłŁđĐı', 'oollddi'), 'ß', 'ss'),
    '(?<=[ _-])and(?=[ _-])|[\u0001-\u002f\u003a-\u0040\u005b-\u0060\u007b-\u00bf\u0300-\u036f\u2000-\u206f\u3000-\u3003\ufeff]', '', 'g'
  )
$$;

create table public.topic_categories (
  id uuid primary key default gen_random_uuid(),
  slug text not null unique,
  name text not null,
  parent_id uuid,
  depth integer not null default 0,
  parent_depth integer generated always as (nullif(depth, 0) - 1) stored,
  is_catch_all boolean not null default false,
  is_active boolean not null default true,
  created_at timestamptz not null default now(),
  unique (id, depth),
  constraint slug_is_lowercase_and_hyphenated check (slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$'),
  constraint only_roots_have_no_parent check ((depth = 0) = (parent_id is null)),
  constraint parent_is_one_level_up foreign key (parent_id, parent_depth) references public.topic_categories (id, depth)
);
comment on table public.topic_categories is 'The taxonomy. Roots have depth 0. Slugs are unique across the whole tree.';
comment on column public.topic_categories.parent_depth is 'Lets the foreign key prove that the parent is one level up.';
comment on column public.topic_categories.is_catch_all is 'Chosen only when no other label names a topic.';

create unique index slugs_differ_beyond_hyphens on public.topic_categories (private.category_key(slug));
create index on public.topic_categories (parent_id, parent_depth);

create function private.deactivate_subcategories() returns trigger
language plpgsql set search_path = '' as $$
begin
  update public.topic_categories set is_active = false where parent_id = new.id and is_active;
  return null;
end $$;

create trigger deactivate_subcategories after update of is_active on public.topic_categories
for each row when (not new.is_active) execute function private.deactivate_subcategories();

create function public.get_active_topic_categories(max_depth integer default null)
returns setof public.topic_categories
language sql stable set search_path = '' as $$
  select * from public.topic_categories
  where is_active and (max_depth is null or depth <= max_depth)
  order by depth, slug
$$;
comment on function public.get_active_topic_categories is 'Active categories, roots first. max_depth 0 gives the roots.';

create function private.topic_with_descendants(topic_id uuid) returns uuid[]
language sql stable set search_path = '' as $$
  with recursive branch as (
    select topic_id as id
    union all
    select child.id from public.topic_categories child join branch on child.parent_id = branch.id
  )
  select array_agg(id) from branch
$$;

with tree (slug, name, children) as (
  values
    ('animals', 'Animals', array['Pets', 'Wildlife']),
    ('architecture', 'Architecture', array['Landmarks', 'Urban Planning']),
    ('art', 'Art', array['Design', 'Museums', 'Photography']),
    ('business', 'Business', array['Agriculture', 'Companies', 'Economy', 'Jobs', 'Retail', 'Startups']),
    ('conflict', 'Conflict', array['Military', 'Terrorism']),
    ('crime-justice', 'Crime & Justice', array['Courts', 'Policing']),
    ('culture', 'Culture', array['Festivals', 'Media', 'Theatre']),
    ('current-events', 'Current Events', array['Disasters']),
    ('education', 'Education', array['Schools', 'Universities']),
    ('energy', 'Energy', array['Nuclear Power', 'Oil & Gas', 'Renewables']),
    ('entertainment', 'Entertainment', array['Celebrities', 'Comedy', 'Film', 'Television']),
    ('environment', 'Environment', array['Climate', 'Conservation', 'Weather']),
    ('fashion', 'Fashion', array['Beauty']),
    ('finance', 'Finance', array['Banking', 'Cryptocurrency', 'Markets', 'Personal Finance', 'Real Estate']),
    ('food-beverage', 'Food & Beverage', array['Cooking', 'Drinks', 'Restaurants']),
    ('games', 'Games', array['Board Games', 'Chess', 'Video Games']),
    ('geography', 'Geography', array['Cities', 'Countries', 'Oceans']),
    ('governments', 'Governments', array['Diplomacy', 'Elections', 'Legislation']),
    ('history', 'History', array['Ancient History', 'Archaeology']),
    ('home-garden', 'Home & Garden', array['Gardening', 'Interiors']),
    ('language', 'Language', array['Etymology']),
    ('literature', 'Literature', array['Comics', 'Fiction', 'Poetry']),
    ('music', 'Music', array['Classical Music', 'Hip-Hop', 'Jazz', 'Pop Music', 'Rock Music']),
    ('records', 'Records', array['World Records']),
    ('religion', 'Religion', array['Mythology']),
    ('science', 'Science', array['Biology', 'Chemistry', 'Mathematics', 'Medicine', 'Physics', 'Psychology', 'Space']),
    ('society', 'Society', array['Family', 'Human Rights', 'Migration']),
    ('sports', 'Sports', array[
      'American Football', 'Athletics', 'Baseball', 'Basketball', 'Cricket', 'Cycling', 'Golf', 'Motorsport', 'Rugby',
      'Soccer', 'Tennis'
    ]),
    ('technology', 'Technology', array['Artificial Intelligence', 'Cybersecurity', 'Gadgets', 'Internet', 'Software']),
    ('transport', 'Transport', array['Aviation', 'Cars', 'Railways', 'Shipping']),
    ('travel', 'Travel', array['Destinations', 'Hotels'])
),
roots as (
  insert into public.topic_categories (slug, name, is_catch_all)
  select slug, name, slug = 'current-events' from tree
  returning id, slug
)
insert into public.topic_categories (slug, name, parent_id, depth)
select lower(regexp_replace(child, '\W+', '-', 'g')), child, roots.id, 1
from tree join roots using (slug), unnest(children) child;

alter table public.topic_categories enable row level security;
create policy anyone_reads on public.topic_categories for select to anon, authenticated using (true);

revoke all on public.topic_categories from public, anon, authenticated, service_role;
revoke all on function
  private.category_key, private.deactivate_subcategories, private.topic_with_descendants,
  public.get_active_topic_categories
  from public, anon, authenticated, service_role;

grant select on public.topic_categories to anon, authenticated;
grant select, insert, update, delete on public.topic_categories to service_role;
grant execute on function private.category_key, public.get_active_topic_categories to anon, authenticated, service_role;
grant execute on function private.topic_with_descendants to service_role;
