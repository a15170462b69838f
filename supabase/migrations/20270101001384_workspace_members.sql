-- Making workspaces, and choosing their members.

create function private.may_manage(workspace uuid) returns boolean
language sql stable set search_path = '' as $$
  select current_setting('role') not in ('anon', 'authenticated')
    or (private.operator_role() in ('super_admin', 'ops')) is true
    or exists (select from private.my_memberships where workspace_id = workspace and role = 'manager')
$$;

-- The first line of a function that changes a workspace. Changes to one take turns, or two could pass its quota together.
create function private.require_manager(workspace uuid) returns void
language plpgsql set search_path = '' as $$
begin
  if not private.may_manage(workspace) then
    raise exception 'You manage no workspace %.', workspace using errcode = 'insufficient_privilege';
  end if;
  perform from public.workspaces where id = workspace and not is_being_erased for no key update;
  if not found then raise exception 'There is no workspace %.', workspace using errcode = 'no_data_found'; end if;
end $$;

create function private.create_workspace(name text) returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  new_id constant uuid := gen_random_uuid();
begin
  perform private.require_operator('super_admin', 'ops');
  if (length(btrim(name)) between 1 and 200) is not true then
    raise exception 'A name has 1 to 200 characters.' using errcode = 'invalid_parameter_value';
  end if;
  insert into public.workspaces (id, name) values (new_id, btrim(create_workspace.name));
  return new_id;
end $$;

create function public.create_workspace(name text) returns uuid
language sql set search_path = '' as $$ select private.create_workspace(name) $$;
comment on function public.create_workspace is 'Makes a workspace with no members, and gives its id. For super_admin and ops.';

create function private.list_workspaces() returns jsonb
language sql stable security definer set search_path = '' as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'name', name, 'role', mine.role, 'isBeingErased', is_being_erased,
    'members', (select count(*) from public.workspace_members where workspace_id = workspace.id),
    'sources', (select count(*) from private.workspace_sources where workspace_id = workspace.id),
    'customSources', (select count(*) from public.source_catalog_entries where workspace_id = workspace.id)
  ) order by name, id), '[]')
  from public.workspaces workspace
  left join private.my_memberships mine on mine.workspace_id = id
  where mine.role is not null or current_setting('role') <> 'authenticated' or (select private.operator_role()) is not null
$$;

create function public.list_workspaces() returns jsonb
language sql stable set search_path = '' as $$ select private.list_workspaces() $$;
comment on function public.list_workspaces is 'The caller''s workspaces, with their role in each. An operator gets all.';

-- Not for a manager, who could learn from it which addresses have signed up.
create function private.set_workspace_member(workspace uuid, email text, role text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  user_ids uuid[];
begin
  perform private.require_operator('super_admin', 'ops');
  perform private.require_manager(workspace);
  if role not in ('manager', 'reader') then
    raise exception 'A member''s role is manager or reader.' using errcode = 'invalid_parameter_value';
  end if;
  user_ids := private.require_account(email, role is not null);

  delete from public.workspace_members where workspace_id = workspace and user_id = any (user_ids);
  if role is not null then
    insert into public.workspace_members (workspace_id, user_id, role) values (workspace, user_ids[1], set_workspace_member.role);
  end if;
end $$;

create function public.set_workspace_member(workspace uuid, email text, role text default null) returns void
language sql set search_path = '' as $$ select private.set_workspace_member(workspace, email, role) $$;
comment on function public.set_workspace_member is
  'Makes a user a manager or reader of a workspace or, with no role, removes them. For super_admin and ops.';

create function private.list_workspace_members(workspace uuid) returns jsonb
language sql security definer set search_path = '' as $$
  select private.require_manager(workspace);
  select coalesce(jsonb_agg(jsonb_build_object('email', email, 'role', member.role) order by email), '[]')
  from public.workspace_members member join auth.users account on account.id = user_id
  where workspace_id = workspace;
$$;

create function public.list_workspace_members(workspace uuid) returns jsonb
language sql set search_path = '' as $$ select private.list_workspace_members(workspace) $$;
comment on function public.list_workspace_members is 'Its members'' addresses and roles. For its managers, super_admin and ops.';

revoke all on function
  private.may_manage, private.require_manager,
  private.create_workspace, private.list_workspaces, private.set_workspace_member, private.list_workspace_members,
  public.create_workspace, public.list_workspaces, public.set_workspace_member, public.list_workspace_members
  from public, anon, authenticated, service_role;
grant execute on function
  private.create_workspace, private.list_workspaces, private.set_workspace_member, private.list_workspace_members,
  public.create_workspace, public.list_workspaces, public.set_workspace_member, public.list_workspace_members
  to authenticated, service_role;
