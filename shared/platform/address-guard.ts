import ipaddr from "ipaddr.js";
import { FactloomError } from "./errors.ts";

export type Network = [ipaddr.IPv4 | ipaddr.IPv6, number];

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

/** Reads the value of FACTLOOM_ALLOW_NETWORKS. */
export function parseNetworks(list = ""): Network[] {
  return list.split(/[\s,]+/).filter(Boolean).map((range) => {
    if (ipaddr.isValidCIDR(range)) return ipaddr.parseCIDR(range);
    throw new FactloomError("bad_setting", `FACTLOOM_ALLOW_NETWORKS: "${range}" is not a range like 10.1.0.0/16.`);
  });
}

/** Ordinary public addresses pass. Every special range, private, loopback and link-local among them, needs leave. */
export function isAddressAllowed(text: string, allowed: Network[]): boolean {
  const address = ipaddr.process(text);
  const isIn = (network: Network) => network[0].kind() === address.kind() && address.match(network);
  const isPublic = address.range() === "unicast" && (address.kind() === "ipv4" || isIn(GLOBAL_IPV6));
  return isPublic || allowed.some(isIn);
}

/** The address that a URL's host spells out, or null if it is a name. */
export function literalAddress({ hostname }: URL): string | null {
  const bare = hostname.replace(/^\[|\]$/g, "");
  return ipaddr.isValid(bare) ? bare : null;
}
