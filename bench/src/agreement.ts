// Runs before any timing, in a process of its own: faulty data would teach the JIT other shapes.
import { deepStrictEqual, ok } from "node:assert";
import { camelContest, guardContest, snakeContest } from "./contenders.js";
import { loadMessages } from "./messages.js";

const UNCHECKED = ["arguments", "details", "partialJson"];

const messages = loadMessages();
for (const contest of [snakeContest, camelContest, guardContest]) {
  const { values, contenders } = contest(messages);
  const wanted = essence(values.map((value) => contenders.Turnwire?.(value)));
  for (const [name, run] of Object.entries(contenders)) {
    deepStrictEqual(essence(values.map(run)), wanted, `${name} gives other results`);
    // A peer that checked less would look faster, so each must refuse a list for any scalar.
    for (const message of structuredClone(values.slice(0, 100))) {
      for (const [parent, key, kept] of scalarsIn(message)) {
        parent[key] = [0];
        ok(refuses(run, message), `${name} accepts a list for ${key}`);
        parent[key] = kept;
      }
    }
  }
}

/** Peers keep Python's nulls and set absent keys to undefined. Neither is held against them. */
function essence(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value, (_, item) => item ?? undefined));
}

function refuses(run: (value: unknown) => unknown, value: unknown): boolean {
  try {
    return run(value) === false;
  } catch {
    return true;
  }
}

function scalarsIn(value: unknown): [Record<string, unknown>, string, unknown][] {
  const parent = value as Record<string, unknown>;
  return Object.entries(parent)
    .filter(([key]) => !UNCHECKED.includes(key))
    .flatMap(([key, item]) => (item instanceof Object ? scalarsIn(item) : [[parent, key, item]]));
}
