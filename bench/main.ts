// `npm run bench` runs every benchmark, and `npm run bench -- polling edge` those that are named.
const BENCHMARKS = [...Deno.readDirSync(new URL(".", import.meta.url))]
  .flatMap(({ name }) => /^(?!main)(.+)\.ts$/.exec(name)?.[1] ?? []).sort();

const unknown = Deno.args.find((name) => !BENCHMARKS.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". There are: ${BENCHMARKS.join(", ")}.`);

for (const name of Deno.args.length > 0 ? Deno.args : BENCHMARKS) {
  console.log(`\n${name}`);
  console.table(await (await import(`./${name}.ts`)).measure());
}
Deno.exit();
