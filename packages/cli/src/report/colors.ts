import picocolors from "picocolors";
import type { Terminal } from "../write/terminal.js";

export type Colors = ReturnType<typeof picocolors.createColors>;

/** Colours for standard output. They do nothing in a pipe or under `NO_COLOR`. */
export function colorsFor({ streams }: Terminal): Colors {
  const { NO_COLOR, TERM } = process.env;
  return picocolors.createColors(streams.stdout.isTTY === true && !NO_COLOR && TERM !== "dumb");
}
