import assert from "node:assert/strict";
import { chooseFacts } from "../../shared/facts/choose-facts.ts";

Deno.test("chooses whole sentences with a name or a number, without the dateline", () => {
  const fact = "The Tarn Bridge reopened after 14 months of repairs.";
  for (const dateline of ["", "UPPER TARN (Northwire) - ", "QUILLON, Veldmark — ", "(Northwire) – "]) {
    assert.deepEqual(chooseFacts(`${dateline}${fact} The mood in the town was good.`, "en"), [fact], dateline);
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
      "A cyclist was arrested on Tuesday, police said.",
      "Two of them were taken to Tarn Hospital on Monday.",
      "The company said 12 people were hurt in Tarn.",
      "A night of music at the Tarn Bridge Festival.",
      "Ada Vale talks with Mayor Orrin about the repaired Tarn Bridge.",
      "The Tarn Bridge was probably the best of 2026.",
      "MAYOR: The Tarn Bridge was closed for 14 months.",
      "The council chose this design for Tarn Bridge in 2025.",
    ]
  ) assert.deepEqual(chooseFacts(sentence, "en"), [], sentence);
});

Deno.test("takes at most three from an article, in their order", () => {
  const sentences = [1, 2, 3, 4, 5].map((number) => `Pier ${number} of the Tarn Bridge was rebuilt in stone.`);
  assert.deepEqual(chooseFacts(sentences.join(" "), "en"), sentences.slice(0, 3));
});

Deno.test("knows what cannot stand alone in other languages too", () => {
  const fact = "Die Tarnbrücke ist nach 14 Monaten wieder offen.";
  const rest =
    "Wir haben 3 Fotos für euch gemacht. Das Wetter war am Morgen schön. Der Beitrag Brücke 2027 erschien zuerst auf Tarn.";
  assert.deepEqual(chooseFacts(`${fact} ${rest}`, "de"), [fact]);
});
