import assert from "node:assert/strict";
import fc from "fast-check";
import { htmlToText, plainText } from "../../shared/text/html.ts";
import { languageOf } from "../../shared/text/language.ts";
import { cleanLink, linkKey } from "../../shared/text/links.ts";
import { cleanLine, clip } from "../../shared/text/plain-text.ts";
import { splitSentences } from "../../shared/text/sentences.ts";
import { wordsOf } from "../../shared/text/words.ts";
import { PROPERTY_RUNS } from "../support/samples.ts";

const anyText = fc.array(
  fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("\0", "\ud83d", "\x1b[2J", " ", "\n", ". A")),
)
  .map((parts) => parts.join(""));

Deno.test("cleaned and clipped text is always safe to store, and cleaning it again changes nothing", () => {
  fc.assert(
    fc.property(anyText, fc.integer({ min: 2, max: 40 }), (text, maxLength) => {
      const clean = cleanLine(text);
      const clipped = clip(clean, maxLength);
      assert.equal(cleanLine(clean), clean);
      assert.ok(clipped.isWellFormed() && clipped.length <= maxLength);
      assert.doesNotMatch(clipped, /\p{Cc}/u);
    }),
    PROPERTY_RUNS,
  );
});

Deno.test("HTML becomes what a reader would see", () => {
  const html = "<h2>Rain</h2><script>alert(1)</script><p>Caf&eacute;s <b>shut</b>\nearly&nbsp;today.<br>More soon</p>";
  assert.equal(htmlToText(html), "Rain\nCafés shut early today.\nMore soon");
});

Deno.test("a headline about a tag keeps it, while markup in a headline goes", () => {
  assert.equal(plainText("Why <div> beats <table> when x < 3"), "Why <div> beats <table> when x < 3");
  assert.equal(plainText("<em>Dune</em> &amp; more"), "Dune & more");
});

Deno.test("a link loses its tracking and credentials, and nothing else", () => {
  assert.equal(
    cleanLink("https://me:pw@News.example/a?utm_source=x&id=7&q=a+b%20c&fbclid=1#xtor=RSS-3"),
    "https://news.example/a?id=7&q=a+b%20c",
  );
  assert.equal(cleanLink("../b#part-2", "https://news.example/x/y/feed"), "https://news.example/x/b#part-2");
  for (const link of ["javascript:alert(1)", "data:text/html,x", "/no/base", ""]) assert.equal(cleanLink(link), null);
});

Deno.test("copies of one link have one key", () => {
  assert.equal(linkKey("http://www.news.example/a/?p=1"), linkKey("https://news.example/a?p=1"));
  assert.notEqual(linkKey("https://news.example/a?p=1"), linkKey("https://news.example/a?p=2"));
});

Deno.test("sentences do not end at titles, initials or decimals", () => {
  assert.deepEqual(
    splitSentences('Dr. A. Tarn of the U.S. Navy paid 3.5 million. "It works." Yes!\nNo stop\n雨です。晴れです。'),
    [
      "Dr. A. Tarn of the U.S. Navy paid 3.5 million.",
      '"It works."',
      "Yes!",
      "No stop",
      "雨です。",
      "晴れです。",
    ],
  );
});

Deno.test("sentences are verbatim, and together lose nothing but spacing", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const sentences = splitSentences(text);
      assert.ok(sentences.every((sentence) => text.includes(sentence)));
      assert.equal(sentences.join("").replace(/\s/g, ""), text.replace(/\s/g, ""));
    }),
    PROPERTY_RUNS,
  );
});

Deno.test("words ignore case and accents, keep figures whole, and pair unspaced characters", () => {
  assert.deepEqual(wordsOf("Élysée: 2.75% up, 東京都"), ["elysee", "2.75", "up", "東京", "京都"]);
});

Deno.test("a language is told from the text only where that is plain, and any claim but English is believed", () => {
  for (
    const [text, language] of Object.entries({
      "Los Angeles honours De Niro, La Toya and de Blasio": "en",
      "Fans die in van crash": "en",
      "Tokyo (東京) hosts the summit this week": "en",
      "El puente del Tarn reabre tras las obras": "es",
      "De brug over de Tarn is weer open voor het verkeer": "nl",
      "港町の図書館が開館": "ja",
      "Міст відкрито": "uk",
    })
  ) assert.equal(languageOf(text, "en"), language, text);
  assert.equal(languageOf("The bridge is open", null, "cy"), "cy");
});
