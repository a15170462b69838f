// Tried only at the start of a run of marks, or a long run would take quadratic time.
const ENDING = /(?<![.!?…؟।])[.!?…؟।]+["'”’»)\]]*(?= )|[。！？]+[」』）]*/g;
const STARTS_A_SENTENCE = /^["'“‘«¿¡([]*[\p{Lu}\p{Lo}\p{N}]/u;

/** Initials, and short forms that lead into a name or a number. */
const ABBREVIATION = new RegExp(
  String.raw`(?:^|[^\p{L}\p{N}'’])(?:\p{Lu}|(?:\p{L}\.)+\p{L}|${
    ("Mr Mrs Ms Dr Prof St Sr Jr Gen Col Lt Sgt Capt Cpl Maj Adm Sen Sens Rep Reps Gov Rev Hon Pres Mt Ft No Inc Corp Co " +
      "Ltd Bros Dept Ave vs v Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec Calif Fla Mass Mich Ariz Ga Va Pa")
      .replaceAll(" ", "|")
  })\.$`,
  "u",
);

/** Each sentence exactly as written, so that it can be found in the text again. A line break always ends one. */
export function splitSentences(text: string): string[] {
  return text.split("\n").flatMap((line) => {
    const sentences: string[] = [];
    let start = 0;
    for (const { index, 0: ending } of line.matchAll(ENDING)) {
      const end = index + ending.length;
      const goesOn = !STARTS_A_SENTENCE.test(line.slice(end, end + 6).trimStart());
      if (goesOn || ABBREVIATION.test(line.slice(Math.max(start, end - 12), end))) continue;
      sentences.push(line.slice(start, end));
      start = end;
    }
    return [...sentences, line.slice(start)].map((sentence) => sentence.trim()).filter(Boolean);
  });
}
