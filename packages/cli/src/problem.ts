import type { Loss } from "@turnwire/core";
import type { Issue, Path, Problem } from "@turnwire/validators";
import { createProblem } from "@turnwire/validators/internal";

/** An issue, a lint finding or a loss. */
export type AnyProblem = Problem<string> & Pick<Issue, "expected" | "received">;

/** A problem and its place in a file. */
export interface FileProblem extends Problem<string> {
  readonly file: string;
  readonly line: number;
}

/** `file:line: path: detail`, which editors and CI logs turn into a link. */
export function formatProblem({ file, line, message }: FileProblem): string {
  return `${file}:${line}: ${message}`;
}

/** The same problem at another path. */
export function withPath(problem: AnyProblem, path: Path): AnyProblem {
  return { ...problem, ...createProblem(problem.code, path, problem.detail ?? problem.message) };
}

/** A problem with a record as a whole. */
export function recordProblem(code: string, detail: string): AnyProblem {
  return createProblem(code, [], detail);
}

/** Where a call's arguments are, in a message and in the providers' bodies. */
const ARGUMENT_KEYS: readonly unknown[] = ["argumentsText", "arguments", "input", "args"];

/** The converters warn that a long number in a call's arguments is rounded. The command prints its digits. */
export function withoutRounding(losses: readonly Loss[]): Loss[] {
  return losses.filter(
    ({ code, path }) =>
      code !== "warning" || path.length < 2 || !ARGUMENT_KEYS.includes(path.at(-1)),
  );
}

export function lossAsProblem({ code, path, reason }: Loss): AnyProblem {
  return createProblem(code ?? "loss", path, `${reason} [loss]`);
}
