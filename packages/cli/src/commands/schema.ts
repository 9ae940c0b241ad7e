import { readFile } from "node:fs/promises";
import { type Command, Option } from "commander";
import { findType } from "../find-type.js";
import { examples } from "../help.js";
import { findPackage } from "../package-root.js";
import type { Terminal } from "../write/terminal.js";

export function addSchema(program: Command, terminal: Terminal): void {
  program
    .command("schema")
    .description("print a type as one self-contained JSON Schema")
    .argument("<type>", "such as Message or output/ToolCall")
    .addOption(
      new Option("--case <case>", "the spelling of the keys")
        .choices(["snake", "camel"])
        .default("camel"),
    )
    .addHelpText(
      "after",
      examples("turnwire schema Message", "turnwire schema output/ToolCall --case snake"),
    )
    .action(async (type: string, options: { case: string }) => {
      const path = `bindings/json-schema/${options.case}/${findType(type).name}.schema.json`;
      await terminal.write(await readFile(new URL(path, findPackage().root), "utf8"));
    });
}
