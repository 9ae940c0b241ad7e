import { StreamError } from "@turnwire/core";
import { Migration } from "@turnwire/core/internal";
import { type Command, Option } from "commander";
import { Checker } from "../checker.js";
import { DataError } from "../errors.js";
import { findType, type NamedType, TYPE_HELP } from "../find-type.js";
import { forEachFile } from "../for-each-file.js";
import { examples, FILE_HELP } from "../help.js";
import type { FileProblem } from "../problem.js";
import { openInput } from "../read/input.js";
import type { FileRecord } from "../read/record.js";
import type { Terminal } from "../write/terminal.js";
import { count, toJson } from "../write/text.js";

interface Options {
  readonly type?: string;
  readonly unknownKeys: "keep" | "reject";
  readonly json?: boolean;
}

export function addValidate(program: Command, terminal: Terminal): void {
  program
    .command("validate")
    .description("check every record against a type, in either spelling")
    .argument("<file...>", FILE_HELP)
    .option("--type <type>", TYPE_HELP)
    .addOption(
      new Option("--unknown-keys <mode>", "whether a key that the type does not have is a fault")
        .choices(["keep", "reject"])
        .default("keep"),
    )
    .option("--json", "print the issues and counts as one JSON object")
    .addHelpText(
      "after",
      examples(
        "turnwire validate conversation.jsonl",
        "turnwire validate --type log/LogEntry logs/*.jsonl",
        "turnwire validate --unknown-keys reject --json events.jsonl.gz",
      ),
    )
    .action((files: string[], options: Options) => validate(files, options, terminal));
}

async function validate(files: string[], options: Options, terminal: Terminal): Promise<void> {
  const type = options.type === undefined ? undefined : findType(options.type);
  const json = options.json ? new JsonReport(terminal) : undefined;
  await forEachFile(files, terminal, async (file) => {
    try {
      const input = await openInput(file, terminal);
      const checker = new Checker(input, type, { unknownKeys: options.unknownKeys });
      json?.add(checker);
      let outdated = 0;
      for await (const record of input.records()) {
        const { problems } = checker.check(record);
        if (problems) await (json ?? terminal).report(problems);
        if (problems && isValidOnceMigrated(record, checker.type)) outdated++;
        const warnings = !problems && checker.warningsOf(record);
        if (warnings) await terminal.warn(warnings);
      }
      if (json) return;
      terminal.note(checker.summary());
      if (outdated === 0) return;
      terminal.note(
        `${count(outdated, "record")} may be from an earlier release; run "turnwire migrate"`,
      );
    } catch (error) {
      if (!(json && error instanceof DataError)) throw error;
      await json.report(error.problems);
    }
  });
  await json?.end();
}

function isValidOnceMigrated({ value }: FileRecord, type: NamedType | undefined): boolean {
  try {
    const migrated = new Migration().push(value).at(-1);
    return migrated !== value && type?.schema.safeParse(migrated).success === true;
  } catch (error) {
    if (!(error instanceof StreamError)) throw error;
    // It is the last delta of an old stream, which cannot be migrated without the others.
    return true;
  }
}

/** Prints the issues as they are found and the counts last, so any number of them fits in memory. */
class JsonReport {
  readonly #checkers: Checker[] = [];
  #hasIssues = false;

  constructor(private readonly terminal: Terminal) {}

  async report(problems: readonly FileProblem[]): Promise<void> {
    const opening = this.#hasIssues ? "," : '{"issues":[';
    this.#hasIssues = true;
    this.terminal.fail(1);
    const issues = problems.map(({ file, line, code, path, message }) =>
      toJson({ file, line, code, path, message }),
    );
    await this.terminal.write(`${opening}\n${issues.join(",\n")}`);
  }

  add(checker: Checker): void {
    this.#checkers.push(checker);
  }

  async end(): Promise<void> {
    const types = new Set(this.#checkers.flatMap(({ type }) => type?.name ?? []));
    const sum = (key: "valid" | "invalid"): number =>
      this.#checkers.reduce((total, checker) => total + checker[key], 0);
    // Counts of zero would look like success.
    if (this.terminal.status === 2 && sum("valid") + sum("invalid") === 0) return;
    const type = [...types].join(", ") || null;
    const counts = toJson({ type, valid: sum("valid"), invalid: sum("invalid") }).slice(1);
    await this.terminal.write(`${this.#hasIssues ? "\n" : '{"issues":['}],${counts}\n`);
  }
}
