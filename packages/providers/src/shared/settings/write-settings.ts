import { dataKeys } from "@turnwire/core/internal/messages/hints";
import type { RequestOptions } from "@turnwire/types/chat";
import { describeValue } from "@turnwire/validators/internal/describe";
import { asObject } from "@turnwire/validators/internal/json";
import { isEmpty, type JsonObject, merge, nest } from "../json.js";
import type { ToRequestOptions } from "../options.js";
import { type Extra, hintsOf, withExtra } from "../provider-data.js";
import { checkDepth } from "../write/check-input.js";
import type { Target } from "../write/filter.js";
import { findRow, type Option } from "./setting.js";

/** These are for the HTTP client or for the planner, and never reach a body. */
const NOT_SENT: readonly string[] = [
  "apiKey",
  "headers",
  "maxRetryDelayMs",
  "model",
  "repair",
  "provider",
  "providerData",
  "thinkingBudgets",
  "signal",
  "onPayload",
] satisfies (keyof ToRequestOptions | "signal" | "onPayload")[];

/** The options' `providerData` that goes to this target. All other keys are reported. */
export function takeSettingsExtra(
  { providerData = {} }: RequestOptions,
  { format, provider, report }: Target,
): Extra {
  if (!isEmpty(providerData)) checkDepth({ providerData });
  let kept: Extra = {};
  for (const name of Object.keys(providerData)) {
    const extra = asObject(providerData[name]);
    if (name === format.name && (extra["~provider"] ?? provider) === provider) {
      kept = merge(kept, extra);
      continue;
    }
    for (const key of dataKeys(extra)) {
      if (name === format.name && format.commonKeys?.includes(key)) kept[key] = extra[key];
      else {
        const owner = describeValue(extra["~provider"] ?? name);
        report(
          "dropped_setting",
          ["options", "providerData", name, key],
          `it goes only to ${owner}, in its own format`,
        );
        if (key === "tools" || key === "toolConfig") kept["~lostTools"] = true;
      }
    }
  }
  return kept;
}

/** The body's keys for the settings. `unwritten` has those that are left to the planner. */
export function writeSettings(
  options: RequestOptions,
  kept: Extra,
  hasTools: boolean,
  target: Target,
): { settings: Extra; unwritten: RequestOptions } {
  const { format, rules, model, report } = target;
  const scope = { model, provider: options.provider, options, hints: kept };
  const spellings = asObject(kept["~spellings"]);
  const unwritten: RequestOptions = {};
  let settings: JsonObject = {};
  for (const option of Object.keys(options) as Option[]) {
    if (NOT_SENT.includes(option) || options[option] === null) continue;
    const path = ["options", option];
    const needsTools = option === "toolChoice" || option === "parallelToolCalls";
    if (needsTools && !hasTools && kept["~lostTools"]) {
      report("dropped_setting", path, "none of the request's tools is sent");
      continue;
    }
    const hasRows = format.settings.some((row) => row.option === option);
    if (hasRows) checkDepth(nest([option], options[option]));
    const found = findRow(format.settings, option, scope, spellings[option]);
    if (found) {
      const difference = found.row.differs?.(options[option], scope);
      if (difference) report("rewritten", path, difference);
      settings = isEmpty(settings) ? found.written : withExtra(settings, found.written);
    } else if (option === "cacheRetention" && rules.cacheStyle?.needsMarks) {
      unwritten.cacheRetention = options.cacheRetention;
    } else {
      const why = hasRows
        ? " for this model, or not with this value"
        : "; a format's own keys go in providerData";
      report("dropped_setting", path, `${format.title} has no such setting${why}`);
    }
  }
  return { settings: Object.assign(withExtra(settings, kept), hintsOf(kept)), unwritten };
}
