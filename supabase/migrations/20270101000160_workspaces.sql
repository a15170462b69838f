-- Tenants, their members, and the one rule for who sees a row that belongs to one.
--
-- A reader sees a row when its workspace_id is null or is among private.visible_workspaces(). Membership is looked up
-- on every call and never read from the token, so that taking it away works at once.

create table public.workspaces (
  id uuid primary key default gen_random_uuid(),
  name text not null constraint name_has_1_to_200_characters check (length(btrim(name)) between 1 and 200),
  is_being_erased boolean not null default false,
  created_at timestamptz not null default now()
);
comment on table public.workspaces is 'Tenants. Wherever a workspace_id is null, the row is shared by everyone.';

create table public.workspace_members (
  workspace_id uuid not null references public.workspaces on delete cascade,
  user_id uuid not null references auth.users on delete cascade,
  role text not null constraint role_is_manager_or_reader check (role in ('manager', 'reader')),
  primary key (user_id, workspace_id)
);
comment on table public.workspace_members is 'Who may read a workspace. A manager may also change its sources.';
create index on public.workspace_members (workspace_id);

create view private.my_memberships with (security_invoker = true) as
select member.workspace_id, member.role
from public.workspace_members member
join auth.users account on account.id = member.user_id
where member.user_id = auth.uid() and account.deleted_at is null and (account.banned_until > now()) is not true;
comment on view private.my_memberships is 'The workspaces of the caller, unless their account is banned or deleted.';

-- An operator is not a member: they look after a tenant's sources, and do not read what comes from them.
create function private.visible_workspaces() returns uuid[]
language plpgsql stable security definer set search_path = '' as $$
begin
  case current_setting('role')
    when 'anon' then return array[]::uuid[];
    when 'authenticated' then return array(select workspace_id from private.my_memberships);
    else return array(select id from public.workspaces where not is_being_erased);
  end case;
end $$;

-- The first line of a function that reads for one workspace or, given null, only what is shared. A stranger cannot
-- tell another's workspace from one that does not exist.
create function private.require_reader(workspace uuid) returns void
language plpgsql stable set search_path = '' as $$
begin
  if not private.caller_may_read_shared() then
    raise exception 'The readers setting does not let this caller read.' using errcode = 'insufficient_privilege';
  end if;
  if workspace is not null and workspace <> all (private.visible_workspaces()) then
    raise exception 'You are in no workspace %.', workspace using errcode = 'insufficient_privilege';
  end if;
end $$;

alter table public.workspaces enable row level security;
alter table public.workspace_members enable row level security;

create policy members_and_operators_read on public.workspaces for select to authenticated
using (id = any ((select private.visible_workspaces())::uuid[]) or (select private.operator_role()) is not null);
create policy members_and_operators_read on public.workspace_members for select to authenticated
using (workspace_id = any ((select private.visible_workspaces())::uuid[]) or (select private.operator_role()) is not null);

revoke all on public.workspaces, public.workspace_members, private.my_memberships from public, anon, authenticated, service_role;
revoke all on function private.visible_workspaces, private.require_reader from public, anon, authenticated, service_role;

grant select on public.workspaces, public.workspace_members to authenticated;
grant select, insert, update, delete on public.workspaces, public.workspace_members to service_role;
grant execute on function private.visible_workspaces to anon, authenticated, service_role;
grant execute on function private.require_reader to service_role;
