import { fillNullContent } from "@turnwire/core/internal";
import type { Command } from "commander";
import { findType, recognizeType } from "../find-type.js";
import { examples, FILE_HELP } from "../help.js";
import { type FileProblem, recordProblem } from "../problem.js";
import { type Input, openInput } from "../read/input.js";
import type { FileRecord } from "../read/record.js";
import { describeFailure, withOutput } from "../write/output-file.js";
import { RecordWriter } from "../write/record-writer.js";
import type { Terminal } from "../write/terminal.js";
import { count, formatCount } from "../write/text.js";

const UNKNOWN_RECORD = recordProblem(
  "warning",
  "warning: this is none of Turnwire's records, and is left as it is; for a message inside it, call migrate in code",
);

export function addMigrate(program: Command, terminal: Terminal): void {
  program
    .command("migrate")
    .description("bring records that an earlier release stored up to date, in their own spelling")
    .argument("<file>", FILE_HELP)
    .option("-o, --output <file>", "replace this file, only if every record migrates")
    .addHelpText(
      "after",
      examples(
        "turnwire migrate old.jsonl > new.jsonl",
        "turnwire migrate -o chat.jsonl chat.jsonl",
      ),
    )
    .action((file: string, options: { output?: string }) =>
      migrate(file, options.output, terminal),
    );
}

async function migrate(
  file: string,
  output: string | undefined,
  terminal: Terminal,
): Promise<void> {
  const input = await openInput(file, terminal, { exactNumbers: true, migrate: true });
  let [records, migrated, hasWarned] = [0, 0, false];
  await withOutput(output, terminal, async (sink) => {
    const writer = new RecordWriter(input.layout, sink);
    for await (const record of input.records()) {
      const type = recognizeType(record.value);
      await terminal.report(problemsOf(input, record, type));
      // Writing stops at the first bad record, or the output would look complete without it.
      if (terminal.status !== 0) continue;
      if (!type && !record.isMigrated && !hasWarned) {
        hasWarned = true;
        await terminal.warn(input.locate(record, [UNKNOWN_RECORD]));
      }
      records++;
      if (record.isMigrated) migrated++;
      await writer.write(record.value, record.isMigrated ? undefined : record.text);
    }
    if (terminal.status === 0) await writer.end();
  });
  const outcome =
    terminal.status === 0
      ? `${formatCount(migrated)} of ${count(records, "record")} migrated`
      : describeFailure(output);
  terminal.note(`${input.name}: ${outcome}`);
}

/** What would keep the other commands from reading the migrated record. */
function problemsOf(input: Input, record: FileRecord, type: string | undefined): FileProblem[] {
  if (record.problem) return input.locate(record, [record.problem]);
  if (!type) return [];
  const value = type === "log/LogEntry" ? fillNullContent(record.value) : record.value;
  return input.safeParse({ ...record, value }, findType(type).schema).problems ?? [];
}
