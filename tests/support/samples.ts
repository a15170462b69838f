import { buildCatalog } from "../../shared/catalog/catalog.ts";

/** An RSS document. Each key of an item is an element, whose content is written as given. */
export function rss(items, channel = "") {
  const elements = (item) => Object.entries(item).map(([name, content]) => `<${name}>${content}</${name}>`).join("");
  return `<?xml version="1.0"?><rss version="2.0"><channel><title>Test</title>${channel}${
    items.map((item) => `<item>${elements(item)}</item>`).join("")
  }</channel></rss>`;
}

export const bytesOf = (text) => new TextEncoder().encode(text);

export function source(id, fields = {}) {
  return {
    id,
    name: id,
    siteUrl: `https://${id}.example/`,
    feedUrl: `https://${id}.example/feed`,
    type: "rss",
    tier: "tier3",
    region: "global",
    language: "en",
    categories: [],
    catalogOrigin: "curated",
    ingestEnabled: true,
    active: true,
    ...fields,
  };
}

export const catalogOf = (...sources) => buildCatalog(sources, new Date("2027-01-01T00:00:00Z"));

export const BRIDGE = {
  url: "https://one.example/bridge",
  title: "Tarn Bridge reopens after flood repairs",
  summary: "The Tarn Bridge reopened after 14 months of flood repairs. Engineers replaced 212 oak beams in Upper Tarn.",
};

export const COMET = {
  url: "https://one.example/comet",
  title: "Mount Orrin telescope finds twin-tailed comet",
  summary: "Astronomers at Mount Orrin found a comet that circles the Sun in 412 years.",
};

export const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();

/** Repeatable, and quick enough to run on every change. */
export const PROPERTY_RUNS = { seed: 20270102, numRuns: 300 };

const SHARED_FACT = "The toll was put at 212 in all.";

/** Two reports that look like two events, until the third kind shows that they are one. */
export const HALVES = {
  first: {
    url: "https://one.example/1",
    title: "Ouzel weir bursts, swamps Mossgate orchards",
    summary: `The Ouzel weir burst above the Mossgate orchards. ${SHARED_FACT}`,
  },
  second: {
    url: "https://two.example/2",
    title: "Quillon ferries halted, Skerry quay shut",
    summary: `Quillon ferries were halted at Skerry quay. ${SHARED_FACT}`,
  },
  links: [1, 2, 3].map((number) => ({
    url: `https://link${number}.example/`,
    title: "Ouzel weir bursts: Mossgate orchards swamped, Quillon ferries halted, Skerry quay shut",
  })),
};
