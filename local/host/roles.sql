-- The roles that every Supabase project has. They belong to the server, so another database may have made them.
do $$
declare
  role_name text;
begin
  foreach role_name in array array['anon', 'authenticated', 'service_role'] loop
    if to_regrole(role_name) is null then
      execute format('create role %I nologin %s', role_name, case role_name when 'service_role' then 'bypassrls' else '' end);
    end if;
  end loop;
end $$;
