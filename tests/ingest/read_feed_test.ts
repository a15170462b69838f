import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import fc from "fast-check";
import { readFeed } from "../../shared/ingest/read-feed.ts";
import { bytesOf, PROPERTY_RUNS, rss } from "../support/samples.ts";

const read = (text, from = { url: "https://news.example/feeds/all" }) => readFeed(bytesOf(text), from);

const ARTICLE = {
  id: "a1",
  url: "https://news.example/a",
  title: "Fish & chips",
  summary: "Prices rose.",
  publishedAt: "2027-01-02T08:30:00.000Z",
  categories: ["Food"],
};

const DOCUMENTS = {
  "RSS 2.0": rss([{
    guid: "a1",
    link: "/a?utm_medium=rss",
    title: "Fish &amp; chips",
    description: "<![CDATA[<p>Prices rose.</p><p><a href='/a'>Continue reading</a></p>]]>",
    pubDate: "Sat, 02 Jan 2027 09:30:00 +0100",
    category: "Food",
  }]),
  "RSS 1.0": `<rdf:RDF><channel><title>Test</title></channel><item rdf:about="a1"><title>Fish & chips</title>
    <link>https://news.example/a</link><description>Prices&nbsp;rose.</description>
    <dc:date>2027-01-02T08:30:00Z</dc:date><dc:subject>Food</dc:subject></item></rdf:RDF>`,
  "Atom": `<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://news.example/x/"><title>Test</title><entry>
    <id>a1</id><title type="html">&lt;b>Fish&lt;/b> &amp;amp; chips</title>
    <link rel="replies" href="/comments"/><link type="application/pdf" href="/a.pdf"/><link href="../a"/>
    <content type="xhtml"><div><p>Prices <b>rose</b>.</p></div></content><category term="f1" label="Food"/>
    <updated>2027-02-02T00:00:00Z</updated><published>2027-01-02T08:30:00Z</published></entry></feed>`,
  "JSON Feed": JSON.stringify({
    version: "https://jsonfeed.org/version/1.1",
    title: "Test",
    items: [{
      ...ARTICLE,
      summary: null,
      content_html: "<p>Prices rose.</p>",
      date_published: "2027-01-02T03:30:00-05:00",
      tags: ["Food", 7],
    }],
  }),
};

for (const [format, document] of Object.entries(DOCUMENTS)) {
  Deno.test(`reads ${format}, also after a byte order mark and blank lines`, () => {
    for (const lead of ["", "\ufeff\n\n"]) {
      const { title, items, skipped } = read(lead + document);
      assert.deepEqual({ title, items, skipped }, { title: "Test", items: [ARTICLE], skipped: [] });
    }
  });
}

Deno.test("reads the encoding that the document or the server declares", () => {
  const document = rss([{ title: "Café" }]);
  const declared = Buffer.from(document.replace("?>", ' encoding="ISO-8859-1"?>'), "latin1");
  assert.equal(readFeed(declared).items[0].title, "Café");
  assert.equal(
    readFeed(Buffer.from(document, "latin1"), { contentType: "text/xml; charset=latin1" }).items[0].title,
    "Café",
  );
});

Deno.test("gives every item its own id when GUIDs and links repeat or are missing", () => {
  const { items } = read(rss([
    { guid: "same", link: "/a", title: "A" },
    { guid: "same", link: "/b", title: "B" },
    { link: "/b", title: "C" },
    { title: "D", description: "One" },
    { title: "D", description: "Two" },
  ]));
  assert.equal(new Set(items.map(({ id }) => id)).size, 5);
});

Deno.test("accounts for each item that it skips", () => {
  const { items, skipped } = read(rss([{ link: "/a", title: "A" }, { link: "/a", title: "A" }, { category: "x" }]));
  assert.equal(items.length, 1);
  assert.deepEqual(skipped.map(({ position }) => position), [2, 3]);
});

Deno.test("an item with no title is named from its text, and keeps no link that is not http", () => {
  const [item] = read(rss([{ description: "Just a note", link: "javascript:alert(1)" }])).items;
  assert.deepEqual([item.title, item.url], ["Just a note", null]);
});

Deno.test("tells an empty feed from something that is not a feed", () => {
  assert.deepEqual(read(rss([])).items, []);
  for (
    const text of [
      "",
      "<!doctype html><html><body>Are you human?</body></html>",
      "<p>Hi<br>".repeat(999),
      '{"error":"no"}',
      "{",
    ]
  ) {
    assert.throws(() => read(text), { code: "not_a_feed" });
  }
});

