-- What `factloom doctor` needs to see in the schemas that the Data API does not expose.

create function private.diagnose() returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  diagnosis jsonb := jsonb_build_object(
    'extensions', (
      select jsonb_object_agg(name, case
        when exists (select from pg_catalog.pg_extension where extname = name) then 'installed'
        when to_regnamespace(schema) is not null then 'supplied'
        else 'missing'
      end)
      from (values ('pgmq', 'pgmq'), ('pg_cron', 'cron'), ('pg_net', 'net'), ('supabase_vault', 'vault')) needed (name, schema)
    ),
    'size', (select to_jsonb(size) from public.database_size size),
    'catalog', (select to_jsonb(catalog) from public.latest_catalog catalog),
    'schedules', '[]'::jsonb,
    'vault', jsonb_build_object('url', null, 'hasKey', false)
  );
begin
  if to_regnamespace('cron') is not null then
    diagnosis := diagnosis || jsonb_build_object('schedules', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'name', jobname, 'active', active, 'lastStatus', status, 'lastMessage', return_message,
        'secondsSinceRun', extract(epoch from now() - start_time)
      )), '[]')
      from cron.job
      left join lateral (
        select * from cron.job_run_details run
        where run.jobid = job.jobid and status in ('succeeded', 'failed')
        order by runid desc limit 1
      ) latest on true
      where jobname like 'factloom-%'
    ));
  end if;
  if to_regnamespace('vault') is not null then
    diagnosis := diagnosis || jsonb_build_object('vault', jsonb_build_object(
      'url', (select decrypted_secret from vault.decrypted_secrets where name = 'factloom_url'),
      'hasKey', exists (select from vault.secrets where name = 'factloom_secret_key')
    ));
  end if;
  return diagnosis;
end $$;

create function public.diagnose() returns jsonb
language sql set search_path = '' as $$ select private.diagnose() $$;
comment on function public.diagnose is 'The state of the extensions, schedules, Vault, catalog and size. Holds no secret.';

create function private.send_probe(function_name text) returns bigint
language sql security definer set search_path = '' as $$ select private.call_function(function_name || '?probe=true') $$;

create function public.send_probe(function_name text) returns bigint
language sql set search_path = '' as $$ select private.send_probe(function_name) $$;
comment on function public.send_probe is 'Calls a function just as the schedules do, but for no work. Gives a request id.';

create function private.read_probe(request_id bigint) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object('status', status_code, 'body', content, 'error', error_msg)
  from net._http_response
  where id = request_id
$$;

create function public.read_probe(request_id bigint) returns jsonb
language sql stable set search_path = '' as $$ select private.read_probe(request_id) $$;
comment on function public.read_probe is 'The answer to a probe, or null while there is none.';

revoke all on function
  private.diagnose, private.send_probe, private.read_probe, public.diagnose, public.send_probe, public.read_probe
  from public, anon, authenticated, service_role;
grant execute on function
  private.diagnose, private.send_probe, private.read_probe, public.diagnose, public.send_probe, public.read_probe
  to service_role;
