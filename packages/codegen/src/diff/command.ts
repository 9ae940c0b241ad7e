import { Command } from "commander";
import type { ReadOptions } from "../read/options.js";
import { addReadFlags, readOptions } from "../read-flags.js";
import { UsageError } from "../usage-error.js";
import { compareModels } from "./compare-models.js";
import { readVersions } from "./read-versions.js";
import { formatReport } from "./report.js";
import { BREAKS, type Break } from "./rules.js";

const FAIL_BY_DEFAULT: Break[] = ["backward", "source"];

interface Options extends ReadOptions {
  json?: boolean;
  failOn?: Break[];
  schemas?: string;
}

const VERSION = "a JSON Schema or OpenAPI file, a schemas folder, or a git revision";

const EXAMPLES = `
Examples:
  turnwire-codegen diff HEAD schemas
  turnwire-codegen diff main openapi.json --source-case snake
  turnwire-codegen diff v1.yaml v2.yaml --fail-on backward,forward`;

/** `diff OLD NEW`. It sets the exit code to 1 for a break that `--fail-on` names. */
export function diffCommand(): Command {
  const command = new Command("diff")
    .description("list what changed between two versions of the schemas, and whom it breaks")
    .argument("<old>", VERSION)
    .argument("<new>", VERSION)
    .option("--json", "print { changes: [{ rule, type, path, breaks, message }] }")
    .option(
      "--fail-on <breaks>",
      `exit 1 for any of ${BREAKS.join(",")}, or for none (default: ${FAIL_BY_DEFAULT.join(",")})`,
      addBreaks,
    )
    .option(
      "--schemas <path>",
      'the file or folder to read in a git revision (default: the file that it is compared with, or "schemas")',
    );
  return addReadFlags(command).addHelpText("after", EXAMPLES).action(diff);
}

function diff(oldName: string, newName: string, options: Options): void {
  const { json, failOn = FAIL_BY_DEFAULT, schemas, ...flags } = options;
  const [before, after] = readVersions(oldName, newName, schemas, readOptions(flags));
  const changes = compareModels(before, after, flags.only !== undefined);
  console.log(json ? JSON.stringify({ changes }, null, 2) : formatReport(changes, after));
  const fails = changes.some(({ breaks }) => breaks.some((kind) => failOn.includes(kind)));
  process.exitCode = fails ? 1 : 0;
}

function addBreaks(list: string, earlier: Break[] = []): Break[] {
  const names = list.split(",").map((name) => name.trim());
  const unknown = names.find((name) => ![...BREAKS, "none"].includes(name));
  if (unknown !== undefined) {
    const known = `${BREAKS.join(", ")} or none`;
    throw new UsageError(`--fail-on takes ${known}, not ${JSON.stringify(unknown)}`);
  }
  return [...earlier, ...BREAKS.filter((kind) => names.includes(kind))];
}
