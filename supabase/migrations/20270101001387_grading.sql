-- Everything that reveals an answer: grading, the chain back to the source, and the operator's list.

insert into public.settings (key, value, choices, description)
values ('grading', 'readers', '{readers, service_role}', 'Who may grade an answer, and so learn the right one.');

-- An answer's words, without case, accents, punctuation or a leading article. C, C++, C# and C- stay apart.
create function private.answer_words(answer text) returns text[]
language sql immutable set search_path = '' as $$
  select array(
    select key
    from regexp_split_to_table(
      regexp_replace(
        regexp_replace(replace(replace(replace(btrim(answer), '&', ' and '), '+', 'plus'), '#', 'sharp'), '(?<=^\w\w?)[-−]$', 'minus'),
        '^(the|an?) (?=\S)', '', 'i'
      ),
      '[\s\u00a0/\u2010-\u2015-]+'
    ) word, private.category_key(word) key
    where key <> ''
  )
$$;

-- What a typed amount may mean, and the words after it. "1.200" is 1,200 to some and 1.2 to others, and the first
-- value is how the language reads it.
create function private.read_amount(answer text, language text, out readings numeric[], out unit text[])
language plpgsql immutable set search_path = '' as $$
declare
  tens constant text[] := '{twenty,thirty,forty,fifty,sixty,seventy,eighty,ninety}'::text[];
  ones constant text[] :=
    '{zero,one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,sixteen,seventeen,eighteen,nineteen}'::text[];
  typed text := regexp_replace(
    lower(btrim(translate(normalize(answer, nfkc), '−’', '-'''))), '^a (?=hundred|thousand|[mb]illion)', '1 '
  );
  parts text[] := regexp_match(typed, format('^(?:(%1$s)(?:[ -](%2$s))?|(%2$s))\M(.*)$', array_to_string(tens, '|'), array_to_string(ones, '|')));
  scale numeric;
begin
  if parts is not null then
    typed := coalesce(10 * (array_position(tens, parts[1]) + 1), 0) + coalesce(array_position(ones, coalesce(parts[2], parts[3])) - 1, 0) || parts[4];
  end if;
  -- Without a currency, "5m" may be metres.
  typed := regexp_replace(typed, '^([$£€¥][\d.,]+)m$', '\1 million');
  parts := regexp_match(typed, '^(-?) ?[$£€¥]? ?(-?)(\.?\d(?:[\d.,]|[ ''](?=\d{3})){0,30}) ?(?:(hundred|thousand|million|billion|trillion|bn|(?<=\d)k)\M)?(\D*)$');
  if parts is null then return; end if;

  scale := case parts[4]
    when 'hundred' then 1e2 when 'thousand' then 1e3 when 'million' then 1e6 when 'billion' then 1e9 when 'bn' then 1e9
    when 'trillion' then 1e12 when 'k' then 1e3 else 1
  end * case when '-' in (parts[1], parts[2]) then -1 else 1 end;
  unit := private.answer_words(regexp_replace(parts[5], '\m(per ?cent|dollars|pounds|euros)\M', '', 'g'));
  readings := array(
    select replace(translate(digits, grouping_mark, ''), ',', '.')::numeric * scale
    from (select rtrim(translate(parts[3], ' ''', ''), '.')) typed (digits)
    cross join (values (',', '^(\d{1,3}(,\d{2,3})*,\d{3}|\d*)(\.\d+)?$'), ('.', '^(\d{1,3}(\.\d{3})+|\d+)(,\d+)?$')) form (grouping_mark, pattern)
    where digits ~ pattern
    order by (grouping_mark = ',') = (language = 'en') desc
  );
end $$;

-- "31 March 1889", "March 31st, 1889" and "1889-03-31" all give the last. Anything else gives null.
create function private.read_day(answer text) returns text
language sql immutable set search_path = '' as $$
  select coalesce(
    substring(btrim(answer) from '^\d{4}-\d\d-\d\d$'),
    parts[5] || to_char(array_position('{jan,feb,mar,apr,may,jun,jul,aug,sep,oct,nov,dec}', coalesce(parts[2], parts[3])), 'FM"-"00"-"')
      || lpad(coalesce(parts[1], parts[4]), 2, '0')
  )
  from regexp_match(
    array_to_string(private.answer_words(answer), ' '),
    '^(?:(\d\d?)[a-z]{0,2} (?:of )?([a-z]{3})[a-z]*|([a-z]{3})[a-z]* (\d\d?)[a-z]{0,2}) (\d{4})$'
  ) parts
$$;

