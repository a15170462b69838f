export { createApi as createHandler } from "../../../shared/api/api.ts";
