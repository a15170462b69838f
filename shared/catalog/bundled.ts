// Half a megabyte, so it is imported only when it is needed. A deploy follows a dynamic import of a module, not of JSON.
import document from "../../news-sources/catalog.v1.json" with { type: "json" };
import type { Catalog } from "./catalog.ts";

/** A test holds it to the schema. */
export const bundledCatalog = document as Catalog;
