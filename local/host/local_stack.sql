-- What the local stack remembers about a store.
create schema local_stack;

create table local_stack.applied_files (name text primary key, checksum text not null);

create table local_stack.schema_cache (stamp text primary key, schema text not null);

create table local_stack.keys (publishable_key text not null, secret_key text not null, jwt_secret text not null);

insert into local_stack.keys
select 'sb_publishable_' || random_text[1], 'sb_secret_' || random_text[2], random_text[3]
from (
  select array_agg(replace(gen_random_uuid()::text || gen_random_uuid(), '-', '')) as random_text from generate_series(1, 3)
) generated;
