import { expect } from "vitest";
import { typeId } from "../../packages/codegen/src/model/query.js";
import type { Job } from "./peers.js";

/** Python may respell a time. This gives one text for each instant, with every digit. */
function asInstant(text: string) {
  const [, seconds, fraction = "", offset] =
    text.match(/^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d*?)0*)?(Z|[+-]\d\d:\d\d)$/) ?? [];
  return seconds ? `${Date.parse(seconds + offset) / 1000}.${fraction} s` : text;
}

/** JSON text with sorted keys, in which `__proto__` and `constructor` are keys like any other. */
const sorted = (value: unknown) =>
  JSON.stringify(value, (_, item) => {
    if (typeof item === "string") return asInstant(item);
    if (!item || typeof item !== "object" || Array.isArray(item)) return item;
    return Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)));
  });

/** Sends the jobs to a peer. `judge` turns each answer into what it gave and what it should. */
export function expectEach<Case extends Job>(
  peer,
  jobs: Case[],
  judge: (answer, job: Case) => [actual: unknown, expected: unknown],
) {
  const answers = peer(jobs);
  expect(jobs.length).toBeGreaterThan(0);
  expect(answers).toHaveLength(jobs.length);
  const wrong = jobs.flatMap((job, index) => {
    const [actual, expected] = judge(answers[index], job).map(sorted);
    const [type, input] = [typeId(job.type), JSON.stringify(job.input)];
    return actual === expected ? [] : [{ type, input, actual, expected }];
  });
  const shortest = wrong.sort((a, b) => a.input.length - b.input.length).slice(0, 5);
  expect(shortest, `${wrong.length} of ${jobs.length} are wrong`).toEqual([]);
}

export const holdsUnsafeInteger = (value: unknown): boolean =>
  typeof value === "object" && value !== null
    ? Object.values(value).some(holdsUnsafeInteger)
    : Number.isInteger(value) && !Number.isSafeInteger(value);

const schemaOf = (validators, { type }: Job) => validators[type.family.name][`${type.name}Schema`];

/** Python refuses what TypeScript does. What it writes is TypeScript's result, and reads back. */
export function expectPythonToAgree(python, validators, all: Job[]) {
  // In users' schemas, Python keeps an integer that TypeScript refuses to round.
  const jobs = all.filter(({ type, input }) => type.family.builtIn || !holdsUnsafeInteger(input));
  expectEach(python, jobs, (answer, job) => {
    const schema = schemaOf(validators, job);
    const { success, data } = schema.safeParse(job.input);
    if (!success) return [answer.errors ? "refused" : answer, "refused"];
    const spelled = { camel: data, snake: schema.toSnakeCase(data) };
    const { wireCase } = job.type.family;
    return [
      { ...answer, text: undefined, back: schema.safeParse(answer.plain).data },
      { aliased: spelled[wireCase ?? "camel"], plain: spelled[wireCase ?? "snake"], back: data },
    ];
  });
}

/** Go reads all that TypeScript does, and writes what means the same. */
export function expectGoToAgree(go, validators, jobs: Job[]) {
  const valid = jobs.filter((job) => schemaOf(validators, job).safeParse(job.input).success);
  expectEach(go, valid, (answer, job) => {
    const schema = schemaOf(validators, job);
    return [answer.error ?? schema.safeParse(answer.written), schema.safeParse(job.input)];
  });
}

export function expectGoToEcho(go, jobs: Job[]) {
  expectEach(go, jobs, (answer, { input }) => [answer, { written: input }]);
}

/** Go's integers have 64 bits. */
export const fitsGo = ({ input }: Job) => !/\de\+\d|\d{19}/.test(JSON.stringify(input));
