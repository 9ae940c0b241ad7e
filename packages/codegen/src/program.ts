import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { diffCommand } from "./diff/command.js";
import { generateCommand } from "./generate-command.js";
import { print } from "./print.js";
import { reportFailure } from "./report.js";
import type { Workspace } from "./targets.js";

/** Sets the exit status: 0 good, 1 the schemas or generated files are at fault, 2 the call is. */
export async function main(args: string[], workspace?: Workspace): Promise<void> {
  // A message that cannot be written must not change the exit status.
  process.stderr.on("error", () => {});
  let help = "";
  const program = new Command("turnwire-codegen")
    .description(manifest.description)
    .version(manifest.version)
    .configureOutput({
      writeOut(text) {
        help += text;
      },
    })
    .exitOverride();
  for (const command of [generateCommand(workspace), diffCommand()]) {
    program.addCommand(command.copyInheritedSettings(program));
  }
  try {
    await program.parseAsync(args, { from: "user" }).catch((error: unknown) => {
      // commander ends `--help` and `--version` by throwing.
      if (!(error instanceof CommanderError && error.exitCode === 0)) throw error;
      return print(help.trimEnd());
    });
  } catch (error) {
    process.exitCode = error instanceof CommanderError ? 2 : reportFailure(error);
  }
}
