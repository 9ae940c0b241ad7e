import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { diffCommand } from "./diff/command.js";
import { generateCommand } from "./generate-command.js";
import { reportFailure } from "./report.js";
import type { Workspace } from "./targets.js";

/** Sets the exit status: 0 good, 1 the schemas or generated files are at fault, 2 the call is. */
export async function main(args: string[], workspace?: Workspace): Promise<void> {
  const program = new Command("turnwire-codegen")
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride();
  for (const command of [generateCommand(workspace), diffCommand()]) {
    program.addCommand(command.copyInheritedSettings(program));
  }
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else process.exitCode = reportFailure(error);
  }
}
