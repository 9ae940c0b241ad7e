import { Command, CommanderError } from "commander";
import { addAssemble } from "./commands/assemble.js";
import { addCompact } from "./commands/compact.js";
import { addConvert } from "./commands/convert.js";
import { addExport } from "./commands/export.js";
import { addImport } from "./commands/import.js";
import { addLint } from "./commands/lint.js";
import { addSchema } from "./commands/schema.js";
import { addTypes } from "./commands/types.js";
import { addValidate } from "./commands/validate.js";
import { DataError, UsageError } from "./errors.js";
import { examples } from "./help.js";
import { findPackage } from "./package-root.js";
import type { Terminal } from "./write/terminal.js";

/** Each adds one command with `program.command(...)`, in the order of the help page. */
const COMMANDS: readonly ((program: Command, terminal: Terminal) => void)[] = [
  addValidate,
  addConvert,
  addTypes,
  addSchema,
  addCompact,
  addAssemble,
  addLint,
  addImport,
  addExport,
];

function createProgram(terminal: Terminal): Command {
  const program = new Command("turnwire")
    .description("Validate and convert LLM messages, stream events and outputs.")
    .version(findPackage().version)
    .exitOverride()
    .showHelpAfterError("(add --help for usage and examples)")
    .configureOutput({
      writeOut: (text) => void terminal.write(text),
      writeErr: (text) => {
        for (const line of text.trimEnd().split("\n")) terminal.note(line);
      },
    })
    .addHelpText(
      "after",
      `${examples(
        "turnwire validate conversation.jsonl",
        "turnwire convert --to camel -o camel.jsonl conversation.jsonl",
        "turnwire schema Message --case snake",
      )}\n\nExit status: 0 good, 1 the data is at fault, 2 the call is.`,
    );
  for (const addCommand of COMMANDS) addCommand(program, terminal);
  return program;
}

/** Runs one command line (without `node` and the script) and returns its exit status. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  try {
    await createProgram(terminal).parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (error instanceof UsageError) terminal.refuse(error.message);
    else if (error instanceof DataError) await terminal.report(error.faults);
    else throw error;
  }
  return terminal.status;
}