-- "24 turbines" will do for "24" where the question speaks of turbines, and so will "5 million" for a gap before
-- "million". "5" will do for "5 km", but "5 miles" will not, and nor will "1" for "One Direction".
create function private.is_same_answer(given text, expected text, question text, language text) returns boolean
language sql immutable set search_path = '' as $$
  select btrim(given) = expected or case
    when private.read_day(expected) is not null then private.read_day(given) = private.read_day(expected)
    when cardinality(theirs.readings) > 0 and cardinality(ours.readings) > 0 then
      theirs.readings && array[ours.readings[1], scaled.readings[1]]
      and (theirs.unit = ours.unit or theirs.unit <@ private.answer_words(question) and (ours.unit = '{}' or expected ~ '^\W?\d\S* ?[a-z]+$'))
    when cardinality(ours.readings) > 0 and ours.unit = '{}' then false
    else nullif(array_to_string(private.answer_words(given), ''), '') = array_to_string(private.answer_words(expected), '')
  end is true
  from private.read_amount(given, language) theirs, private.read_amount(expected, language) ours,
    private.read_amount(expected || substring(question from '_{3}( [a-z]+illion)'), language) scaled
$$;

-- The answer without the words that lead up to it: "in 1998", "Mount Toubkal", or "Norwegian krone" when the question
-- names Norway. Not where the question lists the answer, as naming all that it lists would then be right.
create function private.without_lead(given text, expected text, question text) returns text
language sql immutable set search_path = '' as $$
  select case
    when lead ~ '^(in|on|at|mount|mt|lake|river|mrs?|ms|dr)$'
      or length(lead) > 3 and not private.answer_words(expected) <@ asked
        and exists (select from unnest(asked) word where left(word, 4) = left(lead, 4))
    then parts[2]
  end
  from regexp_match(btrim(given), '^(?:the )?(\S+) +(.+)$', 'i') parts, private.category_key(parts[1]) lead,
    private.answer_words(question) asked
$$;

-- Each word by its first five letters, so that "repairs" will do for "repaired", and a number by its value.
create function private.answer_roots(answer text) returns text[]
language sql immutable set search_path = '' as $$
  select array(
    select case when word ~ '\d' then word else coalesce((private.read_amount(word, 'en')).readings[1]::text, left(rtrim(word, 's'), 5)) end
    from unnest(private.answer_words(answer)) word
  )
$$;

create function private.is_right_answer(challenge private.playable_challenges, answer text, language text) returns boolean
language sql immutable set search_path = '' as $$
  select case
    when answer = any (challenge.options) then answer = challenge.correct_answer
    -- Two thirds of the terms. A script without spaces has no words to compare.
    when challenge.key_terms is not null then (
      select avg((private.answer_roots(term) <@ private.answer_roots(answer) or term !~ '[ -~]' and strpos(answer, term) > 0)::integer) > 0.66
      from unnest(challenge.key_terms) term
    )
    else exists (
      select from unnest(challenge.correct_answer || challenge.accepted_answers) expected
      where private.is_same_answer(answer, expected, challenge.question, language)
        or private.is_same_answer(private.without_lead(answer, expected, challenge.question), expected, challenge.question, language) is true
    ) and not exists (
      select from unnest(array_remove(challenge.options, challenge.correct_answer)) wrong
      where private.is_same_answer(answer, wrong, challenge.question, language)
    )
  end
$$;

create function private.caller_is_trusted() returns boolean
language sql stable set search_path = '' as $$
  select current_setting('role') not in ('anon', 'authenticated') or private.operator_role() is not null
$$;

-- The challenge, if the caller may learn its answer. One that is hidden looks just like one that does not exist.
create function private.challenge_to_reveal(challenge_id uuid) returns setof private.playable_challenges
language plpgsql stable set search_path = '' set enable_seqscan = off as $$
declare
  is_trusted constant boolean := private.caller_is_trusted();
begin
  if not is_trusted then
    perform private.require_reader(null);
    if (select value from public.settings where key = 'grading') <> 'readers' then
      raise exception 'The grading setting keeps answers to the service role.' using errcode = 'insufficient_privilege';
    end if;
  end if;
  return query
    select * from private.playable_challenges challenge
    where id = challenge_id and (workspace_id is null or workspace_id = any (private.visible_workspaces()))
      and exists (select from public.fact_records where id = fact_record_id and status = 'validated' and (is_published or is_trusted));
end $$;

create function private.grade_answer(challenge_id uuid, answer text) returns jsonb
language plpgsql stable security definer set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  if answer is null or length(answer) > 1000 then
    raise exception 'An answer is text of at most 1,000 characters.' using errcode = 'invalid_parameter_value';
  end if;
  return (
    select jsonb_build_object(
      'isCorrect', private.is_right_answer(challenge, answer, language), 'correctAnswer', correct_answer,
      'explanation', statement, 'factId', fact.id,
      'source', (
        select jsonb_build_object('quote', quote, 'title', title, 'url', url, 'publisher', publisher)
        from public.fact_evidence join public.articles article on article.id = article_id
        where fact_record_id = fact.id order by article_id limit 1
      )
    )
    from private.challenge_to_reveal(challenge_id) challenge
    join public.fact_records fact on fact.id = fact_record_id
  );
end $$;

create function public.grade_answer(challenge_id uuid, answer text) returns jsonb
language sql stable set search_path = '' as $$ select private.grade_answer(challenge_id, answer) $$;
comment on function public.grade_answer is
  'Whether an answer is right, with the right one, its explanation and its source. Null for an unknown challenge.';

