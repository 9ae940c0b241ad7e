import type { Converted } from "@turnwire/core";
import { FORMATS, type FormatName } from "@turnwire/providers/formats";
import { ValidationError } from "@turnwire/validators";
import { type Command, InvalidArgumentError } from "commander";
import {
  CONVERSATION_HELP,
  type Conversation,
  placeProblems,
  readConversations,
} from "../conversation-input.js";
import { DataError } from "../errors.js";
import { formatFault } from "../fault.js";
import { examples } from "../help.js";
import { formatOption, lossAsProblem, modelOption, providerOption } from "../provider-options.js";
import { type Input, openInput } from "../read/input.js";
import type { Terminal } from "../write/terminal.js";

interface Options {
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
    .addOption(formatOption("--to"))
    .addOption(modelOption("the model to ask").makeOptionMandatory())
    .addOption(providerOption())
    .option("--max-tokens <count>", "the most tokens to generate", parseCount)
    .addHelpText(
      "after",
      examples(
        "turnwire export --to anthropic --model claude-sonnet-4-5 conversation.jsonl",
        "turnwire export --to openai-chat --provider deepseek --model deepseek-chat context.json",
      ),
    )
    .action(async (file: string, { to, ...options }: Options) => {
      const input = await openInput(file, terminal);
      for await (const conversation of readConversations(input, terminal)) {
        const { value, losses } = convert(input, conversation, to, options);
        for (const loss of placeProblems(input, conversation, losses.map(lossAsProblem))) {
          terminal.note(formatFault(loss));
        }
        await terminal.write(`${input.stringify(value)}\n`);
        input.numbers?.clear();
      }
    });
}

/** Valid messages can still be refused: as a list, they nest deeper than each did alone. */
function convert(
  input: Input,
  conversation: Conversation,
  to: FormatName,
  options: Omit<Options, "to">,
): Converted<unknown> {
  try {
    return FORMATS[to].toRequest(conversation.context, options);
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    throw new DataError(placeProblems(input, conversation, error.issues));
  }
}

function parseCount(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}
