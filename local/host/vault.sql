-- Stands in for Supabase Vault, without the encryption.
create schema vault;

create table vault.secrets (
  id uuid primary key default gen_random_uuid(),
  name text unique,
  secret text not null
);

create view vault.decrypted_secrets as select id, name, secret as decrypted_secret from vault.secrets;

create function vault.create_secret(new_secret text, new_name text default null) returns uuid
language sql set search_path = '' as $$
  insert into vault.secrets (secret, name) values (new_secret, new_name) returning id
$$;

create function vault.update_secret(secret_id uuid, new_secret text default null) returns void
language sql set search_path = '' as $$
  update vault.secrets set secret = coalesce(new_secret, secret) where id = secret_id
$$;
