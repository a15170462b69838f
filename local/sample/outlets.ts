import type { Source } from "../../shared/catalog/catalog.ts";

export interface Outlet extends Pick<Source, "name" | "tier" | "categories"> {
  domain: string;
  format: "rss" | "atom" | "json";
}

/** The press of Veldmark, a country that does not exist. */
export const OUTLETS = {
  wire: { name: "Northwire Agency", domain: "northwire.example", tier: "wire", format: "rss", categories: ["world"] },
  ledger: {
    name: "The Veldmark Ledger",
    domain: "veldmark-ledger.example",
    tier: "tier1",
    format: "rss",
    categories: ["business"],
  },
  courier: {
    name: "Quillon Courier",
    domain: "quillon-courier.example",
    tier: "tier1",
    format: "atom",
    categories: ["news"],
  },
  herald: { name: "Port Ansel Herald", domain: "ansel-herald.example", tier: "tier2", format: "atom", categories: [] },
  tern: {
    name: "Tern & Telescope",
    domain: "tern-telescope.example",
    tier: "tier2",
    format: "json",
    categories: ["science"],
  },
  gazette: {
    name: "Mossgate Gazette",
    domain: "mossgate-gazette.example",
    tier: "tier3",
    format: "json",
    categories: [],
  },
} satisfies Record<string, Outlet>;
