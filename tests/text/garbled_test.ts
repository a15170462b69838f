import assert from "node:assert/strict";
import fc from "fast-check";
import { cleanLine } from "../../shared/text/plain-text.ts";
import { bytesOf, PROPERTY_RUNS } from "../support/samples.ts";

const asLatin1 = (text) => String.fromCharCode(...bytesOf(text));
const asWindows1252 = (text) => new TextDecoder("windows-1252").decode(bytesOf(text));

Deno.test("text that was encoded twice is read as it was written", () => {
  const words = ["Köln", "voilà", "£30", "it’s", "“so”", "Łódź", "Москва", "東京都", "🎉", "feminicídio", "plain"];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words)), fc.constantFrom(asLatin1, asWindows1252), (chosen, garble) => {
      assert.equal(cleanLine(garble(chosen.join(" "))), chosen.join(" "));
    }),
    PROPERTY_RUNS,
  );
});

Deno.test("honest text that looks a little like it is left alone", () => {
  for (
    const text of [
      "ATÉ AMANHÃ…",
      "AMANHÃ…",
      "Viel Spaß…",
      "„groß“",
      "SÃO PAULO",
      "«CAFÉ»",
      "Ångström: 5 µm",
      "Âge d’or",
    ]
  ) {
    assert.equal(cleanLine(text), text);
  }
});

Deno.test("colour codes leave nothing behind", () => {
  assert.equal(cleanLine("\x1b[1;32mGreen\x1b[0m light"), "Green light");
});
