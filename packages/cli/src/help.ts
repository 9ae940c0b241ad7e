/** The help of a FILE argument. */
export const FILE_HELP =
  "one JSON value, a JSON array of records, or JSON Lines; may be .gz; - is standard input";

/** The examples that end a help page, for `addHelpText("after", ...)`. */
export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  $ ${command}`).join("\n")}`;
}
