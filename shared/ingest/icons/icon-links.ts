import { forEachTag } from "../../text/html.ts";
import { cleanLink } from "../../text/links.ts";

/** Sharp on a dense screen, and still small to download. */
const BEST_PIXELS = 96;
/** What an icon that states no size usually has. */
const USUAL_PIXELS = { icon: 32, touch: 180 };

/** The icons that a page declares, the nearest to the best size first. */
export function declaredIcons(html: string, pageUrl: string): string[] {
  const icons: { url: string; distance: number }[] = [];
  let base = pageUrl;
  forEachTag(html, (name, { rel = "", sizes = "", href }) => {
    if (name === "base") base = cleanLink(href, pageUrl) ?? base;
    const kind = /(?:^|\s)(apple-touch-icon(?:-precomposed)?|icon)(?:\s|$)/i.exec(rel)?.[1];
    const url = name === "link" && kind && cleanLink(href, base);
    if (!url) return;
    const pixels = parseInt(sizes) || USUAL_PIXELS[kind.toLowerCase() === "icon" ? "icon" : "touch"];
    icons.push({ url, distance: Math.abs(Math.log(pixels / BEST_PIXELS)) });
  });
  return [...new Set(icons.sort((a, b) => a.distance - b.distance).map(({ url }) => url))];
}
