import type { Command } from "commander";
import { Checker } from "../checker.js";
import { UsageError } from "../errors.js";
import type { Fault } from "../fault.js";
import { findType, TYPE_HELP } from "../find-type.js";
import { examples, FILE_HELP } from "../help.js";
import { openInput } from "../read/input.js";
import { toJson } from "../write/json.js";
import type { Terminal } from "../write/terminal.js";

interface Options {
  readonly type?: string;
  readonly json?: boolean;
}

export function addValidate(program: Command, terminal: Terminal): void {
  program
    .command("validate")
    .description("check every record against a type, in either spelling")
    .argument("<file...>", FILE_HELP)
    .option("--type <type>", TYPE_HELP)
    .option("--json", "print the issues and counts as one JSON object")
    .addHelpText(
      "after",
      examples(
        "turnwire validate conversation.jsonl",
        "turnwire validate --type log/LogEntry logs/*.jsonl",
        "gunzip -c events.jsonl.gz | turnwire validate --json -",
      ),
    )
    .action((files: string[], options: Options) => validate(files, options, terminal));
}

async function validate(files: string[], options: Options, terminal: Terminal): Promise<void> {
  const type = options.type === undefined ? undefined : findType(options.type);
  const json = options.json ? new JsonReport(terminal) : undefined;
  for (const file of files) {
    try {
      const input = await openInput(file, terminal);
      input.numbers = undefined;
      const checker = new Checker(input, type);
      json?.add(checker);
      for await (const record of input.records()) {
        const { faults } = checker.check(record);
        if (faults) await (json ?? terminal).report(faults);
      }
      if (!json) terminal.note(checker.summary());
    } catch (error) {
      // One file that cannot be read, or is of no known type, does not hide the others' faults.
      if (!(error instanceof UsageError)) throw error;
      terminal.refuse(error.message);
    }
  }
  await json?.end();
}

/** Prints the issues as they are found and the counts last, so any number of them fits in memory. */
class JsonReport {
  readonly #checkers: Checker[] = [];
  #hasIssues = false;

  constructor(private readonly terminal: Terminal) {}

  async report(faults: readonly Fault[]): Promise<void> {
    const opening = this.#hasIssues ? "," : '{"issues":[';
    this.#hasIssues = true;
    this.terminal.fail(1);
    await this.terminal.write(opening + faults.map((fault) => `\n${toJson(fault)}`).join(","));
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
