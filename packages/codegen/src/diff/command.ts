import { statSync } from "node:fs";
import { Command } from "commander";
import { type Config, loadConfig } from "../config/config-file.js";
import { addFlags } from "../config/flags.js";
import { DEFAULT_SCHEMAS, type Flags, READ_SETTINGS, readOptions } from "../config/settings.js";
import { print } from "../print.js";
import { isSchemaFault } from "../report.js";
import { UsageError } from "../usage-error.js";
import { compareModels } from "./compare-models.js";
import type { Change } from "./context.js";
import { operationsOf } from "./operations/api.js";
import { readVersions, type VersionNames } from "./read-versions.js";
import { formatReport } from "./report.js";

const VERSION = "a JSON Schema or OpenAPI file, a schemas folder, or a git revision";

const EXAMPLES = `
Examples:
  turnwire-codegen diff --against main
  turnwire-codegen diff --against main openapi.json --source-case snake
  turnwire-codegen diff v1.yaml v2.yaml --fail-on backward,forward`;

/** It exits with 1 for a break that `--fail-on` names, and with 2 if there is no verdict. */
export function diffCommand(): Command {
  const command = new Command("diff")
    .description("list what changed between two versions of the schemas, and whom it breaks")
    .argument("[old]", VERSION)
    .argument("[new]", "the same (default: the schemas)");
  return addFlags(command, ["against", "failOn", "json", "schemas", ...READ_SETTINGS])
    .addHelpText("after", EXAMPLES)
    .action(() =>
      diff(command.args, command.opts<Flags>()).catch((error: unknown) => {
        throw isSchemaFault(error) ? new UsageError(error.message) : error;
      }),
    );
}

async function diff(args: string[], flags: Flags): Promise<void> {
  const config = loadConfig(flags);
  const settings = { ...config?.settings, ...flags };
  const { only, openEnums = false, json, failOn } = settings;
  // A server refuses a value that it does not list, even if its clients keep one.
  const options = { ...readOptions({ ...settings, openEnums: false }), forDiff: true };
  const [before, after] = readVersions(versionNames(args, flags, config), options);
  const changes = compareModels(before, after, { isPartial: only !== undefined, openEnums });
  const isApi = operationsOf(before).length > 0;
  await print(json ? JSON.stringify({ changes }, null, 2) : formatReport(changes, after, isApi));
  const gate = failOn ?? (isApi ? ["client"] : ["backward", "source"]);
  process.exitCode = changes.some((change) => fails(change, gate)) ? 1 : 0;
}

function fails({ breaks, breaksClient }: Change, gate: string[]): boolean {
  return [...breaks, ...(breaksClient ? ["client"] : [])].some((kind) => gate.includes(kind));
}

function versionNames(args: string[], flags: Flags, config?: Config): VersionNames {
  const schemas = flags.schemas ?? config?.settings.schemas ?? DEFAULT_SCHEMAS;
  const against = flags.against ?? (args.length === 0 ? config?.settings.against : undefined);
  const [oldName, newName = schemas, surplus] = against === undefined ? args : [against, ...args];
  if (oldName === undefined) throw new UsageError("name the old version, as in --against main");
  if (surplus !== undefined) throw new UsageError("with --against, name only the new version");
  const stat = (name: string) => statSync(name, { throwIfNoEntry: false });
  const compared =
    against === undefined
      ? [oldName, newName].find((name) => stat(name)?.isFile())
      : [newName].find(stat);
  const pathInRevision = flags.schemas ?? compared ?? schemas;
  return { oldName, newName, isOldRevision: against !== undefined, pathInRevision };
}
