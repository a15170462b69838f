import { openStack } from "../../local/stack.ts";
import { serveModel, turnModelsOn } from "../../tests/support/model-server.ts";
import { loopbackOutside } from "../../tests/support/network.ts";
import { driveStack } from "../../tests/support/project.ts";

/** Measures a project on the database, beside a loopback model. */
export async function withModel(database, measure) {
  const project = driveStack(await openStack(database, loopbackOutside()));
  await using model = serveModel();
  model.turnOn = (settings) => turnModelsOn(project, model, settings);
  try {
    return await measure(project, model);
  } finally {
    await project.stack.close();
  }
}
