import { bundledCatalog } from "../../shared/catalog/bundled.ts";
import { buildCatalog } from "../../shared/catalog/catalog.ts";

/** The bundled sources, repeated as need be. None is polled. Each edition has other feed addresses. */
export function catalogOfSize(size, edition = "") {
  const sources = Array.from({ length: size }, (_, index) => {
    const source = bundledCatalog.sources[index % bundledCatalog.sourceCount];
    return {
      ...source,
      id: `${source.id}-${index}`,
      feedUrl: `${source.feedUrl}#${edition}${index}`,
      ingestEnabled: false,
    };
  });
  return buildCatalog(sources, new Date());
}
