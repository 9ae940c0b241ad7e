import type { Converted } from "@turnwire/core";
import { noteArgumentNumbers } from "@turnwire/core/internal";
import type { FormatName } from "@turnwire/providers";
import { FORMATS, writeRequest } from "@turnwire/providers/internal";
import { ValidationError } from "@turnwire/validators";
import { carryNumbers } from "@turnwire/validators/internal";
import { type Command, InvalidArgumentError, Option } from "commander";
import {
  type Conversation,
  locateInConversation,
  readConversations,
} from "../conversations/conversation.js";
import { CONVERSATION_HELP } from "../conversations/items.js";
import { asRecordedOption, type LogOptions } from "../conversations/logs.js";
import { DataError } from "../errors.js";
import { examples } from "../help.js";
import { lossAsProblem, withoutRounding } from "../problem.js";
import { formatOption, modelOption, providerOption } from "../provider-options.js";
import { type Input, openInput } from "../read/input.js";
import type { Terminal } from "../write/terminal.js";
import { toJson } from "../write/text.js";

interface Options extends LogOptions {
  readonly to: FormatName;
  readonly model: string;
  readonly provider?: string;
  readonly maxTokens?: number;
}

export function addExport(program: Command, terminal: Terminal): void {
  program
    .command("export")
    .description("write a conversation as the body of a provider's request")
    .argument("<file>", CONVERSATION_HELP)
    .addOption(formatOption("--to", "the provider's format").makeOptionMandatory())
    .addOption(modelOption("the model to ask").makeOptionMandatory())
    .addOption(providerOption())
    .option("--max-tokens <count>", "the most tokens to generate", parseCount)
    .addOption(asRecordedOption())
    .addOption(new Option("--as-sent", "the default").conflicts("asRecorded").hideHelp())
    .addHelpText(
      "after",
      examples(
        "turnwire export --to anthropic --model claude-sonnet-4-5 conversation.jsonl",
        "turnwire export --to openai-chat --provider deepseek --model deepseek-chat context.json",
        "turnwire export --to gemini --model gemini-2.5-pro agent-log.jsonl",
      ),
    )
    .action((file: string, options: Options) => exportFile(file, options, terminal));
}

async function exportFile(file: string, options: Options, terminal: Terminal): Promise<void> {
  const input = await openInput(file, terminal, { exactNumbers: true, migrate: true });
  for await (const conversation of readConversations(input, terminal, options)) {
    noteArgumentNumbers(conversation.context.messages);
    const { value, losses } = convert(input, conversation, options);
    carryNumbers(conversation.written, value);
    const problems = withoutRounding(losses).map(lossAsProblem);
    await terminal.warn(locateInConversation(input, conversation, problems));
    await terminal.write(`${toJson(value)}\n`);
  }
}

/** Valid messages can still be refused: as a list, they nest deeper than each did alone. */
function convert(
  input: Input,
  conversation: Conversation,
  { to, model, provider, maxTokens }: Options,
): Converted<unknown> {
  try {
    return writeRequest(FORMATS[to], conversation.context, { model, provider, maxTokens });
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    throw new DataError(locateInConversation(input, conversation, error.issues));
  }
}

function parseCount(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}
