import assert from "node:assert/strict";
import { createBudget } from "../../shared/platform/budget.ts";
import { takeTurns, upTo } from "../../shared/platform/steps.ts";

function fakeClock() {
  const clock = { ms: 0, read: () => clock.ms };
  return clock;
}

Deno.test("the invocations of one worker share its meter, and waiting is free", () => {
  const [meter, clock] = [{ usedMs: 0 }, fakeClock()];
  const [first, second] = [createBudget(meter, clock.read), createBudget(meter, clock.read)];
  clock.ms += 20_000;
  assert.ok(second.mayClaim(0));
  first.spend(() => clock.ms += 1250);
  assert.deepEqual([second.mayClaim(0), second.mayContinue()], [false, true]);
});

Deno.test("claims nothing that could end after 70 s", () => {
  const budget = createBudget({ usedMs: 0 }, () => 40_000);
  assert.deepEqual([budget.mayClaim(29_000), budget.mayClaim(31_000)], [true, false]);
});

Deno.test("steps take turns until the budget is spent", async () => {
  const clock = fakeClock();
  const budget = createBudget({ usedMs: 0 }, clock.read);
  const step = (name) => () => Promise.resolve(budget.spend(() => (clock.ms += 250, { [name]: 1 })));
  assert.deepEqual((await takeTurns({ budget }, [step("a"), step("b")])).report, { a: 3, b: 2 });
});

Deno.test("a step that fails does not stop the others, and fails the run", async () => {
  const batches = [{ n: 1 }, { n: 1 }];
  const steps = [() => Promise.reject(new Error("Broken.")), () => Promise.resolve(batches.pop() ?? null)];
  await assert.rejects(takeTurns({ budget: createBudget({ usedMs: 0 }) }, steps), /Broken/);
  assert.deepEqual(batches, []);
});

Deno.test("a step with a longer turn still leaves the next its own, and stops with the budget", async () => {
  const clock = fakeClock();
  const budget = createBudget({ usedMs: 0 }, clock.read);
  const step = (name) => () => Promise.resolve(budget.spend(() => (clock.ms += 250, { [name]: 1 })));
  assert.deepEqual((await takeTurns({ budget }, [upTo(3, step("a")), step("b")])).report, { a: 4, b: 1 });
});
