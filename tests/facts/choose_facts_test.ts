import assert from "node:assert/strict";
import { chooseFacts } from "../../shared/facts/choose-facts.ts";

Deno.test("chooses whole sentences with a name or a number, without the dateline", () => {
  const fact = "The Tarn Bridge reopened after 14 months of repairs.";
  for (const dateline of ["", "UPPER TARN (Northwire) - ", "QUILLON, Veldmark — ", "(Northwire) – "]) {
    assert.deepEqual(chooseFacts(`${dateline}${fact} The mood in the town was good.`), [fact], dateline);
  }
});

Deno.test("passes over what cannot stand alone", () => {
  for (
    const sentence of [
      "The Tarn Bridge reopened after 14 months of",
      "The Tarn Bridge reopened after 14 months of...",
      "The Tarn Bridge reopened after 14 months of… [+2100 chars]",
      "Will the Tarn Bridge reopen after 14 months?",
      "It reopened after 14 months of repairs in Tarn.",
      "We walked the Tarn Bridge 14 times this week.",
      "The council should have repaired Tarn Bridge in 2026.",
      "Subscribe to the Tarn Times for 3 crowns a week.",
      'The mayor of Tarn said: "The bridge cost 3 million.',
      "Tarn Bridge reopens.",
    ]
  ) assert.deepEqual(chooseFacts(sentence), [], sentence);
});

Deno.test("takes at most three from an article, in their order", () => {
  const sentences = [1, 2, 3, 4, 5].map((number) => `Pier ${number} of the Tarn Bridge was rebuilt in stone.`);
  assert.deepEqual(chooseFacts(sentences.join(" ")), sentences.slice(0, 3));
});
