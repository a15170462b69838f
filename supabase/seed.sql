-- For local stores only. Whatever a hosted project needs belongs in a migration.

-- One outlet of the sample newsroom publishes under two domains, and must still count as one voice.
insert into public.publisher_overrides (domain, publisher)
values ('ledger-live.example', 'veldmark-ledger.example')
on conflict do nothing;
