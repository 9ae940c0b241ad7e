import { type Contest, camelContest, guardContest, snakeContest } from "../contenders.js";
import type { Messages } from "../messages.js";
import { comparison, figure, type Table } from "../table.js";
import { race } from "../timing.js";

export function measureParse(messages: Messages): Table[] {
  const spellings = [
    ["snake_case", messages.snake, snakeContest(messages)],
    ["camelCase", messages.camel, camelContest(messages)],
  ] as const;
  const rows: string[][] = [];
  const tables = spellings.map(([spelling, lines, contest]) => {
    const { json = 0, ...medians } = race<string>({
      ...jobsOf(contest),
      json: overAll(lines, (line) => JSON.parse(line)),
    });
    const { Turnwire: own = 0 } = medians;
    rows.push([
      spelling,
      `${figure(own)} ms`,
      `${figure(json)} ms`,
      `${figure((100 * own) / json)}%`,
    ]);
    return comparison(`\`parse\` from ${spelling}`, "ms", medians);
  });
  const columns = ["Spelling", "`MessageSchema.parse`", "`JSON.parse`", "Share"];
  return [...tables, { title: "`parse` as a share of `JSON.parse`", columns, rows }];
}

export function measureIs(messages: Messages): Table[] {
  return [comparison("`is`", "ms", race(jobsOf(guardContest(messages))))];
}

function jobsOf({ values, contenders }: Contest): Record<string, () => unknown> {
  const jobs = Object.entries(contenders).map(([name, run]) => [name, overAll(values, run)]);
  return Object.fromEntries(jobs);
}

/** Keeps every result, as a program that loads a conversation would. */
function overAll<Value>(values: readonly Value[], run: (value: Value) => unknown): () => unknown {
  return () => values.map((value) => run(value));
}
