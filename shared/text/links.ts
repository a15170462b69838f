const MAX_URL_LENGTH = 2000;

const TRACKING_PARAMETER =
  /^(?:utm_\w*|at_(?:medium|campaign|custom\d)|ns_(?:mchannel|source|campaign|linkname|fee)|mc_[ce]id|fbclid|gclid|dclid|msclkid|igshid|cmpid|icid|ito|feedtype|feedname|cmp|ocid|ncid|smid|smtyp|xtor|maca|traffic_source|echobox|wt_mc|wt\.mc_id|__twitter_impression|rss(?==1$|$)|(?:ref|source|src|from|partner|emc|mod|track|via)(?==rss))(?:=|$)/i;

/** An absolute http(s) URL, or null for anything else. */
export function httpUrl(text: string | undefined, base?: string): URL | null {
  const trimmed = text?.trim();
  const url = trimmed ? URL.parse(trimmed, base) : null;
  const isHttp = url?.protocol === "http:" || url?.protocol === "https:";
  return isHttp && url.href.length <= MAX_URL_LENGTH ? url : null;
}

/** A link fit to show to anyone: absolute, http(s), and without credentials or tracking parameters. */
export function cleanLink(text: string | undefined, base?: string): string | null {
  const url = httpUrl(text, base);
  if (!url) return null;
  // Filtered as text, since URLSearchParams would respell the parameters that stay.
  const query = url.search.slice(1).split("&").filter((pair) => pair && !TRACKING_PARAMETER.test(pair)).join("&");
  const fragment = TRACKING_PARAMETER.test(url.hash.slice(1)) ? "" : url.hash;
  return `${url.origin}${url.pathname}${query && `?${query}`}${fragment}`;
}

/** What copies of one clean link have in common, whatever their scheme, "www." or last slash. */
export function linkKey(link: string): string {
  return link.replace(/^https?:\/\/(?:www\.)?/, "").replace(/^([^?#]*)\/(?=[?#]|$)/, "$1");
}
