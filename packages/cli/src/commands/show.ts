import { noteArgumentNumbers, unreachable } from "@turnwire/core/internal";
import type { Command } from "commander";
import { CONVERSATION_HELP } from "../conversations/items.js";
import { LogReader } from "../conversations/logs.js";
import { type ConversationSource, type LogSource, readSources } from "../conversations/sources.js";
import { examples } from "../help.js";
import { type Input, openInput } from "../read/input.js";
import { colorsFor } from "../report/colors.js";
import { stepsOfEntry } from "../report/log-steps.js";
import { Page } from "../report/page.js";
import { type Step, stepsOfContext, Transcript } from "../report/transcript.js";
import type { Terminal } from "../write/terminal.js";
import { count } from "../write/text.js";

interface Options {
  readonly full?: boolean;
}

export function addShow(program: Command, terminal: Terminal): void {
  program
    .command("show")
    .description("print a conversation or an agent log for a person to read")
    .argument("<file>", CONVERSATION_HELP)
    .option("--full", "print long results and arguments in full")
    .addHelpText(
      "after",
      examples("turnwire show conversation.jsonl", "turnwire show --full agent-log.jsonl | less"),
    )
    .action((file: string, options: Options) => show(file, options, terminal));
}

async function show(file: string, { full = false }: Options, terminal: Terminal): Promise<void> {
  const input = await openInput(file, terminal, { exactNumbers: true, migrate: true });
  const page = new Page(colorsFor(terminal), full);
  let shown = 0;
  // A log whose writer crashed ends in half a line, and the rest is still worth reading.
  for await (const source of readSources(input, (problems) => terminal.report(problems))) {
    if (shown++ > 0) page.heading(`· conversation ${shown}`, "dim");
    const steps = await stepsOf(source, input, terminal);
    noteArgumentNumbers(steps.filter((step) => step.role === "assistant"));
    const transcript = new Transcript(steps, page);
    for (const step of steps) {
      transcript.add(step);
      await terminal.write(page.take());
    }
  }
}

async function stepsOf(
  source: ConversationSource,
  input: Input,
  terminal: Terminal,
): Promise<Step[]> {
  switch (source.shape) {
    case "context":
      return stepsOfContext(source.context);
    case "messages":
      return source.messages;
    case "log":
      return stepsOfLog(source, new LogReader(input, source, terminal));
    default:
      return unreachable(source);
  }
}

/** The current branch with all its history, including what a compaction has since summed up. */
async function stepsOfLog({ entries, records }: LogSource, reader: LogReader): Promise<Step[]> {
  const { current, others } = await reader.branch();
  const lines = new Map(entries.map(({ id }, index) => [id, records[index]?.line]));
  const header = entries.findLast(({ type }) => type === "session");
  const shown = [...(header ? [header] : []), ...current.map(({ entry }) => entry)];
  const steps = shown.flatMap((entry) => stepsOfEntry(entry, (id) => lines.get(id)));
  if (others.length === 0) return steps;
  const text = `not shown: ${count(others.length, "entry", "entries")} on other branches`;
  return [...steps, { role: "event", text }];
}
