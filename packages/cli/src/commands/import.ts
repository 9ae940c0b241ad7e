import { createAssembler, type Loss, StreamError } from "@turnwire/core";
import type { FormatName } from "@turnwire/providers";
import {
  errorIn,
  FORMATS,
  readRequest,
  readResponse,
  StreamReader,
} from "@turnwire/providers/internal";
import { ValidationError } from "@turnwire/validators";
import { isRecord } from "@turnwire/validators/internal";
import type { Command } from "commander";
import { examples } from "../help.js";
import {
  type AnyProblem,
  formatProblem,
  lossAsProblem,
  recordProblem,
  withPath,
} from "../problem.js";
import { formatOption, modelOption, providerOption } from "../provider-options.js";
import { carryNumbers } from "../read/carry-numbers.js";
import { type Input, openInput } from "../read/input.js";
import { noteArgumentNumbers } from "../read/note-numbers.js";
import type { FileRecord } from "../read/record.js";
import type { Terminal } from "../write/terminal.js";
import { count, toJson } from "../write/text.js";

interface Options {
  readonly from: FormatName;
  readonly model?: string;
  readonly provider?: string;
}

type Test = "isRequest" | "isResponse" | "isEvent";

export function addImport(program: Command, terminal: Terminal): void {
  program
    .command("import")
    .description("read a provider's response or stream as a message, or its request as a Context")
    .argument("<file>", "JSON, JSON Lines or server-sent events; - is standard input")
    .addOption(formatOption("--from"))
    .addOption(modelOption("the model that was asked for"))
    .addOption(providerOption())
    .addHelpText(
      "after",
      examples(
        "turnwire import --from anthropic stream.sse",
        "turnwire import --from openai-chat request.json | turnwire export --to gemini --model gemini-2.5-pro -",
      ),
    )
    .action(async (file: string, options: Options) => {
      await new Importer(
        await openInput(file, terminal, { events: true, exactNumbers: true }),
        options,
        terminal,
      ).run();
    });
}

/** Prints one line of JSON for each request, response or stream in a file. */
class Importer {
  constructor(
    private readonly input: Input,
    private readonly options: Options,
    private readonly terminal: Terminal,
  ) {}

  async run(): Promise<void> {
    const { input } = this;
    const held: FileRecord[] = [];
    let broken: FileRecord | undefined;
    let isEmpty = true;
    for await (const record of input.records()) {
      isEmpty = false;
      if (record.isDone) continue;
      if (broken?.problem) throw input.error(broken, [broken.problem]);
      if (record.problem) broken = record;
      else if (held.length > 0 || !this.#isOnlyBody(record)) held.push(record);
      else {
        await this.#importBody(record);
      }
    }
    if (isEmpty) throw input.error({ line: 1 }, [problemOf("the list is empty")]);
    const [first] = held;
    const isOneBody = first && held.length === 1 && this.#isFinishedResponse(first);
    const isStream = !isOneBody && held.some((record) => this.#is("isEvent", record));
    if (!isStream) for (const record of held) await this.#importBody(record);
    else for (let next = 0; next < held.length; ) next = await this.#importStream(held, next);
    // A connection that drops leaves half a last event. What came before it is still worth having.
    if (broken?.problem) throw input.error(broken, [broken.problem]);
  }

  #is(test: Test, { value }: FileRecord, name = this.options.from): boolean {
    return isRecord(value) && FORMATS[name][test](value);
  }

  #isOnlyBody(record: FileRecord): boolean {
    const isBody = this.#is("isRequest", record) || this.#is("isResponse", record);
    return isBody && !this.#is("isEvent", record);
  }

