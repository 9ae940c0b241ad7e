import { resolve } from "node:path";
import { Command, Option } from "commander";
import { chooseTargets } from "./config/choose-targets.js";
import { CONFIG_FILE, loadConfig, schemasPath } from "./config/config-file.js";
import { addFlags } from "./config/flags.js";
import { DEFAULT_SCHEMAS, type Flags, READ_SETTINGS, readOptions } from "./config/settings.js";
import { check, generate, type Job } from "./generate.js";
import type { Workspace } from "./targets.js";

interface GenerateFlags extends Flags {
  check?: boolean;
  watch?: boolean;
}

const EXAMPLES = `
Examples:
  turnwire-codegen generate --schemas openapi.json --source-case snake --out src/generated
  turnwire-codegen generate --schemas schemas --out src/generated
  turnwire-codegen generate --lang python --out app/models
  turnwire-codegen generate --check`;

export function generateCommand(workspace?: Workspace): Command {
  const command = new Command("generate").description(
    "write types, validators and a client from JSON Schema or OpenAPI",
  );
  return addFlags(command, [
    "schemas",
    "out",
    "lang",
    ...READ_SETTINGS,
    "typesOnly",
    "jsonSchema",
    "verbose",
  ])
    .option("--check", "write nothing, and fail on a changed, missing or stale file")
    .addOption(new Option("--watch", "run again after every edit").conflicts("check"))
    .addHelpText("after", EXAMPLES)
    .action((flags: GenerateFlags) => run(flags, workspace));
}

async function run(flags: GenerateFlags, workspace?: Workspace): Promise<void> {
  const job = await jobFor(flags, workspace);
  if (flags.watch) {
    const { watchFiles } = await import("./watch.js");
    watchFiles([job.schemas, flags.config ?? CONFIG_FILE], async (onRead) => {
      const current = await jobFor(flags, workspace);
      onRead(current.schemas);
      await generate(current, onRead);
    });
  } else if (flags.check) {
    if (!(await check(job))) process.exitCode = 1;
  } else {
    await generate(job);
  }
}

async function jobFor(flags: Flags, workspace?: Workspace): Promise<Job> {
  const config = loadConfig(flags);
  const schemas = schemasPath(flags, config) ?? workspace?.schemas ?? DEFAULT_SCHEMAS;
  const isOwn = !config && flags.out === undefined && resolve(schemas) === workspace?.schemas;
  const own = isOwn ? workspace : undefined;
  const settings = { ...config?.settings, ...flags, ...own?.options };
  return {
    schemas,
    targets: await chooseTargets(flags, config, own),
    options: readOptions(settings),
    verbose: settings.verbose ?? false,
  };
}
