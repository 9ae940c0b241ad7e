import type { Command } from "commander";
import { catalog } from "../generated/catalog.js";
import { examples } from "../help.js";
import type { Terminal } from "../write/terminal.js";

export function addTypes(program: Command, terminal: Terminal): void {
  program
    .command("types")
    .description("list the types")
    .addHelpText("after", examples("turnwire types", "turnwire types | grep ^output/"))
    .action(() => terminal.write(listTypes()));
}

function listTypes(): string {
  const width = Math.max(...Object.keys(catalog).map((name) => name.length));
  return Object.entries(catalog)
    .map(([name, { summary }]) => `${name.padEnd(width)}  ${summary}\n`)
    .join("");
}
