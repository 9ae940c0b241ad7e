import type { Converted, Loss } from "@turnwire/core";
import { carryNumbers } from "@turnwire/core/internal/exact-numbers/carry-numbers";
import { unreachable } from "@turnwire/core/internal/unreachable";
import {
  type FormatName,
  type RecordingItem,
  translateRequest,
  translateResponse,
  translateStream,
} from "@turnwire/providers";
import { ValidationError } from "@turnwire/validators";
import { createIssue } from "@turnwire/validators/internal/issue";
import type { Command } from "commander";
import { DataError, UsageError } from "../errors.js";
import { examples } from "../help.js";
import { lossAsProblem, withoutRounding } from "../problem.js";
import { formatOption, modelOption, providerOption } from "../provider-options.js";
import { RECORDING_HELP, RecordingFile } from "../read/recordings.js";
import type { Terminal } from "../write/terminal.js";
import { toJson } from "../write/text.js";

interface Options {
  readonly from?: FormatName;
  readonly to: FormatName;
  readonly model?: string;
  readonly provider?: string;
}

export function addTranslate(program: Command, terminal: Terminal): void {
  program
    .command("translate")
    .description("rewrite a provider's request, response or stream in another provider's format")
    .argument("<file>", RECORDING_HELP)
    .addOption(formatOption("--from", "the format to read; by default it is detected"))
    .addOption(formatOption("--to", "the format to write").makeOptionMandatory())
    .addOption(modelOption("the model to name; by default the input's own"))
    .addOption(providerOption())
    .addHelpText(
      "after",
      examples(
        "turnwire translate --to anthropic --model claude-sonnet-4-5 request.json",
        "turnwire translate --from gemini --to openai-chat stream.sse",
      ),
    )
    .action((file: string, options: Options) => translateFile(file, options, terminal));
}

async function translateFile(file: string, options: Options, terminal: Terminal): Promise<void> {
  const recording = await RecordingFile.open(file, terminal);
  const isEvents = recording.input.layout.isEvents === true;
  await recording.forEach({ from: options.from }, async (item) => {
    try {
      // A stream of one event can look like a response.
      const kind = isEvents && item.kind === "response" ? "stream" : item.kind;
      const { value, losses } = translate(item, kind, options);
      carryNumbers([item.records, item.value], value);
      await terminal.warn(recording.locateInItem(item, withoutRounding(losses).map(lossAsProblem)));
      for (const record of value) await terminal.write(`${toJson(record)}\n`);
    } catch (error) {
      if (!(error instanceof ValidationError)) throw error;
      if (error.issues.some(({ code, path }) => code === "missing_key" && `${path}` === "model")) {
        throw new UsageError("the request names no model; give one with --model");
      }
      throw new DataError(recording.locateInItem(item, error.issues));
    }
  });
}

/** The records to print: one body, or a stream's events. */
function translate(
  { format: from, records }: RecordingItem,
  kind: RecordingItem["kind"],
  { to, model, provider }: Options,
): Converted<unknown[]> {
  switch (kind) {
    case "request": {
      const { value, losses } = translateRequest(records[0], { from, to, model, provider });
      return { value: [value], losses };
    }
    case "response": {
      const { value, losses } = translateResponse(records[0], { from, to, model });
      return { value: [value], losses };
    }
    case "stream": {
      const losses: Loss[] = [];
      const onLoss = (loss: Loss): void => void losses.push(loss);
      return { value: [...translateStream(records, { from, to, model, onLoss })], losses };
    }
    case "batchResult": {
      const detail =
        'a row of batch results has no form in another format; "turnwire import" reads it';
      throw new ValidationError([createIssue("invalid_format", [], detail)]);
    }
    default:
      return unreachable(kind);
  }
}
