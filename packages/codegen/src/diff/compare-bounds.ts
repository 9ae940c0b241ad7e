import type { NumberShape } from "../model/model.js";
import type { Site } from "./site.js";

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

/** Compares the bounds on the length of a string or a list. */
export function compareCounts<Keyword extends string>(
  site: Site,
  old: Partial<Record<Keyword, number>>,
  next: Partial<Record<Keyword, number>>,
  lower: Keyword,
  upper: Keyword,
): void {
  const report = (keyword: Keyword, tighter: boolean): void =>
    site.report(
      tighter ? "bound-tightened" : "bound-loosened",
      `${keyword} was ${old[keyword] ?? "not set"}, is now ${next[keyword] ?? "not set"}`,
    );
  const [oldLow, low] = [old[lower] ?? 0, next[lower] ?? 0];
  const [oldHigh, high] = [old[upper] ?? Infinity, next[upper] ?? Infinity];
  if (low !== oldLow) report(lower, low > oldLow);
  if (high !== oldHigh) report(upper, high < oldHigh);
}

/** Goes by the values admitted: for integers, `> 0` and `>= 1` are the same bound. */
export function compareRanges(site: Site, old: NumberShape, next: NumberShape): void {
  for (const end of ENDS) {
    const detail = `the ${end.noun} was ${show(old, end)}, is now ${show(next, end)}`;
    if (oversteps(old, next, end)) site.report("bound-tightened", detail);
    if (oversteps(next, old, end)) site.report("bound-loosened", detail);
  }
}

/** Whether the writer has a value that lies past this end of the reader's range. */
function oversteps(writer: NumberShape, reader: NumberShape, end: End): boolean {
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
