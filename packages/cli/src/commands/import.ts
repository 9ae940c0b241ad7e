import type { Loss } from "@turnwire/core";
import { createLoss, dataKeys } from "@turnwire/core/internal";
import type { FormatName, RecordingItem } from "@turnwire/providers";
import { formatDataOf } from "@turnwire/providers/internal";
import { AssistantMessageSchema } from "@turnwire/validators/chat";
import { carryNumbers } from "@turnwire/validators/internal";
import type { Command } from "commander";
import { forEachFile } from "../for-each-file.js";
import { examples } from "../help.js";
import { formatOption, modelOption, providerOption } from "../provider-options.js";
import { RECORDING_HELP, RecordingFile } from "../read/recordings.js";
import type { Terminal } from "../write/terminal.js";
import { toJson } from "../write/text.js";

interface Options {
  readonly from: FormatName;
  readonly model?: string;
  readonly provider?: string;
}

export function addImport(program: Command, terminal: Terminal): void {
  program
    .command("import")
    .description(
      "read a provider's responses, streams and batch results as messages, and requests as Contexts",
    )
    .argument("<file...>", RECORDING_HELP)
    .addOption(formatOption("--from", "the provider's format").makeOptionMandatory())
    .addOption(modelOption("the model that was asked for"))
    .addOption(providerOption())
    .addHelpText(
      "after",
      examples(
        "turnwire import --from anthropic stream.sse",
        "turnwire import --from openai-chat batch-*.jsonl | turnwire stats -",
      ),
    )
    .action((files: string[], options: Options) =>
      forEachFile(files, terminal, (file) => importFile(file, options, terminal)),
    );
}

async function importFile(file: string, options: Options, terminal: Terminal): Promise<void> {
  const recording = await RecordingFile.open(file, terminal);
  await recording.forEach(options, async (item) => {
    await recording.warn([...item.losses, ...lostSettings(item)]);
    // Parsing puts the keys of a response's message and of a stream's in the same order.
    const value = item.kind === "request" ? item.value : AssistantMessageSchema.parse(item.value);
    carryNumbers(item.records, value);
    await terminal.write(`${toJson(value)}\n`);
  });
}

/** A request's settings are read apart from its Context, and only that is printed. */
function lostSettings(item: RecordingItem): Loss[] {
  if (item.kind !== "request") return [];
  const { provider, providerData, ...settings } = item.options;
  const names = [...Object.keys(settings), ...dataKeys(formatDataOf(item.options, item.format))];
  if (names.length === 0) return [];
  const reason = `a Context holds no settings, so these are left out: ${names.join(", ")}`;
  return [createLoss("dropped_setting", [item.start], reason)];
}
