import { lookupOf } from "./tokens.ts";

/** How a figure stands to the true amount. */
export type Bound = "exact" | "about" | "over" | "under";

const counting = (words: string, first: number, step = 1) =>
  words.split(/\s+/).map((word, index) => [first + index * step, word.replaceAll("/", " ")] as const);

export const CARDINALS = lookupOf([
  ...counting("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen", 0),
  ...counting("sixteen seventeen eighteen nineteen", 16),
  ...counting("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
]);

export const ORDINALS = lookupOf([
  ...counting("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth", 1),
  ...counting("fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth", 14),
]);

export const SCALES = lookupOf([
  [12, "dozen"],
  [100, "hundred"],
  [1e3, "thousand"],
  [1e5, "lakh"],
  [1e6, "million mn mln"],
  [1e7, "crore"],
  [1e9, "billion bn bln"],
  [1e12, "trillion tn trn"],
]);

/** Only of money and of things that are counted: "5m" alone may be metres. */
export const SHORT_SCALES = lookupOf([[1e3, "k"], [1e6, "m"], [1e9, "b"]]);

/** A "billion" is left out: in most of these languages it is a million million, but not in all their countries. */
export const FOREIGN_SCALES = lookupOf([
  [1e3, "tausend mil mille mila duizend тыс тысяч тысячи"],
  [1e6, "million millionen mio millions millon millones milione milioni milhao milhoes miljoen млн"],
  [1e9, "milliarde milliarden mrd milliard milliards miliardo miliardi bilhao bilhoes miljard mil_millones млрд"],
]);

export const BOUNDS = lookupOf<Bound>([
  ["about", "about around roughly approximately some nearly almost close_to an_estimated ~"],
  ["over", "over above more_than at_least greater_than in_excess_of upwards_of no_fewer_than no_less_than >"],
  ["under", "under below less_than fewer_than up_to at_most as_many_as as_much_as no_more_than <"],
]);

export const CURRENCIES = lookupOf(Object.entries({
  dollar: "$ us_$ usd dollar dollars us_dollars dolares dollari",
  euro: "€ eur euro euros",
  pound: "£ gbp pound pounds",
  yen: "¥ jpy yen",
  yuan: "cny rmb yuan",
  rupee: "₹ inr rs rupee rupees",
  rouble: "₽ rouble roubles ruble rubles",
  franc: "chf franc francs",
  "Australian dollar": "aud a_$ au_$ australian_dollars",
  "Canadian dollar": "cad c_$ ca_$ canadian_dollars",
  "Hong Kong dollar": "hkd hk_$",
  "New Zealand dollar": "nzd nz_$",
}));

/** Spellings of one unit. Nothing is converted: whether 8 km is "5 miles" is a matter of judgement. */
export const UNITS = new Map([
  ...CURRENCIES,
  ...lookupOf(Object.entries({
    percent: "% percent per_cent pct prozent pour_cent por_ciento per_cento por_cento procent",
    "percentage point": "percentage_point percentage_points",
    "basis point": "basis_point basis_points bps",
    cent: "cent cents",
    kilometre: "km kilometre kilometres kilometer kilometers",
    metre: "metre metres meter meters",
    centimetre: "cm centimetre centimetres centimeter centimeters",
    millimetre: "mm millimetre millimetres millimeter millimeters",
    mile: "mile miles",
    foot: "ft foot feet",
    inch: "inch inches",
    mph: "mph miles_per_hour miles_an_hour",
    kph: "kph km_/_h kilometres_per_hour kilometers_per_hour",
    kilogram: "kg kilo kilos kilogram kilograms",
    gram: "gram grams",
    milligram: "mg milligram milligrams",
    lb: "lb lbs",
    ton: "ton tons tonne tonnes",
    litre: "litre litres liter liters",
    gallon: "gallon gallons",
    acre: "acre acres",
    hectare: "hectare hectares",
    celsius: "°_c celsius degrees_celsius degrees_c",
    fahrenheit: "°_f fahrenheit degrees_fahrenheit degrees_f",
    megawatt: "mw megawatt megawatts",
    gigawatt: "gw gigawatt gigawatts",
    am: "am",
    pm: "pm",
    second: "seconds",
    minute: "minute minutes",
    hour: "hour hours",
    day: "day days",
    week: "week weeks",
    month: "month months",
    year: "year years",
    decade: "decade decades",
  })),
]);
