import type { Loss } from "@turnwire/core";
import {
  type FormatName,
  type RecordingItem,
  translateRequest,
  translateResponse,
} from "@turnwire/providers";
import { type OpenStream, StreamTranslator } from "@turnwire/providers/internal";
import { ValidationError } from "@turnwire/validators";
import { carryNumbers } from "@turnwire/validators/internal";
import type { Command } from "commander";
import { DataError, UsageError } from "../errors.js";
import { examples } from "../help.js";
import { lossAsProblem, recordProblem, withoutRounding } from "../problem.js";
import { formatOption, modelOption, providerOption } from "../provider-options.js";
import { readClientRequest } from "../read/client-request.js";
import { RECORDING_HELP, RecordingFile } from "../read/recordings.js";
import type { Terminal } from "../write/terminal.js";
import { toJson } from "../write/text.js";

interface Options {
  readonly from?: FormatName;
  readonly fromProvider?: string;
  readonly fromModel?: string;
  readonly to: FormatName;
  readonly model?: string;
  readonly provider?: string;
  readonly request?: string;
}

const BATCH_ROW = recordProblem(
  "invalid_format",
  'a row of batch results has no form in another format; "turnwire import" reads it',
);

export function addTranslate(program: Command, terminal: Terminal): void {
  program
    .command("translate")
    .description("rewrite a provider's request, response or stream in another provider's format")
    .argument("<file>", RECORDING_HELP)
    .addOption(formatOption("--from", "the format to read; by default it is detected"))
    .addOption(
      providerOption(
        "whom the input is for or from, if not its format's vendor",
        "--from-provider",
      ),
    )
    .addOption(
      modelOption(
        "the model that was asked for a reply; by default the one that it names",
        "--from-model",
      ),
    )
    .addOption(formatOption("--to", "the format to write").makeOptionMandatory())
    .addOption(modelOption("the model to name; by default the input's own"))
    .addOption(providerOption("who serves the format of --to, if not its vendor (deepseek, say)"))
    .option(
      "--request <file>",
      "the client's own request, so that a reply's calls go back as it declared them",
    )
    .addHelpText(
      "after",
      examples(
        "turnwire translate --to anthropic --model claude-sonnet-4-5 request.json",
        "turnwire translate --from gemini --to openai-responses --request request.json stream.sse",
      ),
    )
    .action(async (file: string, options: Options) => {
      if (file === "-" && options.request === "-")
        throw new UsageError("only one file can be standard input");
      const request =
        options.request === undefined
          ? undefined
          : await readClientRequest(options.request, options.to, terminal);
      const recording = await RecordingFile.open(file, terminal);
      const translation = new Translation(recording, options, request, terminal);
      await recording.forEach(
        { from: options.from },
        (item) => translation.printItem(item),
        (stream) => translation.printEvents(stream),
      );
    });
}

/** Prints the items of one recording in another format, and a stream's events as they arrive. */
class Translation {
  readonly #losses: Loss[] = [];
  /** The stream at hand, and how many of its events have been translated. */
  #stream: { translator: StreamTranslator; count: number } | undefined;

  constructor(
    private readonly recording: RecordingFile,
    private readonly options: Options,
    private readonly request: unknown,
    private readonly terminal: Terminal,
  ) {}

  async printItem(item: RecordingItem): Promise<void> {
    const { kind, format: from, records } = item;
    if (kind === "batchResult") throw new DataError(this.recording.locateInItem(item, [BATCH_ROW]));
    // A stream of one event can look like a response.
    if (kind === "stream" || (kind === "response" && this.recording.input.layout.isEvents)) {
      await this.printEvents(item);
      await this.#print(item, [], () => this.#stream?.translator.end() ?? []);
      this.#stream = undefined;
      return;
    }
    const { to, model, provider, fromProvider } = this.options;
    await this.#print(item, [records, item.value], () => {
      const { value, losses } =
        kind === "request"
          ? translateRequest(records[0], { from, fromProvider, to, model, provider })
          : translateResponse(records[0], this.#replyOptions(from));
      for (const loss of losses) this.#losses.push(loss);
      return [value];
    });
  }

  async printEvents(stream: OpenStream): Promise<void> {
    const onLoss = (loss: Loss): void => void this.#losses.push(loss);
    this.#stream ??= {
      translator: new StreamTranslator(undefined, { ...this.#replyOptions(stream.format), onLoss }),
      count: 0,
    };
    const { translator } = this.#stream;
    while (this.#stream.count < stream.records.length && !translator.done) {
      const event = stream.records[this.#stream.count++];
      await this.#print(stream, event, () => translator.push(event));
    }
  }

  #replyOptions(from: FormatName) {
    const { to, model, fromModel, fromProvider } = this.options;
    return { from, fromModel, provider: fromProvider, to, model, request: this.request };
  }

  /** Prints what `translate` gives, with the digits of `source`, after the losses that it adds. */
  async #print(item: OpenStream, source: unknown, translate: () => unknown[]): Promise<void> {
    let records: unknown[];
    try {
      records = translate();
    } catch (error) {
      if (!(error instanceof ValidationError)) throw error;
      if (error.issues.some(({ code, path }) => code === "missing_key" && `${path}` === "model")) {
        throw new UsageError("the request names no model; give one with --model");
      }
      throw new DataError(this.recording.locateInItem(item, error.issues));
    }
    carryNumbers(source, records);
    const problems = withoutRounding(this.#losses.splice(0)).map(lossAsProblem);
    if (problems.length > 0) await this.terminal.warn(this.recording.locateInItem(item, problems));
    for (const record of records) await this.terminal.write(`${toJson(record)}\n`);
  }
}
