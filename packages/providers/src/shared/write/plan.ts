import type { LintCode, Loss } from "@turnwire/core";
import { createLoss, describeRepair, repairParsed } from "@turnwire/core/internal";
import type { Context } from "@turnwire/types/chat";
import type { RequestFormat } from "../format.js";
import type { JsonObject } from "../json.js";
import type { AnyContext, ToRequestOptions, WrittenRequest } from "../options.js";
import { type Report, takeFormatData } from "../prepared-parts.js";
import { type FormatData, formatDataOf } from "../provider-data.js";
import { mendSettings, mendTurns, rulesFor } from "../rules/makers.js";
import type { Client, Draft } from "../rules/rule.js";
import { takeSettingsData } from "../settings/foreign-keys.js";
import { writeSettings } from "../settings/write-settings.js";
import { unwrapSignatures } from "../signatures/unwrap.js";
import { resolveChoice } from "../tools/choice.js";
import { qualifiedName, renameTools } from "../tools/names.js";
import { arrange, callsIn, filler, renameCalls } from "./arrange.js";
import { applyRetention, writeCacheMarks } from "./cache-marks.js";
import { checkContext, checkOptions } from "./check-input.js";
import { isVerbatim, type Target, toTurn } from "./filter.js";
import { takeInstructions } from "./instructions.js";
import { withPaths } from "./paths.js";
import { type DeclaredTool, declareTool, type LocatedTool, withCurrentTools } from "./tools.js";
import type { MessageTurn, Turn } from "./turns.js";

/** A conversation that meets a target's rules. All that is left is to spell it in the format. */
export interface Plan extends Omit<Target, "format" | "isTranslated" | "namespaced"> {
  /** The provider as the caller gave it. */
  givenProvider: string | undefined;
  system: MessageTurn[];
  turns: Turn[];
  tools: DeclaredTool[];
  /** The format's keys for the settings, with the options' `providerData` and its hints. */
  settings: FormatData;
  /** The context's own `providerData`. */
  formatData: FormatData;
}

/** Every format's `toRequest`. */
export function writeRequest<Body = JsonObject>(
  format: RequestFormat,
  input: AnyContext,
  given: ToRequestOptions,
  client?: Client,
): WrittenRequest<Body> {
  const losses: Loss[] = [];
  const report: Report = (code, path, reason) => losses.push(createLoss(code, path, reason));
  const options = checkOptions(given);
  const { model, repair: repairs = true } = options;
  const rules = rulesFor(format, options);
  const provider = options.provider ?? format.provider;
  const target: Target = {
    format,
    rules,
    model,
    provider,
    repairs,
    isTranslated: client !== undefined,
    report,
    namespaced: undefined,
  };
  const current = withCurrentTools(checkContext(input), report);
  const kept = takeSettingsData(options, current.tools.length > 0, target);
  const isContinued = rules.continuesStored?.(kept) ?? false;

  const unwrapped = unwrapSignatures(current, target);
  const context = repairs ? repaired(unwrapped, isContinued, target) : unwrapped;
  const formatData = takeFormatData(context, [], format.name, true, report);
  const tools = (context.tools as LocatedTool[]).map((tool) => declareTool(tool, target));
  if (tools.some(({ namespace }) => namespace))
    target.namespaced = new Set(tools.map(qualifiedName));
  const filtered = context.messages.map((message, index) =>
    toTurn(message, context === current ? index : undefined, target),
  );
  const calls = callsIn(filtered);
  const toolNames = renameTools(tools, calls, target);
  renameCalls(filtered, calls, target);
  const { system, turns: rest } = takeInstructions(context, filtered, target);
  const turns = arrange(rest, target);

  const first = turns.find(({ role }) => role !== "system");
  const lacksUser = first
    ? rules.startsWithUser && first.role === "assistant" && !first.verbatim
    : !isVerbatim(formatData, target);
  if (lacksUser && !isContinued) {
    turns.splice(first ? turns.indexOf(first) : turns.length, 0, filler());
    report("repaired", ["messages"], "a first user message is needed, so one is added");
  }
  const draft: Draft = {
    format: format.name,
    model,
    provider: options.provider,
    rules,
    client,
    options,
    kept,
    tools,
    system,
    turns,
  };
  const settings = meetRules(draft, target);
  const value = format.writeRequest({
    provider,
    model,
    rules,
    repairs,
    report,
    givenProvider: options.provider,
    system,
    turns: draft.turns,
    tools: draft.tools,
    settings,
    formatData,
  });
  return { value: value as Body, losses, toolNames };
}

/** Changes the draft to meet the model's rules. Returns the format's keys for its settings. */
function meetRules(draft: Draft, target: Target): FormatData {
  const { repairs, model, report } = target;
  resolveChoice(draft, target);
  if (repairs && draft.kept["~verbatim"] !== model) mendSettings(draft, report);
  const { settings, unwritten } = writeSettings(draft, target);
  const retention = draft.options.cacheRetention === "none" ? "none" : unwritten.cacheRetention;
  if (retention) applyRetention(draft, retention, target);
  if (repairs) mendTurns(draft, report);
  writeCacheMarks(draft, target);
  return settings;
}

/** The context itself if it needs no repair. */
function repaired(context: Context, isContinued: boolean, target: Target): Context {
  const { format, rules, report } = target;
  // Empty messages are removed later, once it is known which the filter leaves empty.
  const ignore: LintCode[] = ["empty_message"];
  const kept = context.messages.filter(
    (message) => message.providerData && isVerbatim(formatDataOf(message, format.name), target),
  );
  if (isContinued) ignore.push("orphan_tool_result");
  if (rules.takesLateResults && kept.some(({ role }) => role === "toolResult"))
    ignore.push("misplaced_tool_result");
  if (kept.some((message) => formatDataOf(message, format.name)["~repeatsIds"]))
    ignore.push("duplicate_tool_call_id");
  // Paths cost more than a second pass does in the few conversations that need them.
  if (repairParsed(context, ignore).value === context) return context;
  const { value, violations } = repairParsed(withPaths(context), ignore);
  for (const each of violations) report("repaired", each.path, describeRepair(each));
  return value;
}
