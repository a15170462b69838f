import assert from "node:assert/strict";
import { addEchoJobs, echoReply, queueEchoes, workEchoes } from "../support/echo-jobs.ts";
import { useModel } from "../support/model-server.ts";
import { useProject } from "../support/project.ts";

const project = useProject();
const model = useModel(project);

Deno.test.beforeAll(() => addEchoJobs(project));
Deno.test.beforeEach(async () => {
  model.replies.echo = echoReply;
  await project.stack.database.runScript("truncate pgmq.q_echo, private.echoes");
});

Deno.test("jobs go to the model in batches", async () => {
  await model.turnOn();
  await queueEchoes(project, 10);
  assert.deepEqual(await workEchoes(project.platform(), { batchSize: 4 }), {
    modelAnswers: 3,
    echoes: 10,
    failedJobs: 0,
  });
});
