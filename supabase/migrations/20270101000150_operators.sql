-- Operators: signed-in users who help to run the project.
--
-- The role is looked up on every call and never read from the token, so that taking it away works at once.

create function private.operator_role() returns text
language sql stable security definer set search_path = '' as $$
  select raw_app_meta_data ->> 'factloom_role'
  from auth.users
  where id = auth.uid()
    and raw_app_meta_data ->> 'factloom_role' in ('super_admin', 'editor', 'ops')
    and deleted_at is null and (banned_until > now()) is not true
$$;

create function public.my_operator_role() returns text
language sql stable set search_path = '' as $$ select private.operator_role() $$;
comment on function public.my_operator_role is 'super_admin, editor or ops for an operator, and null for any other user.';

-- The first line of every function that writes for an operator. The service role always passes.
create function private.require_operator(variadic roles text[]) returns void
language plpgsql stable set search_path = '' as $$
begin
  if current_setting('role') in ('anon', 'authenticated') and (private.operator_role() = any (roles)) is not true then
    raise exception 'This needs the operator role %.', array_to_string(roles, ' or ') using errcode = 'insufficient_privilege';
  end if;
end $$;

-- Refuses an address that is nobody's or, if it is to be given rights, that is not proved to be one user's.
create function private.require_account(email text, must_be_confirmed boolean) returns uuid[]
language plpgsql stable set search_path = '' as $$
declare
  accounts record;
begin
  select array_agg(id) as ids, count(*) = 1 and count(email_confirmed_at) = 1 as is_confirmed into accounts
  from auth.users
  where lower(users.email) = lower(btrim(require_account.email)) and deleted_at is null;
  if accounts.ids is null then
    raise exception 'Nobody has signed up as %. Add the user in Supabase Auth first.', email
      using errcode = 'invalid_parameter_value';
  end if;
  -- Anyone can sign up under another's address, and only its owner can confirm it.
  if must_be_confirmed and not accounts.is_confirmed then
    raise exception '% is not confirmed as the address of one user.', email using errcode = 'invalid_parameter_value';
  end if;
  return accounts.ids;
end $$;

create function private.set_operator(email text, role text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  user_ids uuid[];
begin
  perform private.require_operator('super_admin');
  if role not in ('super_admin', 'editor', 'ops') then
    raise exception 'A role is super_admin, editor or ops.' using errcode = 'invalid_parameter_value';
  end if;
  user_ids := private.require_account(email, role is not null);

  update auth.users
  set raw_app_meta_data = coalesce(raw_app_meta_data, '{}') - 'factloom_role'
    || jsonb_strip_nulls(jsonb_build_object('factloom_role', set_operator.role))
  where id = any (user_ids);
end $$;

create function public.set_operator(email text, role text default null) returns void
language sql set search_path = '' as $$ select private.set_operator(email, role) $$;
comment on function public.set_operator is 'Gives a user an operator role or, with none, takes it away. For a super_admin.';

create function private.list_operators() returns table (email text, role text)
language sql stable security definer set search_path = '' as $$
  select private.require_operator('super_admin');
  select email::text, raw_app_meta_data ->> 'factloom_role'
  from auth.users
  where raw_app_meta_data ? 'factloom_role' and deleted_at is null
  order by 1;
$$;

create function public.list_operators() returns table (email text, role text)
language sql stable set search_path = '' as $$ select * from private.list_operators() $$;
comment on function public.list_operators is 'Every operator. For a super_admin.';

create function private.change_setting(key text, value text) returns setof public.settings
language sql security definer set search_path = '' as $$
  select private.require_operator('super_admin', 'ops');
  update public.settings set value = change_setting.value where settings.key = change_setting.key returning *;
$$;

create function public.change_setting(key text, value text) returns setof public.settings
language sql set search_path = '' as $$ select * from private.change_setting(key, value) $$;
comment on function public.change_setting is 'Changes one setting and gives its row. For super_admin and ops.';

create policy operators_read on public.settings for select to authenticated
using ((select private.operator_role()) is not null);

revoke all on function
  private.operator_role, private.require_operator, private.set_operator, private.list_operators, private.change_setting,
  private.require_account, public.my_operator_role, public.set_operator, public.list_operators, public.change_setting
  from public, anon, authenticated, service_role;

grant select on public.settings to authenticated;
grant execute on function
  private.operator_role, private.set_operator, private.list_operators, private.change_setting,
  public.my_operator_role, public.set_operator, public.list_operators, public.change_setting
  to authenticated, service_role;
