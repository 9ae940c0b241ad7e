import { carryNumbers } from "@turnwire/validators/internal";
import { type Command, Option } from "commander";
import { Checker } from "../checker.js";
import { findType, TYPE_HELP } from "../find-type.js";
import { examples, FILE_HELP } from "../help.js";
import { openInput } from "../read/input.js";
import { describeFailure, withOutput } from "../write/output-file.js";
import { RecordWriter } from "../write/record-writer.js";
import type { Terminal } from "../write/terminal.js";

const SPELLINGS = { snake: "snake_case", camel: "camelCase" };

interface Options {
  readonly to: keyof typeof SPELLINGS;
  readonly type?: string;
  readonly output?: string;
}

export function addConvert(program: Command, terminal: Terminal): void {
  program
    .command("convert")
    .description("check every record and write it in snake_case or camelCase")
    .argument("<file>", FILE_HELP)
    .addOption(
      new Option("--to <case>", "the spelling to write")
        .choices(Object.keys(SPELLINGS))
        .makeOptionMandatory(),
    )
    .option("--type <type>", TYPE_HELP)
    .option("-o, --output <file>", "replace this file, only if every record converts")
    .addHelpText(
      "after",
      examples(
        "turnwire convert --to camel conversation.jsonl",
        "turnwire convert --to snake --type Context -o context.json context.json",
      ),
    )
    .action((file: string, options: Options) => convert(file, options, terminal));
}

async function convert(file: string, options: Options, terminal: Terminal): Promise<void> {
  const type = options.type === undefined ? undefined : findType(options.type);
  // Migration tells a record by its keys, and could mistake one of another family.
  const migrate = !type || /^(chat|log)\//.test(type.name);
  const input = await openInput(file, terminal, { exactNumbers: true, migrate });
  const checker = new Checker(input, type);

  await withOutput(options.output, terminal, async (sink) => {
    const writer = new RecordWriter(input.layout, sink);
    for await (const record of input.records()) {
      const { data, problems } = checker.check(record);
      if (problems) await terminal.report(problems);
      // Writing stops at the first bad record, or the output would look complete without it.
      if (checker.invalid > 0) continue;
      const warnings = checker.warningsOf(record);
      if (warnings) await terminal.warn(warnings);
      const converted = options.to === "snake" ? checker.type?.schema.toSnakeCase(data) : data;
      carryNumbers(record.value, converted);
      await writer.write(converted);
    }
    if (checker.invalid === 0) await writer.end();
  });
  const outcome =
    checker.invalid === 0
      ? `converted to ${SPELLINGS[options.to]}`
      : describeFailure(options.output);
  terminal.note(`${checker.summary()}; ${outcome}`);
}
