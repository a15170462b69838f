import type { Sql } from "postgres";

/** What lite sends ahead of each request, one round trip at a time. It reads none of the results. */
const PREAMBLE = /^(?:begin$|SET LOCAL ROLE |SELECT set_config\()/;

/**
 * Sends the dozen statements of that preamble together with the request itself. They still run in order, in its
 * transaction, so one that fails also fails the request.
 */
export function pipelinePreambles(sql: Sql): void {
  const reserve = sql.reserve;
  sql.reserve = async () => {
    const session = await reserve();
    const send = session.unsafe;
    return Object.assign(session, {
      unsafe(text: string, parameters: string[]) {
        if (!PREAMBLE.test(text)) return send(text, parameters);
        send(text, parameters, { prepare: true }).catch(() => {});
        return [];
      },
    });
  };
}
