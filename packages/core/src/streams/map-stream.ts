import { Assembly } from "./assembly.js";

export type Source<T> = Iterable<T> | AsyncIterable<T>;
type Step<In, Out> = (item: In) => Out;

/** Maps one stream item by item, lazily, and fails if it stops early. Sync in gives sync out. */
export function mapStream<In, Out>(
  source: Source<In>,
  createStep: (assembly: Assembly) => Step<In, Out>,
): Generator<Out, void> | AsyncGenerator<Out, void> {
  const assembly = new Assembly();
  const step = createStep(assembly);
  return Symbol.asyncIterator in source
    ? mapAsync(source, step, assembly)
    : mapSync(source, step, assembly);
}

function* mapSync<In, Out>(
  source: Iterable<In>,
  step: Step<In, Out>,
  assembly: Assembly,
): Generator<Out, void> {
  for (const item of source) yield step(item);
  assembly.finish();
}

async function* mapAsync<In, Out>(
  source: AsyncIterable<In>,
  step: Step<In, Out>,
  assembly: Assembly,
): AsyncGenerator<Out, void> {
  for await (const item of source) yield step(item);
  assembly.finish();
}
