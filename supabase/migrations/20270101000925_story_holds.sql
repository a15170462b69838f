-- Whoever writes a story's facts holds the story first.

-- Keeps these stories from being merged, re-filed or given other facts until the transaction ends. One that was merged
-- while we waited for it has handed its facts on, so this gives the stories that have them now.
create function private.hold_stories(story_ids uuid[]) returns uuid[]
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  loop
    begin
      perform private.lock_stories(story_ids);
      exit when not exists (select from public.stories where id = any (story_ids) and merged_into is not null);
      story_ids := array(select distinct coalesce(merged_into, id) from public.stories where id = any (story_ids));
      -- Undoing this block lets go of its locks. Kept, they would be out of order with the survivors', and deadlock.
      raise sqlstate 'FL001';
    exception when sqlstate 'FL001' then
      continue;
    end;
  end loop;
  return story_ids;
end $$;

revoke all on function private.hold_stories from public, anon, authenticated, service_role;
grant execute on function private.hold_stories to service_role;
