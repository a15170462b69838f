// What a column's heading says about it. Each pattern is tested against the heading's plain words.
import { withoutAccents } from "../../text/words.ts";

/** "first name" for "First_Name" and "firstName". */
export function plainWords(heading: string): string {
  return withoutAccents(heading).replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase().replace(
    /[^\p{L}\p{M}\p{N}#%]+/gu,
    " ",
  )
    .trim();
}

/** Whether a user who types one means the other. */
export const isSameHeading = (a: string, b: string) => a.trim().toLowerCase() === b.trim().toLowerCase();

export const NAME =
  /^(?:(?:full |entry )?name|entry|entity|term|nom|nombre|nome|naam|namn|navn|名前|名称|이름|название|имя)$/;
/** Likely to name the entry, if its values tell the rows apart. */
export const NAME_LIKE = /(?<!nick ?|file ?|user ?)name\b|^(?:title|titel|titre|titulo|item|word|label|headline)$/;
/** Stands for a name that the table may also give in full. */
export const SHORT_FORM = /\b(?:symbol|abbr|abbreviation|acronym|code|iso\d?|ticker)\b/;
export const GIVEN_NAME = /^(?:(?:first|given|fore) ?name|vorname|prenom)$/;
export const FAMILY_NAME = /^(?:(?:last|family|sur) ?name|nachname|nom)$/;

/** The narrowest first. */
export const STATED_TOPICS = [
  /^sub ?(?:category|topic)$/,
  /^(?:topics?|category|categories|kategorie|categor[ií][ae])(?: slug| path)?$/,
];
/** Often a topic, and as often a fact about the entry. */
export const POSSIBLE_TOPIC = /^(?:subject|theme|thema|tema|genre|section)$/;

export const IDENTIFIER = /^(?:#|no|nr|row|index|key|slug|sku)$|\b(?:id|uuid|guid|uri|url|link)$/;
export const ABOUT_THE_ROW =
  /^(?:sources?|references?|image|photo|difficulty|tags?|page|(?:last )?(?:updated|modified)(?: at| on)?|created at)$/;
/** Digits that are no number: version 3.10 is not version 3.1. */
export const CODE = /\b(?:version|zip|post ?code|code|isbn|phone)\b/;

const NOTES_IN_OTHER_LANGUAGES = [
  "notiz(?:en)?|notas?|notities?|notatk[ai]|notater|noter|notlari?|[ck]omm?enta(?:ar|r(?:e|er|ios?|ze?|y)?|ires?)|comment[io]",
  "(?:be|an)merkung(?:en)?|remarques?|opmerking(?:en)?|hinweise?|observa(?:tions|cion(?:es)?|cao|coes|tii)|osservazioni|uwagi|poznamk[ay]",
  "megjegyzes(?:ek)?|anteckningar|merknad(?:er)?|bem[aæ]rkning(?:er)?|huomautu(?:s|kset)|napomen[ae]|catatan|ghi chu|intern[aeo]?",
].join("|");
const PRIVATE_WORDS = [
  "(?:foot|side)?notes?|comments?|remarks?|annotations?|memo|feedback|to ?do|internal|private|confidential|secret|do not",
  "^(?:n ?b|obs|mail|mobile)$|e ?mails?|(?:tele|cell ?)?phone|tel|fax|mobile (?:no|number)|whats ?app|contact|addr(?:ess)?",
  "password|pwd|token|api key|ssn|social security|passport|iban|(?:card|account) number|salary|wage",
  "reviewer|assignee|assigned to|(?:added|checked|reviewed|edited|entered|submitted|updated|verified) by",
  NOTES_IN_OTHER_LANGUAGES,
  "tele(?:fo+n|phon)\\w*|celular|cellulare|movil|komorka|correo|courriel|kontakt|conta[ct]to|contato|adres(?:se|a)?|anschrift",
  "direccion|endereco|indirizzo|gehalt|salaire|salari[os]|sueldo|stipendio|wynagrodzenie|passwort|contrasena|senha",
];
/** In scripts where \b finds no edge of a word. */
const PRIVATE_STEMS = [
  "備考|备注|備註|注释|メモ(?!リ)|コメント|비고|메모(?!리)|примечани|примітк|комм?ентар|заметк|σημειωσ|σχολια|ملاحظ|הערות|הערה",
  "टिप्पण|หมายเหต|電話|电话|住所|地址|邮箱|メール|給与|工资|전화|주소|телефон|адрес|почта|зарплат|τηλεφων|هاتف|טלפון",
];
export const PRIVATE = new RegExp(`\\b(?:${PRIVATE_WORDS.join("|")})\\d*\\b|${PRIVATE_STEMS.join("|")}`);
/** A sheet or a section that is for the team, not for its readers. */
export const PRIVATE_PART = new RegExp([
  "^(?:(?:my|our|team|editor s|editors?) )?(?:notes?|comments?|to ?do|read ?me|instructions|change ?log|scratch|contacts)$",
  "^(?:internal|private|confidential)(?: notes?| use| only| use only)?$|\\bdo not (?:publish|share)\\b",
  `^(?:${NOTES_IN_OTHER_LANGUAGES}|備考|备注|メモ|메모|заметки|примечания)$`,
].join("|"));

/** Starts a line about the file, above or below its table. */
export const ABOUT_THE_FILE =
  /^(?:sources?|notes?|author|date|version|report|project|exported|generated|created|prepared|updated|last updated|printed)(?: (?:on|at|date))?$|^\w+ by$/;
export const TOTAL = /^(?:(?:grand|sub) ?)?totals?$|^(?:sum|summe|gesamt|totale|average|mean|合計|合计|итого)$/;
