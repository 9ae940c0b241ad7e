import type { Command } from "commander";
import { Checker } from "../checker.js";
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
    const input = await openInput(file, terminal);
    input.numbers = undefined;
    const checker = new Checker(input, type);
    for await (const record of input.records()) {
      const { faults } = checker.check(record);
      if (faults) await (json ?? terminal).report(faults);
    }
    if (json) json.add(checker);
    else terminal.note(checker.summary());
  }
  await json?.end();
}

/** Prints the issues as they are found and the counts last, so any number of them fits in memory. */
class JsonReport {
  readonly #types = new Set<string>();
  #valid = 0;
  #invalid = 0;
  #hasIssues = false;

  constructor(private readonly terminal: Terminal) {}

  async report(faults: readonly Fault[]): Promise<void> {
    const opening = this.#hasIssues ? "," : '{"issues":[';
    this.#hasIssues = true;
    this.terminal.status = 1;
    await this.terminal.write(opening + faults.map((fault) => `\n${toJson(fault)}`).join(","));
  }

  add({ type, valid, invalid }: Checker): void {
    if (type) this.#types.add(type.name);
    this.#valid += valid;
    this.#invalid += invalid;
  }

  async end(): Promise<void> {
    const type = [...this.#types].join(", ") || null;
    const counts = toJson({ type, valid: this.#valid, invalid: this.#invalid }).slice(1);
    await this.terminal.write(`${this.#hasIssues ? "\n" : '{"issues":['}],${counts}\n`);
  }
}
