import type { Issue } from "@turnwire/validators";

/** What is wrong and where in a value: an `Issue`, or a lint finding. */
export interface Problem {
  readonly code: string;
  readonly path: Issue["path"];
  /** Starts with the path, unless that is empty. */
  readonly message: string;
}

/** A problem at its place in a file. */
export interface Fault extends Problem {
  readonly file: string;
  readonly line: number;
}

/** `file:line: path: message`, which editors and CI logs turn into a link. */
export function formatFault({ file, line, message }: Fault): string {
  return `${file}:${line}: ${message}`;
}

/** The same problem, seen from the list that holds its value at `index`. */
export function atIndex(index: number, { code, path, message }: Problem): Problem {
  const joint = path.length === 0 ? ": " : message.startsWith("[") ? "" : ".";
  return { code, path: [index, ...path], message: `[${index}]${joint}${message}` };
}
