import type { LossCode } from "@turnwire/core";
import type { RequestOptions } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import type { FormatName } from "../format.js";
import type { FormatData } from "../provider-data.js";
import type { Option } from "../settings/setting.js";
import type { Endpoint, RequestRules } from "../write/rules.js";
import type { DeclaredTool } from "../write/tools.js";
import type { MessageTurn, Turn } from "../write/turns.js";

/** A model, who serves it, and in which format. */
export interface Route extends Endpoint {
  format: FormatName;
}

/** Who wrote a request that is being translated. It may have been meant for another model. */
export interface Client {
  format: FormatName;
  isStreamed: boolean;
}

/** A request that is about to be written. Rules change it in place. */
export interface Draft extends Route {
  rules: RequestRules;
  client?: Client | undefined;
  options: RequestOptions;
  /** The options' `providerData` that goes to this target. */
  kept: FormatData;
  tools: DeclaredTool[];
  system: MessageTurn[];
  turns: Turn[];
}

/** Reports a change. The rule's own words are the reason. */
export type Lose = (code: LossCode, path: Path) => void;

/** Something that a provider refuses, and what is sent instead. */
export interface Rule {
  rule: string;
  remedy: string;
  /** Markdown, for `docs/reference/provider-rules.md`. */
  source: string;
  /** Narrows the rule to some of its maker's models, hosts or formats. */
  when?(route: Route): boolean;
  /** What the planner has to know. */
  limits?: Partial<RequestRules>;
  mendSettings?(draft: Draft, lose: Lose): void;
  mendTurns?(draft: Draft, lose: Lose): void;
}

/** One change that a rule makes, with the reason that its losses give. */
export interface Step {
  mend(draft: Draft, lose: Lose): void;
  reason: string;
}

/** The maker of a family of models, or of an API whose rules hold for all its models. */
export interface Maker {
  name: string;
  matches(route: Route): boolean;
  /** A function, so that a bundle which writes no request leaves the rows out. */
  rules(): Rule[];
}

export const onBedrock = ({ format }: Route): boolean => format === "bedrock";
export const inChat = ({ format }: Route): boolean => format === "openai-chat";

/** Removes the settings that are given, and reports each. */
export function dropSettings({ options }: Draft, lose: Lose, ...names: Option[]): void {
  for (const name of names) {
    if (options[name] === undefined) continue;
    lose("dropped_setting", ["options", name]);
    delete options[name];
  }
}

/** The caller of `toRequest` chose its limit for the model, and a gateway's client did not. */
export function tokenLimit(models: string, most: number, source: string, when: Rule["when"]): Rule {
  return {
    rule: `the highest token limit of ${models} is ${most}`,
    remedy: "a translated request gets no more",
    source,
    when,
    mendSettings({ options, client }, lose) {
      if (!client || (options.maxTokens ?? 0) <= most) return;
      lose("rewritten", ["options", "maxTokens"]);
      options.maxTokens = most;
    },
  };
}

export function stopLimit(api: string, most: number): Omit<Rule, "source"> {
  return {
    rule: `${api} takes up to ${most} stop sequences`,
    remedy: "the others are left out",
    mendSettings({ options }, lose) {
      const { stop = [] } = options;
      if (stop.length <= most) return;
      lose("dropped_setting", ["options", "stop"]);
      options.stop = stop.slice(0, most);
    },
  };
}

export function isForced({ toolChoice }: RequestOptions): boolean {
  return toolChoice === "required" || typeof toolChoice === "object";
}

export function asksForReasoning({ reasoning, reasoningBudget }: RequestOptions): boolean {
  return reasoningBudget === undefined ? reasoning !== undefined : reasoningBudget > 0;
}

/** For a model that cannot reason. Asking for none is no loss. */
export function dropReasoning(draft: Draft, lose: Lose): void {
  if (draft.options.reasoningBudget === 0) delete draft.options.reasoningBudget;
  dropSettings(draft, lose, "reasoning", "reasoningBudget", "reasoningSummary");
}

/** For a model that cannot stop reasoning: asks for as little as it takes. */
export function reasonAtLeast({ options, rules }: Draft, lose: Lose): void {
  if (options.reasoningBudget !== 0) return;
  lose("rewritten", ["options", "reasoningBudget"]);
  delete options.reasoningBudget;
  options.reasoning ??= rules.efforts?.[0] ?? "low";
}

/** The replies since the user last spoke. What follows a result belongs to that result. */
export function currentReplies(turns: readonly Turn[]): Turn[] {
  let start = turns.length;
  let followsResult = false;
  for (const [index, { role }] of turns.entries()) {
    if (role === "assistant" && start === turns.length) start = index;
    if (role === "user" && !followsResult) start = turns.length;
    if (role === "assistant" || role === "toolResult") followsResult = role === "toolResult";
  }
  return turns.slice(start).filter(({ role }) => role === "assistant");
}