Deno.test("refuses absurd nesting, element counts and entities", () => {
  const bomb = `<!DOCTYPE rss [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]>${rss([{ title: "&b;" }])}`;
  for (
    const text of [
      `<rss>${"<a>".repeat(100_000)}`,
      `<rss>${"<a/>".repeat(400_000)}`,
      `{"items":[${"{},".repeat(200_000)}{}]}`,
      bomb,
    ]
  ) {
    assert.throws(() => read(text), { code: "too_complex" });
  }
  assert.equal(read(`<!DOCTYPE rss [<!ENTITY nbsp "&#160;">]>${rss([{ title: "a&nbsp;b" }])}`).items[0].title, "a b");
});

Deno.test("reads Latin-1 that is undeclared, or declared after blank lines, and UTF-16", () => {
  const document = rss([{ title: "Café" }]);
  for (
    const bytes of [
      Buffer.from(document, "latin1"),
      Buffer.from(`\ufeff${document}`, "utf16le"),
    ]
  ) assert.equal(readFeed(bytes).items[0].title, "Café");
  const polish = Buffer.from(
    `\n\n${rss([{ title: "\xb3\xf3d\xbc" }]).replace("?>", ' encoding="ISO-8859-2"?>')}`,
    "latin1",
  );
  assert.equal(readFeed(polish).items[0].title, "łódź");
});

Deno.test("keeps an item with a stray byte, a NUL or half an emoji", () => {
  const document = rss([{ title: "It\x92s" }, { title: "a\0b" }, { title: "Hot \xf0\x9f" }, { title: "Cut &#xD83D;" }]);
  const { items } = readFeed(Buffer.from(document, "latin1"), { contentType: "text/xml; charset=utf-8" });
  assert.deepEqual(items.map(({ title }) => title), ["It\ufffds", "ab", "Hot \ufffd", "Cut \ufffd"]);
});

Deno.test("reads a feed that a site has wrapped in a page", () => {
  assert.deepEqual(read(`<html><body>${DOCUMENTS.Atom}</body></html>`).items, [ARTICLE]);
});

Deno.test("a CDATA section or comment that is never closed costs no other item", () => {
  for (const description of ["<![CDATA[Cut", "<!-- Cut"]) {
    for (const later of ["Plain", "<![CDATA[Whole]]>"]) {
      const { items } = read(rss([{ title: "One", description }, { title: "Two", description: later }]));
      assert.deepEqual(items.map(({ title }) => title), ["One", "Two"]);
    }
  }
});

Deno.test("skips the item in which a feed breaks off", () => {
  const whole = rss([{ title: "One" }, { title: "Profits rose by 3.5 million" }]);
  const { items, skipped } = read(whole.slice(0, whole.indexOf("5 million")));
  assert.deepEqual([items.map(({ title }) => title), skipped.map(({ position }) => position)], [["One"], [2]]);
});

const SITEMAP = `<urlset><url><loc>https://news.example/a</loc><news:news><news:title>Fish &amp; chips</news:title>
  <news:publication_date>2027-01-02T08:30Z</news:publication_date><news:keywords>Food, </news:keywords></news:news></url></urlset>`;

Deno.test("reads a news sitemap, but not an ordinary one", () => {
  assert.deepEqual(read(SITEMAP).items, [{ ...ARTICLE, id: ARTICLE.url, summary: "" }]);
  assert.throws(() => read("<urlset><url><loc>https://news.example/a</loc></url></urlset>"), { code: "not_a_feed" });
});

Deno.test("a damaged document is refused as not a feed, or gives items that are safe to store", () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 0x92, 0xf0, 0x1b, ...bytesOf('<>&"/]'))), {
    maxLength: 12,
  });
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(DOCUMENTS), SITEMAP), damage, (document, edits) => {
      const bytes = bytesOf(document);
      for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
      try {
        for (const { id, title, summary, url } of readFeed(bytes).items) {
          assert.ok(id && title && (title + summary).isWellFormed());
          assert.doesNotMatch(id + title + summary.replaceAll("\n", ""), /\p{Cc}/u);
          assert.match(url ?? "https://", /^https?:\/\//);
        }
      } catch (error) {
        if (error.code !== "not_a_feed") throw error;
      }
    }),
    PROPERTY_RUNS,
  );
});
