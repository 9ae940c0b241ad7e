import type { Path } from "@turnwire/validators";
import { createProblem } from "@turnwire/validators/internal";
import { visit } from "jsonc-parser";
import type { AnyProblem } from "../problem.js";

const QUOTED_DIGITS = 40;

/** A value in a record's text. */
interface Place {
  line?: number;
  /** The number as written, if the value is one. */
  number?: string | undefined;
  readonly children: Map<string | number, Place>;
}

/**
 * Finds each problem in the JSON that its path leads into. `lineOffset` counts from the first line;
 * a missing key gets the line of its object. A number that a problem quotes is quoted as written.
 */
export function locateProblems(
  json: string,
  problems: readonly AnyProblem[],
): { problem: AnyProblem; lineOffset: number }[] {
  const needsSearch = problems.length > 0 && (json.includes("\n") || problems.some(quotesNumber));
  const trails = needsSearch ? findPlaces(json, problems) : [];
  return problems.map((problem, at) => {
    const trail = trails[at] ?? [];
    const number = quotesNumber(problem) ? trail.at(-1)?.number : undefined;
    return {
      problem: number ? quoting(problem, number) : problem,
      lineOffset: trail.findLast((place) => place.line !== undefined)?.line ?? 0,
    };
  });
}

/** A secret's problem names only the type of what was received. */
function quotesNumber({ received }: AnyProblem): boolean {
  return !Number.isNaN(Number(received));
}

/** Parsing may have changed the number: `1e400` is read as Infinity. */
function quoting({ code, path, expected }: AnyProblem, number: string): AnyProblem {
  const quoted = number.length > QUOTED_DIGITS ? `${number.slice(0, QUOTED_DIGITS)}…` : number;
  const remark = Number.isFinite(Number(number)) ? "" : ", which is too large for a double";
  return createProblem(code, path, `expected ${expected}, got ${quoted}${remark}`);
}

/** For each problem, the places along its path. One pass over the text finds them all. */
function findPlaces(json: string, problems: readonly AnyProblem[]): Place[][] {
  const root: Place = { children: new Map() };
  const trails = problems.map(({ path }) => {
    let place = root;
    return path.map((key) => {
      const child: Place = place.children.get(key) ?? { children: new Map() };
      place.children.set(key, child);
      place = child;
      return child;
    });
  });

  /** Notes where a value is, and tells the visitor whether any path leads into it. */
  function onValue(line: number, path: Path, number?: string): boolean {
    let place: Place | undefined = root;
    for (const key of path) place = place?.children.get(key);
    if (place) Object.assign(place, { line, number });
    return place !== undefined;
  }
  visit(json, {
    onObjectBegin: (_offset, _length, line, _column, path) => onValue(line, path()),
    onArrayBegin: (_offset, _length, line, _column, path) => onValue(line, path()),
    onLiteralValue(value, offset, length, line, _column, path): void {
      const number = typeof value === "number" ? json.slice(offset, offset + length) : undefined;
      onValue(line, path(), number);
    },
    // Without these, the visitor never resumes after a value that it was told to skip.
    onObjectEnd: () => {},
    onArrayEnd: () => {},
  });
  return trails;
}
