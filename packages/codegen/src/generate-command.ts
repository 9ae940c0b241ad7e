import { resolve } from "node:path";
import { Command, Option } from "commander";
import { check, generate } from "./generate.js";
import { type Target, targetsFor, type Workspace } from "./targets.js";

interface Options {
  schemas?: string;
  out?: string;
  lang?: string[];
  check?: boolean;
  watch?: boolean;
}

const EXAMPLES = `
Examples:
  turnwire-codegen generate --schemas schemas --out src/generated
  turnwire-codegen generate --lang python --out app/models
  turnwire-codegen generate --out src/generated --check`;

export function generateCommand(workspace?: Workspace): Command {
  return new Command("generate")
    .description("write types, validators and mappers from a folder of schemas")
    .option("--schemas <dir>", 'holds <family>/<Type>.schema.json (default: "schemas")')
    .option("--out <dir>", 'where the files go (default: "generated")')
    .option("--lang <names>", "ts (the default), python, go, rust, java and more", addNames)
    .option("--check", "write nothing, and fail on a changed, missing or stale file")
    .addOption(new Option("--watch", "run again after every edit").conflicts("check"))
    .addHelpText("after", EXAMPLES)
    .action((options: Options) => run(options, workspace));
}

async function run(options: Options, workspace?: Workspace): Promise<void> {
  const schemas = options.schemas ?? workspace?.schemas ?? "schemas";
  const isOwn = options.out === undefined && resolve(schemas) === workspace?.schemas;
  const targets = await chooseTargets(options, isOwn ? workspace : undefined);
  if (options.watch) {
    const { watchSchemas } = await import("./watch.js");
    watchSchemas(schemas, () => generate(schemas, targets));
  } else if (options.check) {
    if (!(await check(schemas, targets))) process.exitCode = 1;
  } else {
    await generate(schemas, targets);
  }
}

async function chooseTargets({ lang, out }: Options, workspace?: Workspace): Promise<Target[]> {
  if (workspace && !lang) return workspace.targets;
  const chosen = [...new Set(lang ?? ["ts"])].map((name) => {
    const own = workspace?.targets.filter((target) => target.lang === name) ?? [];
    if (own.length > 0) return own;
    return targetsFor(name, workspace?.folderFor(name) ?? out ?? "generated");
  });
  return (await Promise.all(chosen)).flat();
}

function addNames(list: string, earlier: string[] = []): string[] {
  return [...earlier, ...list.split(",")];
}
