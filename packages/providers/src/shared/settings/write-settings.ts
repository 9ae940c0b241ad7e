import type { RequestOptions } from "@turnwire/types/chat";
import { checkDepth } from "@turnwire/validators/internal";
import { isEmpty, type JsonObject, nest } from "../json.js";
import type { ToRequestOptions } from "../options.js";
import { type FormatData, hintsOf, withKeptKeys } from "../provider-data.js";
import type { Draft } from "../rules/rule.js";
import type { Target } from "../write/filter.js";
import { statesDefault } from "./defaults.js";
import { findRow, type Option, type SettingScope } from "./setting.js";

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

/** Whether the format has a spelling of this setting that suits the target. */
export function canWrite(option: Option, draft: Draft, { format }: Target): boolean {
  return findRow(format.settings, option, scopeOf(draft)) !== undefined;
}

/** The body's keys for the settings. `unwritten` has those that are left to the planner. */
export function writeSettings(
  draft: Draft,
  target: Target,
): { settings: FormatData; unwritten: RequestOptions } {
  const { format, rules, report } = target;
  const { options, kept } = draft;
  const scope = scopeOf(draft);
  const unwritten: RequestOptions = {};
  let settings: JsonObject = {};
  for (const option of Object.keys(options) as Option[]) {
    if (NOT_SENT.includes(option) || options[option] == null) continue;
    const path = ["options", option];
    const hasRows = format.settings.some((row) => row.option === option);
    if (hasRows) checkDepth(nest([option], options[option]));
    const found = findRow(format.settings, option, scope);
    if (found) {
      const difference = found.row.differs?.(options[option], scope);
      if (difference) report("rewritten", path, difference);
      settings = isEmpty(settings) ? found.written : withKeptKeys(settings, found.written);
    } else if (option === "cacheRetention" && rules.cacheStyle?.needsMarks) {
      unwritten.cacheRetention = options.cacheRetention;
    } else if (option === "toolChoice" && options.toolChoice === "none") {
      report(
        "dropped_content",
        path,
        `${format.title} cannot keep this model from calling its tools`,
      );
    } else if (!statesDefault(options, option)) {
      const why = hasRows
        ? " for this model, or not with this value"
        : "; a format's own keys go in providerData";
      report("dropped_setting", path, `${format.title} has no such setting${why}`);
    }
  }
  return { settings: Object.assign(withKeptKeys(settings, kept), hintsOf(kept)), unwritten };
}

function scopeOf({ model, provider, options, kept, tools, rules }: Draft): SettingScope {
  return { model, provider, options, hints: kept, tools, efforts: rules.efforts };
}