create view private.challenge_cards with (security_invoker = true) as
select challenge.id, jsonb_build_object(
  'id', challenge.id, 'style', style, 'question', question, 'options', options, 'correctAnswer', correct_answer,
  'acceptedAnswers', coalesce(accepted_answers, '{}'), 'keyTerms', coalesce(key_terms, '{}'), 'method', challenge.method,
  'factId', fact.id, 'explanation', statement, 'language', language, 'isPublished', is_published,
  'topic', (select slug from public.topic_categories where id = topic_category_id),
  'isSensitive', (select is_sensitive from private.quiz_pool where fact_record_id = fact.id)
    or (topic_category_id = any ((select private.sensitive_topics())::uuid[])) is true,
  'createdAt', challenge.created_at
) as card
from private.playable_challenges challenge
join public.fact_records fact on fact.id = fact_record_id;
comment on view private.challenge_cards is 'Each challenge with its answer, as the functions here give it.';

create function private.get_challenge_chain(challenge_id uuid) returns jsonb
language sql stable security definer set search_path = '' set enable_seqscan = off set jit = off as $$
  select jsonb_build_object(
    'challenge', (select card from private.challenge_cards where id = challenge_id),
    'fact', fact_card,
    'sources', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'articleId', article.id, 'id', source.id, 'name', name, 'tier', tier, 'siteUrl', site_url
      ) order by article.id), '[]')
      from jsonb_to_recordset(fact_card -> 'evidence') as evidence ("articleId" bigint)
      join public.articles article on article.id = "articleId"
      join public.source_catalog_entries source using (source_id)
    ),
    'entry', (
      select jsonb_build_object(
        'name', name, 'file', file, 'sheet', sheet, 'row', case when dataset.id is not null then row_number end
      )
      from public.seed_entry_queue entry
      left join public.seed_datasets dataset on dataset.id = dataset_id and private.caller_is_trusted()
      where entry.id = (select seed_entry_id from public.fact_records where id = fact_record_id)
    )
  )
  from private.challenge_to_reveal(challenge_id)
  left join lateral (select card from private.fact_cards where id = fact_record_id) fact (fact_card) on true
$$;

create function public.get_challenge_chain(challenge_id uuid) returns jsonb
language sql stable set search_path = '' as $$ select private.get_challenge_chain(challenge_id) $$;
comment on function public.get_challenge_chain is
  'A challenge with its answer, fact, quotes, articles and sources, or null. For those who may grade.';

create function private.list_challenges(
  topic text, style text, dataset bigint, workspace uuid, drafts boolean, cursor text, max_count integer
) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off set plan_cache_mode = force_custom_plan as $$
declare
  mark constant text[] := private.read_cursor(cursor, '^(\d{1,17})_([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$');
  before_time constant timestamptz := 'epoch'::timestamptz + (mark[1] || ' microseconds')::interval;
  topic_ids constant uuid[] := private.topic_filter(topic);
  size constant integer := least(greatest(max_count, 1), 1000);
begin
  perform private.require_operator('super_admin', 'editor', 'ops');
  if workspace is not null then perform private.require_reader(workspace); end if;
  return (
    select jsonb_build_object(
      'challenges', coalesce(jsonb_agg((select card from private.challenge_cards where id = page.id) order by created_at desc, id desc), '[]'),
      'cursor', case when count(*) = size then
        (array_agg((extract(epoch from created_at) * 1e6)::bigint || '_' || id order by created_at, id))[1]
      end
    )
    from (
      select id, created_at
      from public.fact_challenge_content challenge
      join private.quiz_pool pool using (fact_record_id)
      where (workspace is null and challenge.workspace_id is null or challenge.workspace_id = workspace)
        and (drafts or public_since is not null) and (topic_ids is null or topic_category_id = any (topic_ids))
        and (list_challenges.style is null or challenge.style = list_challenges.style) and (dataset is null or dataset_id = dataset)
        and (mark is null or created_at <= before_time and (created_at, id) < (before_time, mark[2]::uuid))
      order by created_at desc, id desc
      limit size
    ) page
  );
end $$;

create function public.list_challenges(
  topic text default null, style text default null, dataset bigint default null, workspace uuid default null,
  drafts boolean default false, cursor text default null, max_count integer default 20
) returns jsonb
language sql stable set search_path = '' as $$
  select private.list_challenges(topic, style, dataset, workspace, drafts, cursor, max_count)
$$;
comment on function public.list_challenges is
  'A page of challenges with their answers, the newest first, as { challenges, cursor }. For operators.';

revoke all on private.challenge_cards from public, anon, authenticated, service_role;
revoke all on function
  private.answer_words, private.read_amount, private.read_day, private.is_same_answer, private.without_lead,
  private.answer_roots, private.is_right_answer, private.caller_is_trusted,
  private.challenge_to_reveal, private.grade_answer, private.get_challenge_chain, private.list_challenges,
  public.grade_answer, public.get_challenge_chain, public.list_challenges
  from public, anon, authenticated, service_role;

grant execute on function private.grade_answer, private.get_challenge_chain, public.grade_answer, public.get_challenge_chain
  to anon, authenticated, service_role;
grant execute on function private.list_challenges, public.list_challenges to authenticated, service_role;
