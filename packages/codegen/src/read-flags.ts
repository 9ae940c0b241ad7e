import { type Command, Option } from "commander";
import type { ReadOptions } from "./read/options.js";
import { report } from "./report.js";

/** Adds the flags that change what the schemas mean. Their values are `ReadOptions`. */
export function addReadFlags(command: Command): Command {
  return command
    .option("--family <name>", "the family of a single file (default: the file's name)")
    .option("--root <name>", "the name of a single file's own type (default: its title)")
    .addOption(
      new Option(
        "--source-case <case>",
        "how the schemas spell their keys (default: camel)",
      ).choices(["camel", "snake"]),
    )
    .option("--only <types>", "keep these types, such as A,B, and what they reach", addNames)
    .option("--no-defaults", "treat each default as documentation, and fill in none")
    .option("--loose-one-of", "read oneOf as anyOf, for members that overlap")
    .option("--strict", "make warnings errors");
}

/** The parsed flags, with warnings printed to standard error. */
export function readOptions(flags: ReadOptions): ReadOptions {
  return { ...flags, onWarning: ({ message }) => report(`warning: ${message}`) };
}

/** Collects a flag that takes names with commas between them, and may be repeated. */
export function addNames(list: string, earlier: string[] = []): string[] {
  return [...earlier, ...list.split(",").map((name) => name.trim())];
}
