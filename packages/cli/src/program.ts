import { Command, CommanderError } from "commander";
import { addAssemble } from "./commands/assemble.js";
import { addCompact } from "./commands/compact.js";
import { addConvert } from "./commands/convert.js";
import { addExport } from "./commands/export.js";
import { addImport } from "./commands/import.js";
import { addLint } from "./commands/lint.js";
import { addMigrate } from "./commands/migrate.js";
import { addSchema } from "./commands/schema.js";
import { addShow } from "./commands/show.js";
import { addStats } from "./commands/stats.js";
import { addTranslate } from "./commands/translate.js";
import { addTypes } from "./commands/types.js";
import { addValidate } from "./commands/validate.js";
import { reportingErrors } from "./for-each-file.js";
import { examples } from "./help.js";
import { findPackage } from "./package-root.js";
import type { Terminal } from "./write/terminal.js";

/** Each adds one command with `program.command(...)`, in the order of the help page. */
const COMMANDS: readonly ((program: Command, terminal: Terminal) => void)[] = [
  addValidate,
  addConvert,
  addMigrate,
  addShow,
  addStats,
  addTypes,
  addSchema,
  addCompact,
  addAssemble,
  addLint,
  addImport,
  addExport,
  addTranslate,
];

function createProgram(terminal: Terminal): Command {
  const program = new Command("turnwire")
    .description("Validate, convert and inspect LLM messages, stream events and outputs.")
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
        "turnwire show agent-log.jsonl",
        "turnwire schema Message --case snake",
      )}\n\nExit status: 0 good, 1 bad data, 2 a bad call or a failed read or write.`,
    );
  for (const addCommand of COMMANDS) addCommand(program, terminal);
  return program;
}

/** Runs one command line (without `node` and the script) and returns its exit status. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  try {
    const program = createProgram(terminal);
    await reportingErrors(terminal, () => program.parseAsync(args, { from: "user" }));
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) terminal.fail(2);
  }
  return terminal.status;
}
