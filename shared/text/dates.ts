/** How the name of each month starts in English, German, Dutch, French, Spanish, Portuguese and Italian. */
const MONTHS =
  "jan|ene|gen feb|f[eé]v m[aä]r|mrt|mrz apr|avr|abr ma[yig]|mei jun|juin|giu jul|juil|lug aug|ao[uû]|ago se[pt] o[ckut]t nov d[eé][cz]|dic"
    .split(" ").map((starts) => new RegExp(`^(?:${starts})`, "i"));

/** Hours ahead of UTC. Where a name is shared (IST, CST, BST), it is read as feeds most often mean it. */
// deno-fmt-ignore
const ZONES: Record<string, number> = {
  Z: 0, UT: 0, UTC: 0, GMT: 0, WET: 0, WEST: 1, BST: 1, CET: 1, MEZ: 1, WAT: 1, CEST: 2, MESZ: 2, EET: 2, CAT: 2,
  SAST: 2, EEST: 3, MSK: 3, EAT: 3, PKT: 5, IST: 5.5, ICT: 7, WIB: 7, HKT: 8, SGT: 8, PHT: 8, AWST: 8, JST: 9, KST: 9,
  ACST: 9.5, AEST: 10, ACDT: 10.5, AEDT: 11, NZST: 12, NZDT: 13, NDT: -2.5, BRT: -3, ART: -3, ADT: -3, NST: -3.5,
  AST: -4, EDT: -4, EST: -5, CDT: -5, CST: -6, MDT: -6, MST: -7, PDT: -7, PST: -8, AKDT: -8, AKST: -9, HST: -10,
};
/** American newsrooms write these all year round. */
const SEASONAL_ZONES: Record<string, string> = {
  ET: "America/New_York",
  CT: "America/Chicago",
  MT: "America/Denver",
  PT: "America/Los_Angeles",
};

// Orders that cannot be misread. 01/02/2027 can, so it is not among them.
const DAY_FORMS = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)/,
  /^(?:\D{2,16}[, ])?(?<day>\d\d?)(?:st|nd|rd|th|\.| de)?[ -](?<month>[a-zäçéû]{3,10})\.?,?(?: de)?[ -](?<year>\d{4}|\d\d)\b/i,
  /^(?:\D{2,12}[, ])?\b(?<month>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})\b/i,
  /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})/,
];
/** As the Unix date command writes it. */
const YEAR_LAST = /^(\w{3} \w{3} \d\d?) (\d\d:.*) (\d{4})$/;
const TIME =
  /^(?:(?:T|,? (?:- |at )?)(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,](?<fraction>\d+))?)? ?(?<half>[ap]\.?m\.?)?)? ?(?<zone>[a-z]{1,4})? ?(?:(?<sign>[+-])(?<zoneHour>\d\d?):?(?<zoneMinute>\d\d)?)?(?: \(.*\)| [A-Z]{3,4})?$/i;

/** Reads ISO 8601, RFC 822 and their common relatives. A time with no zone is UTC, whatever the machine's zone. */
export function parseDate(text: string): Date | null {
  const tidy = text.trim().slice(0, 100).replace(/\s{2,}|[^\S ]/g, " ").replace(YEAR_LAST, "$1 $3 $2");
  for (const form of DAY_FORMS) {
    const day = form.exec(tidy);
    const time = day && TIME.exec(tidy.slice(day[0].length));
    if (!day?.groups || !time?.groups) continue;
    const onTheClock = startOfDay(day.groups) + timeOfDay(time.groups);
    const date = new Date(onTheClock - zoneOffset(time.groups, onTheClock));
    return Number.isNaN(date.getTime()) || date.getUTCFullYear() > 9999 ? null : date;
  }
  return null;
}

type Fields = Partial<Record<string, string>>;

function startOfDay({ year = "", month = "", day }: Fields): number {
  const monthIndex = /\d/.test(month) ? Number(month) - 1 : MONTHS.findIndex((start) => start.test(month));
  const fullYear = year.length === 2 ? Number(year) + (Number(year) < 70 ? 2000 : 1900) : Number(year);
  const start = Date.UTC(fullYear, monthIndex, Number(day));
  // The year 1 is how some platforms write "no date".
  return fullYear >= 1000 && new Date(start).getUTCMonth() === monthIndex ? start : NaN;
}

function timeOfDay({ hour = "0", minute = "0", second = "0", fraction = "0", half }: Fields): number {
  const hours = half ? Number(hour) % 12 + (/^p/i.test(half) ? 12 : 0) : Number(hour);
  if (hours > 24 || Number(minute) > 59 || Number(second) > 60) return NaN;
  return ((hours * 60 + Number(minute)) * 60 + Number(second)) * 1000 + Number(fraction.padEnd(3, "0").slice(0, 3));
}

function zoneOffset({ zone = "UTC", sign, zoneHour, zoneMinute = "0" }: Fields, onTheClock: number): number {
  const timeZone = SEASONAL_ZONES[zone];
  if (timeZone && !Number.isNaN(onTheClock)) {
    const named = new Date(onTheClock).toLocaleString("en", { timeZone, timeZoneName: "shortOffset" });
    return Number(/GMT(-\d+)/.exec(named)?.[1]) * 3_600_000;
  }
  const hours = sign
    ? (sign === "-" ? -1 : 1) * (Number(zoneHour) + Number(zoneMinute) / 60)
    : ZONES[zone.toUpperCase()] ?? NaN;
  return Math.round(hours * 3_600_000);
}
