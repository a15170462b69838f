/** "LONDON (Reuters) - ", "WASHINGTON — " and the like. */
const DATELINE =
  /^(?:[\p{L}\d.,/ ]{0,40}\([\p{L}. ]{2,30}\)|\p{Lu}[\p{Lu}.'/ ]{2,30}(?:, [\p{L}. ]{2,20})?|[\p{L}.]{2,12}) ?(?:[–—]|--?) /u;

/** A report's opening without the place and agency before it, which are no part of its sentence. */
export function withoutDateline(text: string): string {
  return /[-–—] /.test(text) ? text.replace(DATELINE, "") : text;
}
