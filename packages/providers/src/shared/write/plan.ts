import type { LintCode, Loss } from "@turnwire/core";
import { repairParsed } from "@turnwire/core/internal/conversations/repair-parsed";
import { describeRepair } from "@turnwire/core/internal/conversations/rules";
import { createLoss } from "@turnwire/core/internal/loss";
import type { Context, RequestOptions } from "@turnwire/types/chat";
import { setOwn } from "@turnwire/validators/internal/json";
import type { RequestFormat } from "../format.js";
import type { JsonObject } from "../json.js";
import type { AnyContext, ToolNames, ToRequestOptions, WrittenRequest } from "../options.js";
import { type Call, type Report, takeExtra } from "../outgoing.js";
import { type Extra, extraOf } from "../provider-data.js";
import { takeSettingsExtra, writeSettings } from "../settings/write-settings.js";
import { arrange, callsIn, filler, renameCalls } from "./arrange.js";
import { placeCacheMarks } from "./cache-marks.js";
import { checkContext, checkOptions } from "./check-input.js";
import { isVerbatim, type Target, toTurn } from "./filter.js";
import { takeInstructions } from "./instructions.js";
import { legalNames, type Names } from "./names.js";
import { withPaths } from "./paths.js";
import {
  type DeclaredTool,
  declareTool,
  type LocatedTool,
  reportRenames,
  withCurrentTools,
} from "./tools.js";
import type { MessageTurn, Turn } from "./turns.js";

/** A conversation that meets a target's rules. All that is left is to spell it in the format. */
export interface Plan extends Omit<Target, "format" | "rules"> {
  /** The provider as the caller gave it. */
  givenProvider: string | undefined;
  system: MessageTurn[];
  turns: Turn[];
  tools: DeclaredTool[];
  /** The format's keys for the settings, with the options' `providerData` and its hints. */
  settings: Extra;
  /** The context's own `providerData`. */
  extra: Extra;
}

/** Every format's `toRequest`. */
export function writeRequest<Body = JsonObject>(
  format: RequestFormat,
  input: AnyContext,
  given: ToRequestOptions,
): WrittenRequest<Body> {
  const losses: Loss[] = [];
  const report: Report = (code, path, reason) => losses.push(createLoss(code, path, reason));
  const options = checkOptions(given);
  const { model, repair: repairs = true } = options;
  const rules = format.requestRules({ model, provider: options.provider });
  const provider = options.provider ?? format.provider;
  const target: Target = { format, rules, model, provider, repairs, report };
  const kept = takeSettingsExtra(options, target);
  const isContinued = rules.continuesStored?.(kept) ?? false;

  const current = withCurrentTools(checkContext(input), report);
  const context = repairs ? repaired(current, isContinued, target) : current;
  const extra = takeExtra(context, [], format.name, true, report);
  const tools = (context.tools as LocatedTool[]).map((tool) => declareTool(tool, target));
  const filtered = context.messages.map((message, index) =>
    toTurn(message, context === current ? index : undefined, target),
  );
  const calls = callsIn(filtered);
  const names = renameTools(tools, calls, target);
  renameCalls(filtered, calls, names, target);
  const { system, turns: rest } = takeInstructions(context, filtered, target);
  const turns = arrange(rest, target);

  const first = turns.find(({ role }) => role !== "system");
  const lacksUser = first
    ? rules.startsWithUser && first.role === "assistant" && !first.verbatim
    : !isVerbatim(extra, target);
  if (lacksUser && !isContinued) {
    turns.splice(first ? turns.indexOf(first) : turns.length, 0, filler());
    report("repaired", ["messages"], "a first user message is needed, so one is added");
  }
  const { settings, unwritten } = writeSettings(
    withSentChoice(options, names),
    kept,
    tools.length > 0,
    target,
  );
  placeCacheMarks(
    tools,
    system,
    turns,
    options.cacheRetention === "none" ? "none" : unwritten.cacheRetention,
    target,
  );

  const value = format.writeRequest({
    provider,
    model,
    repairs,
    report,
    givenProvider: options.provider,
    system,
    turns,
    tools,
    settings,
    extra,
  });
  const toolNames: ToolNames = {};
  for (const [original, sent] of names) setOwn(toolNames, sent, original);
  return { value: value as Body, losses, toolNames };
}

/** The context itself if it needs no repair. */
function repaired(context: Context, isContinued: boolean, target: Target): Context {
  const { format, rules, report } = target;
  // Empty messages are removed later, once it is known which the filter leaves empty.
  const ignore: LintCode[] = ["empty_message"];
  const kept = context.messages.filter(
    (message) => message.providerData && isVerbatim(extraOf(message, format.name), target),
  );
  if (isContinued) ignore.push("orphan_tool_result");
  if (rules.takesLateResults && kept.some(({ role }) => role === "toolResult"))
    ignore.push("misplaced_tool_result");
  if (kept.some((message) => extraOf(message, format.name)["~repeatsIds"]))
    ignore.push("duplicate_tool_call_id");
  // Paths cost more than a second pass does in the few conversations that need them.
  if (repairParsed(context, ignore).value === context) return context;
  const { value, violations } = repairParsed(withPaths(context), ignore);
  for (const each of violations) report("repaired", each.path, describeRepair(each));
  return value;
}

/** Gives the declared tools legal names in place. Returns the name that is sent for each original. */
function renameTools(
  tools: DeclaredTool[],
  calls: Call[],
  { rules, repairs, report }: Target,
): Names {
  const names = legalNames(
    repairs ? [...tools, ...calls].map(({ name }) => name) : [],
    rules.toolNames,
  );
  if (names.size === 0) return names;
  reportRenames(names, tools, report);
  for (const tool of tools) tool.name = names.get(tool.name) ?? tool.name;
  return names;
}

function withSentChoice(options: RequestOptions, names: Names): RequestOptions {
  const { toolChoice } = options;
  if (typeof toolChoice !== "object") return options;
  return { ...options, toolChoice: { name: names.get(toolChoice.name) ?? toolChoice.name } };
}
