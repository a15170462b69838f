import { Parser } from "htmlparser2";
import { cleanParagraphs } from "./plain-text.ts";

const UNSPOKEN = new Set("script style template noscript iframe object svg figcaption head".split(" "));
const BLOCKS = new Set(
  "p div br hr li ul ol dl dt dd h1 h2 h3 h4 h5 h6 blockquote pre table tr td th section article figure".split(" "),
);
/** The parser's cost per tag grows with the depth, and no real text needs more. */
const MAX_DEPTH = 500;

/** What a reader would see, one paragraph to a line. */
export function htmlToText(html: string): string {
  if (!/[<&]/.test(html)) return cleanParagraphs(html.replaceAll(/(?<!\n)\n(?!\n)/g, " "));

  let text = "";
  let depth = 0;
  let unspokenDepth = 0;
  const parser = new Parser({
    onopentagname(name) {
      if (++depth > MAX_DEPTH) parser.pause();
      if (UNSPOKEN.has(name)) unspokenDepth++;
      if (BLOCKS.has(name)) text += "\n";
    },
    onclosetag(name) {
      depth--;
      if (UNSPOKEN.has(name)) unspokenDepth--;
      if (BLOCKS.has(name)) text += "\n";
    },
    ontext(chunk) {
      if (unspokenDepth === 0) text += chunk.replaceAll("\n", " ");
    },
  });
  parser.end(html);
  return cleanParagraphs(text);
}

const SURELY_HTML = /<\/[a-z]\w*>|<(?:br|img)\b[^<>]*>|&(?:[a-z]\w{1,9}|#\d+|#x[\da-f]+);/i;

/** For fields that should be plain but often are not. A lone "<div>" is taken as words; markup comes in pairs. */
export function plainText(text: string): string {
  return SURELY_HTML.test(text) ? htmlToText(text) : text;
}

/** Visits each opening tag, without building a tree. Gives false if it gave up on a page that nests too deep. */
export function forEachTag(
  html: string,
  visit: (name: string, attributes: Record<string, string>, depth: number) => void,
): boolean {
  let depth = 0;
  const parser = new Parser({
    onopentag(name, attributes) {
      if (++depth > MAX_DEPTH) parser.pause();
      else visit(name, attributes, depth);
    },
    onclosetag: () => void depth--,
  });
  parser.end(html);
  return depth <= MAX_DEPTH;
}
