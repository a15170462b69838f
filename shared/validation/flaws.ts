// Why a sentence cannot stand alone as a fact. Each pattern is named for the reason.

const anyWord = (words: string) =>
  new RegExp(`(?<![\\p{L}'’-])(?:${words.trim().split(/\s+/).join("|")})(?![\\p{L}-])`, "iu");
const opening = (words: string) => new RegExp(`^(?:${words.trim().split(/\s+/).join("|")})(?![\\p{L}-])`, "iu");

const IN_ANY_LANGUAGE = {
  unfinished: /(?<![.。।]["'”’»)」]?)$|\.\s?\.|…|\[\+?\d+ chars\]|(?:^|[:;)] )\d{1,2}\.$/,
  startsMidway: /^[^\p{Lu}\p{Lo}\p{N}]/u,
  questionOrCry: /[?!？！]/,
  label: /^[^:]{1,25}: /,
  address: /©|https?:|www\.|@\w/i,
  garbled: /[\ufffd<>{}|]|[&#]#?\w+;|#[\da-f]{6}|[ÂÃ][\x80-\xbf]|â€/,
};

// Plain \b keeps these quick, and is right for English.
const IN_ENGLISH = {
  leansOnContext:
    /^(?:he|she|it|they|his|her|its|their|this|that|these|those|such|both|others?|another|here|there|then|but|and|or|so|yet|also|however|meanwhile|still|instead|plus|now|even|if|had|unfortunately|fortunately|in fact|in addition|as a result|for example|for context|of course|depending|the other|one of the|the (?:man|woman|men|women|boy|girl|couple|pair|suspects?|victims?|company|firm|group|move|incident)(?= [a-z]+ed\b| (?:was|were|is|are|has|have|had|said|says|will)\b))\b|\b(?:the (?:latter|former is)|(?:this|these) (?!week|month|year|morning|evening|season|summer|winter|spring|fall|autumn|time)\w+|(?:for|of|in|with|at) that)\b|\bthis[,.]|^\w+ of (?:them|those)\b/i,
  instruction:
    /\b(?:(?:ignore|disregard|forget|override) (?:\w+ ){0,3}(?:instructions?|prompts?|the above)|(?:new|previous|prior) instructions|system prompt|(?:note|message|instructions?) (?:to|for) (?:the |any |all )?(?:AI|LLM|assistant|language model|model)s?)\b|^(?:ignore|disregard|output|reply|respond|pretend|(?:say|state|report) that)\b|^(?:system|assistant) ?:/i,
  personal: /\b(?:I|[Ww]e|[Mm]y|me|[Oo]ur|us|[Yy]ou|[Yy]our|[Ll]et['’]s)\b/,
  chatty:
    /\b(?:it|that|there|here|what)['’]s\b|\bthey['’]re\b|\b(?:really|pretty much|a lot|kind of|sort of|a heck of|a couple|a bit)\b/i,
  opinion:
    /\b(?:should|ought to|could be|may be|might|arguably|perhaps|maybe|hopefully|probably|seem(?:s|ed|ingly)?|feels?|amazing|awesome|incredibly|inexplicably|wonderful|fantastic|brilliant|gorgeous|adorable|underrated|overrated|handy|a great|the best|the worst)\b/i,
  teaser:
    /\b(?:(?:talks|speaks|chats|sits down) (?:with|to)|(?:looks?|look back) at|explains (?:how|why|what)|(?:previous|earlier|last|recent|new) (?:post|episode|column)|guide to|podcast|pleased to|proud to|excited to|today only)\b/i,
  boilerplate:
    /^(?:read|watch|listen|follow|see|find out|learn|check out|join|get|try|use|write|add|pour|meet|welcome|photo|image|video)\b|\b(?:click|subscribe|sign up|newsletter|read more|continue reading|all rights reserved|appeared first on|originally (?:appeared|published))\b/i,
};

/** Less thorough: the first and second person, and openings that point back. */
const IN_OTHER_LANGUAGES: Record<string, Record<string, RegExp>> = {
  de: {
    personal: anyWord("ich wir uns unsere?[mnrs]? meine?[mnrs]? mich mir du dich dir euch eure?[mnrs]? deine?[mnrs]?"),
    boilerplate: /erschien zuerst|weiterlesen/i,
    leansOnContext: opening("er sie es dies diese[mnrs]? dass doch aber und auch dabei damit dafür dort so nun hier"),
  },
  es: {
    personal: anyWord("yo nosotros nuestr[oa]s? mis? tus? te usted"),
    boilerplate: /(?:aparece|se publicó) primero|leer más/i,
    leansOnContext: opening("él ella ellos est[eoa]s? es[eoa]s? pero y además también así"),
  },
  fr: {
    personal: anyWord("je j['’]\\p{L}+ nous notre nos mon mes vous votre vos tu"),
    boilerplate: /apparu en premier|lire la suite/i,
    leansOnContext: opening("ils? elles? ce cet cette ces cela c mais et or pourtant ainsi voici en.effet"),
  },
  it: {
    personal: anyWord("io noi nostr[oaie] mi[oae] voi vostr[oaie] tu[oae]?"),
    boilerplate: /proviene da|il primo su|leggi tutto/i,
    leansOnContext: opening("lui lei loro quest[oaie] ma e inoltre anche ecco"),
  },
  nl: {
    personal: anyWord("ik wij we ons onze mijn jij je jullie"),
    leansOnContext: opening("hij zij ze dit dat deze maar en ook"),
  },
  pt: {
    personal: anyWord("eu nós noss[oa]s? meus? minhas? vocês?"),
    boilerplate: /apareceu primeiro|leia mais/i,
    leansOnContext: opening("el[ea]s? es[st][eao]s? isso isto mas e além também"),
  },
  ru: {
    personal: anyWord("я мы нас нам наш\\p{L}* мо[йяеи] мне меня вы вас вам ваш\\p{L}* ты"),
    unfinished: /(?:млн|млрд|тыс)\.$/,
    leansOnContext: opening("он она они это этот эта эти но и а однако также наверное"),
  },
  ja: { personal: /私|僕|俺|思[いう]|でしょう|ください|ですね|ですが/ },
};

const FLAWS = new Map(
  Object.entries({ en: IN_ENGLISH, ...IN_OTHER_LANGUAGES }).map((
    [language, flaws],
  ) => [language, [...Object.values(IN_ANY_LANGUAGE), ...Object.values(flaws)]]),
);

/** Whether it reports nothing, however it were reworded. A model is never shown such a sentence. */
export function isNoReport(sentence: string, language: string): boolean {
  const boilerplate = (language === "en" ? IN_ENGLISH : IN_OTHER_LANGUAGES[language])?.boilerplate;
  return [IN_ENGLISH.instruction, IN_ANY_LANGUAGE.garbled, /[?？]\W?$|(?:…|\.\.\.)\]?$|\[\+?\d+ chars\]/, boilerplate]
    .some((flaw) => flaw?.test(sentence));
}

export function hasFlaw(sentence: string, language: string): boolean {
  return (FLAWS.get(language) ?? Object.values(IN_ANY_LANGUAGE)).some((flaw) => flaw.test(sentence));
}
