import type { NumberShape } from "../model/model.js";
import type { DiffContext } from "./context.js";

/** One end of a range. `sign` turns an upper end into a lower one, so that one test serves both. */
const ENDS = [
  { inclusive: "minimum", exclusive: "exclusiveMinimum", sign: 1, noun: "lower bound", op: ">" },
  { inclusive: "maximum", exclusive: "exclusiveMaximum", sign: -1, noun: "upper bound", op: "<" },
] as const;

type End = (typeof ENDS)[number];

interface Limit {
  value: number;
  exclusive: boolean;
}

/** Compares the bounds on the size of a string, a list or an object. */
export function compareCounts<Keyword extends string>(
  at: DiffContext,
  old: Partial<Record<Keyword, number>>,
  next: Partial<Record<Keyword, number>>,
  lower: Keyword,
  upper: Keyword,
): void {
  const report = (keyword: Keyword, tighter: boolean): void =>
    at.report(
      tighter ? "bound-tightened" : "bound-loosened",
      `${keyword} was ${old[keyword] ?? "not set"}, is now ${next[keyword] ?? "not set"}`,
    );
  const [oldLow, low] = [old[lower] ?? 0, next[lower] ?? 0];
  const [oldHigh, high] = [old[upper] ?? Infinity, next[upper] ?? Infinity];
  if (low !== oldLow) report(lower, low > oldLow);
  if (high !== oldHigh) report(upper, high < oldHigh);
}

/** Compares the values allowed: for integers, `> 0` and `>= 1` are the same bound. */
export function compareRanges(at: DiffContext, old: NumberShape, next: NumberShape): void {
  for (const end of ENDS) {
    const detail = `the ${end.noun} was ${show(old, end)}, is now ${show(next, end)}`;
    if (exceeds(old, next, end)) at.report("bound-tightened", detail);
    if (exceeds(next, old, end)) at.report("bound-loosened", detail);
  }
}

export function compareMultiples(at: DiffContext, old: NumberShape, next: NumberShape): void {
  if (old.multipleOf === next.multipleOf) return;
  const detail = `multipleOf was ${old.multipleOf ?? "not set"}, is now ${next.multipleOf ?? "not set"}`;
  if (!isAlwaysMultiple(old, next.multipleOf)) at.report("bound-tightened", detail);
  if (!isAlwaysMultiple(next, old.multipleOf)) at.report("bound-loosened", detail);
}

function isAlwaysMultiple({ kind, multipleOf }: NumberShape, divisor: number | undefined): boolean {
  const steps = [multipleOf ?? [], kind === "integer" ? 1 : []].flat();
  return divisor === undefined || steps.some((step) => Number.isInteger(step / divisor));
}

/** Whether the writer has a value that lies past this end of the reader's range. */
function exceeds(writer: NumberShape, reader: NumberShape, end: End): boolean {
  const [written, read] = [limitOf(writer, end), limitOf(reader, end)];
  if (writer.kind === "integer") return firstInteger(written) < firstInteger(read);
  return written.value === read.value
    ? read.exclusive && !written.exclusive
    : written.value < read.value;
}

function limitOf(shape: NumberShape, end: End): Limit {
  const signed = (bound: number | undefined): number =>
    bound === undefined ? -Infinity : bound * end.sign;
  const [closed, open] = [signed(shape[end.inclusive]), signed(shape[end.exclusive])];
  return { value: Math.max(closed, open), exclusive: open >= closed };
}

function firstInteger({ value, exclusive }: Limit): number {
  return exclusive ? Math.floor(value) + 1 : Math.ceil(value);
}

function show(shape: NumberShape, end: End): string {
  const { value, exclusive } = limitOf(shape, end);
  return value === -Infinity ? "not set" : `${end.op}${exclusive ? "" : "="} ${value * end.sign}`;
}
