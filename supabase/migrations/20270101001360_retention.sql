-- Letting old articles go, for those who ask.

insert into public.settings (key, value, minimum, maximum, description) values (
  'article_retention_days', '0', 0, 36500,
  'After how long an article is dropped. Of one that a fact cites, the quote, headline and link stay. 0 keeps all.'
);

create function private.prune_articles(max_count integer default 20000) returns void
language plpgsql set search_path = '' set jit = off as $$
declare
  days constant integer := private.whole_setting('article_retention_days');
  old_ids bigint[];
begin
  if days = 0 then return; end if;
  old_ids := array(
    select id from public.articles
    where first_seen_at < now() - make_interval(days => days) and pruned_at is null
    limit max_count
  );

  -- Evidence first lets go of the text, or it would be deleted with it.
  update public.fact_evidence set text_revision = null where article_id = any (old_ids);
  delete from public.article_texts where article_id = any (old_ids);
  delete from private.later_carriers where article_id = any (old_ids);

  update public.articles article
  set pruned_at = now(), snippet = '', categories = '{}'
  where id = any (old_ids) and exists (select from public.fact_evidence where article_id = article.id);

  delete from public.articles where id = any (old_ids) and pruned_at is null;
end $$;

revoke all on function private.prune_articles from public, anon, authenticated, service_role;
