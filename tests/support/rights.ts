// The words in which tests/platform/access lists who may do what.

export const each = (names, rights) => Object.fromEntries(names.trim().split(/\s+/).map((name) => [name, rights]));

// On a table or view. Each function takes what the service role may do.
export const READ = "select";
export const WRITE = "select insert update delete";
export const readers = (service) => ({ anon: READ, authenticated: READ, service_role: service });
/** A signed-in user may ask, and row-level security shows rows only to an operator. */
export const operators = (service) => ({ authenticated: READ, service_role: service });
export const serviceOnly = (service) => ({ service_role: service });
export const OWNER_ONLY = {};

// On a function.
export const ANYONE = ["anon", "authenticated", "service_role"];
export const SIGNED_IN = ["authenticated", "service_role"];
export const SERVICE = ["service_role"];
export const OWNER = [];
