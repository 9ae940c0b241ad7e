import { visit } from "jsonc-parser";
import type { Problem } from "../fault.js";

/** The line of each path in `text`, from 0. A missing key gets the line of its object. */
export function linesOfPaths(text: string, paths: readonly Problem["path"][]): number[] {
  interface Place {
    line?: number;
    readonly children: Map<string | number, Place>;
  }
  const root: Place = { children: new Map() };
  const trails = paths.map((path) => {
    let place = root;
    return path.map((key) => {
      const child: Place = place.children.get(key) ?? { children: new Map() };
      place.children.set(key, child);
      place = child;
      return child;
    });
  });

  /** Notes the line of a value, and tells the visitor whether any path leads into it. */
  function onValue(line: number, path: Problem["path"]): boolean {
    let place: Place | undefined = root;
    for (const key of path) place = place?.children.get(key);
    if (place) place.line = line;
    return place !== undefined;
  }
  visit(text, {
    onObjectBegin: (_offset, _length, line, _column, path) => onValue(line, path()),
    onArrayBegin: (_offset, _length, line, _column, path) => onValue(line, path()),
    onLiteralValue: (_value, _offset, _length, line, _column, path) => void onValue(line, path()),
    // Without these, the visitor never resumes after a value that it was told to skip.
    onObjectEnd: () => {},
    onArrayEnd: () => {},
  });
  return trails.map((trail) => trail.findLast((place) => place.line !== undefined)?.line ?? 0);
}
