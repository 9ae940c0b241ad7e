import { lintContext, repairContext } from "@turnwire/core";
import type { Context, Message } from "@turnwire/types/chat";
import { ContextSchema, MessageSchema } from "@turnwire/validators/chat";
import { carryNumbers } from "@turnwire/validators/internal";
import type { Command } from "commander";
import {
  type Conversation,
  locateInConversation,
  readConversations,
} from "../conversations/conversation.js";
import { CONVERSATION_HELP } from "../conversations/items.js";
import { asRecordedOption, type LogOptions } from "../conversations/logs.js";
import { isSnakeCase } from "../conversations/spelling.js";
import { DataError } from "../errors.js";
import { examples } from "../help.js";
import type { FileProblem } from "../problem.js";
import { type Input, openInput } from "../read/input.js";
import { RecordWriter } from "../write/record-writer.js";
import type { Terminal } from "../write/terminal.js";
import { count, toJson } from "../write/text.js";

interface Options extends LogOptions {
  readonly fix?: boolean;
  readonly json?: boolean;
}

export function addLint(program: Command, terminal: Terminal): void {
  program
    .command("lint")
    .description("find the faults for which providers refuse a conversation")
    .argument("<file>", CONVERSATION_HELP)
    .option("--fix", "print the repaired conversation; the file is not changed")
    .addOption(asRecordedOption())
    .option("--json", "print the findings as JSON; with --fix, the repairs, on standard error")
    .addHelpText(
      "after",
      examples(
        "turnwire lint conversation.jsonl",
        "turnwire lint --fix context.json > repaired.json",
        "turnwire lint --json agent-log.jsonl",
      ),
    )
    .action(async (file: string, options: Options) => {
      const input = await openInput(file, terminal, { exactNumbers: options.fix, migrate: true });
      await (options.fix ? fix : lint)(input, options, terminal);
    });
}

async function lint(
  input: Input,
  { json, asRecorded }: Options,
  terminal: Terminal,
): Promise<void> {
  const findings: FileProblem[] = [];
  let messages = 0;
  try {
    for await (const conversation of readConversations(input, terminal, { asRecorded })) {
      messages += conversation.context.messages.length;
      const found = locateInConversation(input, conversation, lintContext(conversation.context));
      for (const finding of found) findings.push(finding);
    }
  } catch (error) {
    // A script that sees status 1 reads the report, so there must be one.
    if (json && error instanceof DataError)
      await printJson([...findings, ...error.problems], terminal);
    else await terminal.report(findings.map(withCode));
    throw error;
  }
  if (json) return printJson(findings, terminal);
  await terminal.report(findings.map(withCode));
  const advice = findings.length > 0 ? "; --fix repairs all of them" : "";
  terminal.note(
    `${input.name}: ${count(findings.length, "finding")} in ${count(messages, "message")}${advice}`,
  );
}

function printJson(findings: FileProblem[], terminal: Terminal): Promise<void> {
  if (findings.length > 0) terminal.fail(1);
  return terminal.write(`${toJson({ findings: findings.map(withoutFile) })}\n`);
}

async function fix(input: Input, { json, asRecorded }: Options, terminal: Terminal): Promise<void> {
  const writer = new RecordWriter(input.layout, terminal);
  const repairs: FileProblem[] = [];
  for await (const conversation of readConversations(input, terminal, { asRecorded })) {
    const repaired = repairContext(conversation.context);
    for (const repair of locateInConversation(input, conversation, repaired.repairs))
      repairs.push(repair);
    const records = toRecords(conversation, repaired.value);
    carryNumbers(conversation.written, records);
    for (const record of records) await writer.write(record);
    // JSON Lines of no messages would be an empty file, which no command accepts.
    if (records.length === 0 && !input.layout.isArray) await writer.write([]);
  }
  await writer.end();
  if (json) return terminal.note(toJson({ repairs: repairs.map(withoutFile) }));
  await terminal.warn(repairs.map(withCode));
  terminal.note(`${input.name}: ${count(repairs.length, "repair")}`);
}

/** The repaired conversation as the file would have it. What needed no repair stays as written. */
function toRecords(conversation: Conversation, repaired: Context): unknown[] {
  const { context, written } = conversation;
  const isSnake = isSnakeCase(written, context);
  const originals = new Map(
    context.messages.map((message, at) => [message, written.messages?.[at]]),
  );
  const messages = repaired.messages.map(
    (message) => originals.get(message) ?? (isSnake ? toSnakeCase(message) : message),
  );
  if (conversation.shape !== "context") return messages;
  if (repaired.systemPrompt === context.systemPrompt && repaired.tools === context.tools) {
    return [{ ...written, messages }];
  }
  return [{ ...(isSnake ? ContextSchema.toSnakeCase(repaired) : repaired), messages }];
}

function toSnakeCase(message: Message): unknown {
  if (message.role !== "user" || typeof message.content === "string") {
    return MessageSchema.toSnakeCase(message);
  }
  // It may have been a result, and still hold keys such as `durationMs` that are renamed only in results.
  return {
    ...MessageSchema.toSnakeCase({ ...message, role: "toolResult" } as Message),
    role: "user",
  };
}

function withCode(problem: FileProblem): FileProblem {
  return { ...problem, message: `${problem.message} [${problem.code}]` };
}

function withoutFile({
  code,
  path,
  message,
  line,
}: FileProblem): Omit<FileProblem, "file" | "detail"> {
  return { code, path, message, line };
}
