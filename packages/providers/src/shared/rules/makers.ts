import type { RequestFormat } from "../format.js";
import type { Report } from "../prepared-parts.js";
import { statesDefault } from "../settings/defaults.js";
import { nearestLevel } from "../settings/reasoning.js";
import type { Endpoint, RequestRules } from "../write/rules.js";
import { ANTHROPIC } from "./anthropic.js";
import { ANY_API, BEDROCK_API, OPENAI_API } from "./apis.js";
import { GOOGLE } from "./google.js";
import { OPENAI } from "./openai.js";
import { AMAZON, DEEPSEEK, META, MISTRAL, MOONSHOT, WRITER, ZAI } from "./other-makers.js";
import type { Draft, Lose, Maker, Route, Step } from "./rule.js";

/** Their rules are applied in this order. */
export const MAKERS: readonly Maker[] = [
  ANY_API,
  ANTHROPIC,
  GOOGLE,
  OPENAI,
  AMAZON,
  DEEPSEEK,
  META,
  MISTRAL,
  MOONSHOT,
  WRITER,
  ZAI,
  BEDROCK_API,
  OPENAI_API,
];

/** A model's name is the client's input, so the cache is bounded. */
const MAX_CACHED = 500;
const cache = new Map<
  string,
  { format: string; provider: string | undefined; rules: RequestRules }[]
>();
let cachedCount = 0;

/** The format's own rules, with those of the model and of the API that serves it. */
export function rulesFor(format: RequestFormat, { model, provider }: Endpoint): RequestRules {
  const cached = cache
    .get(model)
    ?.find((each) => each.format === format.name && each.provider === provider);
  if (cached) return cached.rules;
  const route = { format: format.name, model, provider };
  const rows = makersFor(route, format)
    .flatMap((maker) => maker.rules())
    .filter((row) => row.when?.(route) ?? true);
  const steps = (key: "mendSettings" | "mendTurns"): Step[] =>
    rows.flatMap(({ rule, remedy, [key]: mend }) =>
      mend ? { mend, reason: `${rule}, so ${remedy}` } : [],
    );
  const rules: RequestRules = {
    settingSteps: steps("mendSettings"),
    turnSteps: steps("mendTurns"),
    ...format.requestRules(route),
  };
  for (const { limits } of rows) Object.assign(rules, limits);
  if (++cachedCount % MAX_CACHED === 0) cache.clear();
  cache.set(model, [...(cache.get(model) ?? []), { format: format.name, provider, rules }]);
  return rules;
}

/** Anthropic and Google serve no other maker's models, so a name such as `gpt-5` tells nothing there. */
function makersFor(route: Route, format: RequestFormat): Maker[] {
  const own = { anthropic: ANTHROPIC, gemini: GOOGLE }[format.name as string];
  const isVendors = (route.provider ?? format.provider) === format.provider;
  return own && isVendors ? [ANY_API, own] : MAKERS.filter((maker) => maker.matches(route));
}

/** Leaving out a setting that only states its default is no loss. */
export function mendSettings(draft: Draft, report: Report): void {
  const { options, rules } = draft;
  runSteps(draft, rules.settingSteps, (code, path, reason) => {
    const isDefault =
      code === "dropped_setting" && path[0] === "options" && statesDefault(options, path[1]);
    if (!isDefault) report(code, path, reason);
  });
  const level =
    options.reasoning && rules.efforts && nearestLevel(options.reasoning, rules.efforts);
  if (!level || level === options.reasoning) return;
  report(
    "rewritten",
    ["options", "reasoning"],
    `the model's nearest level is "${level}", so that is sent`,
  );
  options.reasoning = level;
}

export function mendTurns(draft: Draft, report: Report): void {
  runSteps(draft, draft.rules.turnSteps, report);
}

function runSteps(draft: Draft, steps: readonly Step[] | undefined, report: Report): void {
  let reason = "";
  const lose: Lose = (code, path) => report(code, path, reason);
  for (const step of steps ?? []) {
    reason = step.reason;
    step.mend(draft, lose);
  }
}
