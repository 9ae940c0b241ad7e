import { resolve } from "node:path";
import { Command, Option } from "commander";
import { check, generate } from "./generate.js";
import type { ReadOptions } from "./read/options.js";
import { addNames, addReadFlags, readOptions } from "./read-flags.js";
import { type Target, targetsFor, type Workspace } from "./targets.js";

interface Options extends ReadOptions {
  schemas?: string;
  out?: string;
  lang?: string[];
  jsonSchema: boolean;
  check?: boolean;
  watch?: boolean;
}

const EXAMPLES = `
Examples:
  turnwire-codegen generate --schemas openapi.json --source-case snake --out src/generated
  turnwire-codegen generate --schemas schemas --out src/generated
  turnwire-codegen generate --lang python --out app/models
  turnwire-codegen generate --out src/generated --check`;

export function generateCommand(workspace?: Workspace): Command {
  const command = new Command("generate")
    .description("write types, validators and mappers from JSON Schema or OpenAPI")
    .option(
      "--schemas <path>",
      'a JSON or YAML file, or a folder of <family>/<Type>.schema.json (default: "schemas")',
    )
    .option("--out <dir>", 'where the files go (default: "generated")')
    .option("--lang <names>", "ts (the default), python, go, rust, java and more", addNames);
  return addReadFlags(command)
    .option("--no-json-schema", "leave out the json-schema folder")
    .option("--check", "write nothing, and fail on a changed, missing or stale file")
    .addOption(new Option("--watch", "run again after every edit").conflicts("check"))
    .addHelpText("after", EXAMPLES)
    .action((options: Options) => run(options, workspace));
}

async function run(flags: Options, workspace?: Workspace): Promise<void> {
  const schemas = flags.schemas ?? workspace?.schemas ?? "schemas";
  const own =
    flags.out === undefined && resolve(schemas) === workspace?.schemas ? workspace : undefined;
  const targets = await chooseTargets(flags, own);
  const options = readOptions({ ...flags, ...own?.options });
  if (flags.watch) {
    const { watchSchemas } = await import("./watch.js");
    watchSchemas(schemas, (onRead) => generate(schemas, targets, options, onRead));
  } else if (flags.check) {
    if (!(await check(schemas, targets, options))) process.exitCode = 1;
  } else {
    await generate(schemas, targets, options);
  }
}

async function chooseTargets(
  { lang, out, jsonSchema }: Options,
  workspace?: Workspace,
): Promise<Target[]> {
  if (workspace && !lang) return workspace.targets;
  const chosen = [...new Set(lang ?? ["ts"])].map((name) => {
    const own = workspace?.targets.filter((target) => target.lang === name) ?? [];
    if (own.length > 0) return own;
    return targetsFor(name, workspace?.folderFor(name) ?? out ?? "generated", { jsonSchema });
  });
  return (await Promise.all(chosen)).flat();
}
