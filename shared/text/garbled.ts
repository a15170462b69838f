// One real feed in twelve has text that was read as Latin-1 or Windows-1252 and encoded again: "KÃ¶ln" for "Köln".

const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const TAIL = `[\x80-\xbf${WINDOWS_1252}]`;
/** A garbled Latin letter or mark, or two other letters in a row. "AMANHÃ…" and "Spaß…" are neither. */
const TELLTALE = new RegExp(`(?<![A-Z]{2}(?=Ã[…”’»]))[ÂÃÄÅ]${TAIL}|[âð]${TAIL}{2}|(?:[\xc2-\xef]${TAIL}{1,2}){2}`);

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Undoes that, but only where the whole text then reads as UTF-8, which honest text all but never does. */
export function repairGarbled(text: string): string {
  if (!TELLTALE.test(text)) return text;
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const place = code > 0xff ? WINDOWS_1252.indexOf(text[index]!) : code - 0x80;
    if (code > 0xff && place === -1) return text;
    bytes[index] = 0x80 + place;
  }
  try {
    return utf8.decode(bytes);
  } catch {
    return text;
  }
}
