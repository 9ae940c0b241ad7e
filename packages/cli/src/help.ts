/** The help of a FILE argument. */
export const FILE_HELP =
  "one JSON value, a JSON array of records, or JSON Lines; - is standard input";

/** The examples that end a help page, for `addHelpText("after", ...)`. */
export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  $ ${command}`).join("\n")}`;
}

/** `1 record`, `1,693 records`. */
export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;
}
