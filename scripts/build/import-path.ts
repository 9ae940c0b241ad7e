import { dirname, relative, sep } from "node:path";

/** The specifier by which one file imports another. */
export function importPath(from: string, to: string): string {
  return `./${relative(dirname(from), to).replaceAll(sep, "/")}`.replace("./../", "../");
}
