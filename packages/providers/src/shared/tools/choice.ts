import { describeValue } from "@turnwire/validators/internal";
import { asList } from "../json.js";
import type { Draft } from "../rules/rule.js";
import { canWrite } from "../settings/write-settings.js";
import type { Target } from "../write/filter.js";
import { hasServerTools, toolLabel } from "./server-tools.js";

/** Makes the tool choice and the allow-list name the tools as they are sent. */
export function resolveChoice(draft: Draft, target: Target): void {
  const { options } = draft;
  const { toolChoice, allowedTools } = options;
  // Either says all that an allow-list could.
  if (toolChoice === "none" || typeof toolChoice === "object") delete options.allowedTools;
  else if (allowedTools) allowOnly(new Set(allowedTools), draft, target);
  if (typeof toolChoice === "object") chooseTool(toolChoice.name, draft, target);
}

function chooseTool(
  name: string,
  { options, tools, kept, format }: Draft,
  { repairs, report }: Target,
): void {
  const matching = tools.filter(({ givenName }) => givenName === name);
  const chosen = matching.find((tool) => tool.name === name) ?? matching[0];
  if (chosen) options.toolChoice = { name: chosen.name };
  else if (name === "web_search" && kept["~addedSearch"] && format !== "anthropic") {
    // Only Anthropic chooses its search by name.
    if (tools.length === 0) options.toolChoice = "required";
    else {
      report("dropped_setting", ["options", "toolChoice"], "the target's search cannot be chosen");
      delete options.toolChoice;
    }
    return;
  }
  // Responses also finds tools in its input, and in what it has stored.
  const mayBeKnown = (format === "openai-responses" || hasServerTools(kept)) && !kept["~lostTools"];
  if (
    chosen ||
    !repairs ||
    mayBeKnown ||
    (format === "anthropic" && asList(kept.tools).some((tool) => toolLabel(tool) === name))
  )
    return;
  report(
    "dropped_setting",
    ["options", "toolChoice"],
    `the chosen tool ${describeValue(name)} is not among those that are sent`,
  );
  delete options.toolChoice;
}

/** A target without allow-lists is not told of the other tools. */
function allowOnly(names: Set<string>, draft: Draft, target: Target): void {
  const allowed = draft.tools.filter(({ givenName }) => names.has(givenName));
  if (
    (allowed.length > 0 || draft.kept["~otherAllowed"]) &&
    canWrite("allowedTools", draft, target)
  ) {
    const sent = new Map(allowed.map(({ givenName, name }) => [givenName, name]));
    draft.options.allowedTools = [...names].flatMap((name) => sent.get(name) ?? []);
    return;
  }
  if (allowed.length < draft.tools.length)
    target.report("rewritten", ["options", "allowedTools"], "only the allowed tools are declared");
  draft.tools = allowed;
  delete draft.options.allowedTools;
}
