import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import type { Model } from "../model/model.js";
import { readModel } from "../read/read-model.js";
import { SchemaErrors } from "../read/schema-error.js";
import { loadSources, type SchemaSources } from "../read/sources.js";
import { UsageError } from "../usage-error.js";
import { compareModels } from "./compare-models.js";
import { formatReport } from "./report.js";
import { loadRevision } from "./revision.js";
import { BREAKS, type Break } from "./rules.js";

const FAIL_BY_DEFAULT: Break[] = ["backward", "source"];

interface Options {
  json?: boolean;
  failOn?: Break[];
  schemas: string;
}

interface Side {
  /** Stands before a file's path in errors, to show which side is at fault. */
  location: string;
  sources: SchemaSources;
}

/** `diff OLD NEW`. It sets the exit code to 1 for a break that `--fail-on` names. */
export function diffCommand(): Command {
  return new Command("diff")
    .description("list what changed between two versions of the schemas, and whom it breaks")
    .argument("<old>", "a schemas folder or a git revision")
    .argument("<new>", "a schemas folder or a git revision")
    .option("--json", "print { changes: [{ rule, type, path, breaks, message }] }")
    .option(
      "--fail-on <breaks>",
      `exit 1 for any of ${BREAKS.join(",")}, or for none (default: ${FAIL_BY_DEFAULT.join(",")})`,
      addBreaks,
    )
    .option("--schemas <dir>", "where the schemas lie in a git revision", "schemas")
    .action(diff);
}

function diff(oldName: string, newName: string, options: Options): void {
  const { json, failOn = FAIL_BY_DEFAULT, schemas } = options;
  const [old, next] = [load(oldName, schemas), load(newName, schemas)];
  // Files outside any family take their folder's name, which must not read as a rename.
  const before = read({ ...old, sources: { ...old.sources, rootFamily: next.sources.rootFamily } });
  const after = read(next);
  const changes = compareModels(before, after);
  console.log(json ? JSON.stringify({ changes }, null, 2) : formatReport(changes, after));
  const fails = changes.some(({ breaks }) => breaks.some((kind) => failOn.includes(kind)));
  process.exitCode = fails ? 1 : 0;
}

function load(name: string, schemas: string): Side {
  return existsSync(name) && statSync(name).isDirectory()
    ? { location: name, sources: loadSources(name) }
    : { location: `${name}:${join(schemas)}`, sources: loadRevision(name, schemas) };
}

function read({ location, sources }: Side): Model {
  try {
    return readModel(sources);
  } catch (error) {
    throw error instanceof SchemaErrors ? error.under(location) : error;
  }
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
