import type { Converted } from "@turnwire/core";
import { noteArgumentNumbers } from "@turnwire/core/internal/exact-numbers/argument-numbers";
import { carryNumbers } from "@turnwire/core/internal/exact-numbers/carry-numbers";
import type { FormatName } from "@turnwire/providers";
import { FORMATS } from "@turnwire/providers/internal/formats";
import { writeRequest } from "@turnwire/providers/internal/shared/write/plan";
import { ValidationError } from "@turnwire/validators";
import { type Command, InvalidArgumentError } from "commander";
import {
  type Conversation,
  locateInConversation,
  readConversations,
} from "../conversations/conversation.js";
import { CONVERSATION_HELP } from "../conversations/items.js";
import { DataError } from "../errors.js";
import { examples } from "../help.js";
import { lossAsProblem, withoutRounding } from "../problem.js";
import { formatOption, modelOption, providerOption } from "../provider-options.js";
import { type Input, openInput } from "../read/input.js";
import type { Terminal } from "../write/terminal.js";
import { toJson } from "../write/text.js";

interface Options {
  readonly to: FormatName;
  readonly model: string;
  readonly provider?: string;
  readonly maxTokens?: number;
  readonly asSent?: boolean;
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
    .option("--as-sent", "of a log, write what the model last saw: compacted and edited")
    .addHelpText(
      "after",
      examples(
        "turnwire export --to anthropic --model claude-sonnet-4-5 conversation.jsonl",
        "turnwire export --to openai-chat --provider deepseek --model deepseek-chat context.json",
        "turnwire export --to gemini --model gemini-2.5-pro --as-sent agent-log.jsonl",
      ),
    )
    .action((file: string, options: Options) => exportFile(file, options, terminal));
}

async function exportFile(file: string, options: Options, terminal: Terminal): Promise<void> {
  const { to, asSent, ...settings } = options;
  const input = await openInput(file, terminal, { exactNumbers: true });
  for await (const conversation of readConversations(input, terminal, { asSent })) {
    noteArgumentNumbers(conversation.context.messages);
    const { value, losses } = convert(input, conversation, to, settings);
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
  to: FormatName,
  options: Omit<Options, "to" | "asSent">,
): Converted<unknown> {
  try {
    return writeRequest(FORMATS[to], conversation.context, options);
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    throw new DataError(locateInConversation(input, conversation, error.issues));
  }
}

function parseCount(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}
