import { StatsCollector } from "@turnwire/core/internal";
import type { Model } from "@turnwire/types/chat";
import { ModelSchema } from "@turnwire/validators/chat";
import type { Command } from "commander";
import {
  CONVERSATION_HELP,
  type ItemType,
  NOT_A_CONVERSATION,
  parseItem,
  recognizeItem,
} from "../conversations/items.js";
import { forEachFile } from "../for-each-file.js";
import { examples } from "../help.js";
import { openInput } from "../read/input.js";
import { colorsFor } from "../report/colors.js";
import { formatStats } from "../report/stats-tables.js";
import type { Terminal } from "../write/terminal.js";
import { count, toJson } from "../write/text.js";

interface Options {
  readonly models?: string;
  readonly json?: boolean;
}

export function addStats(program: Command, terminal: Terminal): void {
  program
    .command("stats")
    .description("total replies, tokens and cost by model, and calls and failures by tool")
    .argument("<file...>", CONVERSATION_HELP)
    .option("--models <file>", "Model records, whose prices win over the built-in estimates")
    .option("--json", "print the totals as one JSON object")
    .addHelpText(
      "after",
      examples(
        "turnwire stats logs/*.jsonl",
        "turnwire stats --models models.jsonl --json replies.jsonl.gz",
      ),
    )
    .action((files: string[], options: Options) => stats(files, options, terminal));
}

async function stats(files: string[], options: Options, terminal: Terminal): Promise<void> {
  const models = options.models === undefined ? [] : await readModels(options.models, terminal);
  // The price data is a megabyte, which the other commands need not load.
  const { bundledRates } = await import("../estimate-rates.js");
  const collector = new StatsCollector(models, bundledRates());
  let counted = 0;
  await forEachFile(files, terminal, async (file) => {
    const input = await openInput(file, terminal, { migrate: true });
    let type: ItemType | undefined;
    for await (const record of input.records()) {
      type = recognizeItem(record) ?? type;
      if (!type && !record.problem) throw input.error(record, [NOT_A_CONVERSATION]);
      const { data: item, problems } = parseItem(input, record, type);
      if (problems) await terminal.report(problems);
      else if (item.type === "log/LogEntry") collector.addEntry(item.data);
      else if (item.type === "chat/Message") collector.addMessage(item.data);
      else for (const message of item.data.messages) collector.addMessage(message);
      if (item) counted++;
    }
  });
  // Totals of zero would look like a result.
  if (terminal.status !== 0 && counted === 0) return;

  const totals = collector.toStats();
  await terminal.write(
    options.json ? `${toJson(totals)}\n` : formatStats(totals, colorsFor(terminal)),
  );
  if (terminal.status !== 0) terminal.note("the totals leave out what could not be read");
  if (options.json) return;
  const { estimated, unpriced } = totals.total;
  if (estimated > 0) {
    terminal.note(
      `~ is an estimate: ${count(estimated, "request")} priced from @pydantic/genai-prices`,
    );
  }
  if (unpriced > 0) {
    const advice = options.models ? `in ${options.models}` : "(give prices with --models)";
    terminal.note(`no price for ${count(unpriced, "request")} ${advice}`);
  }
}

async function readModels(file: string, terminal: Terminal): Promise<Model[]> {
  const input = await openInput(file, terminal);
  const models: Model[] = [];
  for await (const record of input.records()) models.push(input.parse(record, ModelSchema));
  return models;
}
