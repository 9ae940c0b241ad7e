/** The help of a FILE argument. */
export const FILE_HELP =
  "one JSON value, a JSON array of records, or JSON Lines; - is standard input";

/** The examples that end a help page, for `addHelpText("after", ...)`. */
export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  $ ${command}`).join("\n")}`;
}

/** `1,693`. `toLocaleString` would load locale data, which takes longer than most runs. */
export function formatCount(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `1 record`, `1,693 records`. */
export function count(amount: number, noun: string): string {
  return `${formatCount(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}