  /** A Gemini event has the shape of a response. With no finish reason, it is a cut stream. */
  #isFinishedResponse(record: FileRecord): boolean {
    if (!this.#is("isResponse", record)) return false;
    const { value } = this.#placing(
      () => readResponse(FORMATS[this.options.from], record.value),
      (problem) => [record, problem],
    );
    return value.stopReason === "error" || value.rawStopReason !== undefined;
  }

  async #importBody(record: FileRecord): Promise<void> {
    const { from, ...options } = this.options;
    const isRequest = this.#is("isRequest", record);
    if (!isRequest && !this.#is("isResponse", record)) this.#refuseOtherFormat(record);
    const { value, losses } = this.#placing(
      () => (isRequest ? readRequest : readResponse)(FORMATS[from], record.value, options),
      (problem) => [record, problem],
    );
    this.#noteLosses(record, losses);
    noteArgumentNumbers("role" in value ? [value] : value.messages);
    await this.#print(value, record);
  }

  /** Imports the stream that begins at `start`, and returns where the next one does. */
  async #importStream(records: FileRecord[], start: number): Promise<number> {
    const { from, ...options } = this.options;
    let next = start;
    const beginsReply = FORMATS[from].watchReplies();
    const further = records.findIndex(({ value }, index) => index >= start && beginsReply(value));
    const end = further < 0 ? records.length : further;
    // A loss or a fault is always about the event at hand, whose position its path starts with.
    const current = (): FileRecord => records[next - 1] as FileRecord;
    const onLoss = (loss: Loss): void =>
      this.#noteLosses(current(), [{ ...loss, path: loss.path.slice(1) }]);
    const reader = new StreamReader(FORMATS[from], records, { ...options, onLoss });
    const message = this.#placing(
      () => {
        const assembler = createAssembler();
        while (next < end && !reader.done)
          for (const delta of reader.push(records[next++]?.value)) assembler.push(delta);
        for (const delta of reader.end()) assembler.push(delta);
        return assembler.finish();
      },
      (problem) => [current(), withPath(problem, problem.path.slice(1))],
    );
    if (next < end) {
      const reason = `the stream's error is followed by ${count(end - next, "record")}, left unread`;
      this.#noteLosses(current(), [{ path: [], reason }]);
    }
    noteArgumentNumbers([message]);
    carryNumbers(
      records.slice(start, next).map(({ value }) => value),
      message,
    );
    await this.#print(message, current(), reader.isCutOff);
    return end;
  }

  async #print(value: object, last: FileRecord, isCutOff = false): Promise<void> {
    await this.terminal.write(`${toJson(value)}\n`);
    if (isCutOff) {
      await this.terminal.report(
        this.input.locate(last, [problemOf("the stream ended before the reply was complete")]),
      );
    }
  }

  #noteLosses(record: FileRecord, losses: Loss[]): void {
    for (const loss of this.input.locate(record, losses.map(lossAsProblem))) {
      this.terminal.note(formatProblem(loss));
    }
  }

  /** Runs `convert`, and gives what it refuses a place in the file. */
  #placing<T>(convert: () => T, place: (problem: AnyProblem) => [FileRecord, AnyProblem]): T {
    try {
      return convert();
    } catch (error) {
      if (!(error instanceof ValidationError || error instanceof StreamError)) throw error;
      const issue = error instanceof ValidationError ? error.issues[0] : undefined;
      const [record, problem] = place(issue ?? problemOf(error.message));
      throw this.input.error(record, [problem]);
    }
  }

  /** The library knows only its own format. Here the right `--from` can be named. */
  #refuseOtherFormat(record: FileRecord): void {
    const tests: Test[] = ["isRequest", "isResponse", "isEvent"];
    const others = (Object.keys(FORMATS) as FormatName[])
      .filter((name) => tests.some((test) => this.#is(test, record, name)))
      .map((name) => `${FORMATS[name].title} (--from ${name})`);
    if (others.length === 0 && errorIn(FORMATS[this.options.from], record.value)) return;
    const advice = others.length > 0 ? `; it looks like ${others.join(" or ")}` : "";
    const { title: name } = FORMATS[this.options.from];
    const message = `not a request, response or stream in the ${name} format${advice}`;
    throw this.input.error(record, [problemOf(message)]);
  }
}

function problemOf(message: string): AnyProblem {
  return recordProblem("invalid_format", message);
}
