import assert from "node:assert/strict";
import fc from "fast-check";
import { parseDate } from "../../shared/text/dates.ts";
import { PROPERTY_RUNS } from "../support/samples.ts";

Deno.test("reads the dates that feeds write", () => {
  for (
    const [text, expected] of Object.entries({
      "Sat, 02 Jan 2027 09:30:00 +0530": "2027-01-02T04:00:00.000Z",
      "Sat, 2 Jan 2027 09:30 EST": "2027-01-02T14:30:00.000Z",
      "Sat, 03 Jul 2027 09:30:00 CEST": "2027-07-03T07:30:00.000Z",
      "Saturday, 02 January 27 09:30:00 GMT+1": "2027-01-02T08:30:00.000Z",
      "02 Jan 2027 09:30:00 -0330 (NST)": "2027-01-02T13:00:00.000Z",
      "January 2, 2027 - 12:05 AM": "2027-01-02T00:05:00.000Z",
      "Sat, Jan 2, 2027 3:00 pm PST": "2027-01-02T23:00:00.000Z",
      "2027-01-02T09:30:00.123456-08:00": "2027-01-02T17:30:00.123Z",
      "2027-1-2 9:30:00": "2027-01-02T09:30:00.000Z",
      "mar., 02 févr. 2027 09:30:00 +0100": "2027-02-02T08:30:00.000Z",
      "Fr, 1. Okt 2027 09:30 MESZ": "2027-10-01T07:30:00.000Z",
      "3 de julho de 2027": "2027-07-03T00:00:00.000Z",
      "mar, 05 ene 2027 09:30:00 GMT": "2027-01-05T09:30:00.000Z",
      "Jan 2, 2027 10:00 a.m. ET": "2027-01-02T15:00:00.000Z",
      "Jul 2, 2027 1:00 p.m. ET": "2027-07-02T17:00:00.000Z",
      "2027-01-02 10:00:00 +0100 CET": "2027-01-02T09:00:00.000Z",
      "Sat Jan 02 10:00:00 EST 2027": "2027-01-02T15:00:00.000Z",
      "31.01.2027 09:30": "2027-01-31T09:30:00.000Z",
      " 2027-01-02\n": "2027-01-02T00:00:00.000Z",
    })
  ) assert.equal(parseDate(text)?.toISOString(), expected, text);
});

Deno.test("gives no date where it would have to guess", () => {
  for (
    const text of ["", "soon", "01/02/2027", "2027-02-30", "2027-13-01", "0001-01-01T00:00:00Z", "2 Jan 2027 09:30 XYZ"]
  ) {
    assert.equal(parseDate(text), null, text);
  }
});

Deno.test("reads back any instant from its ISO and RFC 822 forms", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 2 ** 31 - 1 }), (seconds) => {
      const date = new Date(seconds * 1000);
      assert.deepEqual([parseDate(date.toISOString()), parseDate(date.toUTCString())], [date, date]);
    }),
    PROPERTY_RUNS,
  );
});

Deno.test("whatever it is given, it gives a date that Postgres can store, or none", () => {
  const parts = [
    "2027",
    "99",
    "0",
    "31",
    "Jan",
    "déc",
    "T",
    " ",
    ", ",
    "-",
    "+",
    ":",
    ".",
    "Z",
    "pm",
    "24",
    "GMT",
    "(",
    "9999",
  ];
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...parts), { maxLength: 14, size: "max" }),
      fc.constantFrom("", "2027-01-02", "2 Jan 2027"),
      (noise, start) => {
        assert.match(parseDate(start + noise.join(""))?.toISOString() ?? "2027-", /^\d{4}-/);
      },
    ),
    { ...PROPERTY_RUNS, numRuns: 5000 },
  );
});
