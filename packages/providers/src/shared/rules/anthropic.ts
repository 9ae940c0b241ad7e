import { asObject } from "@turnwire/validators/internal";
import { mediaTypeOf, PDF } from "../files.js";
import { asList } from "../json.js";
import { textPart } from "../prepared-parts.js";
import {
  asksClaudeToThink,
  claudeVersion,
  claudeVersions,
  DEFAULT_MAX_TOKENS,
  MIN_BUDGET,
} from "../settings/claude.js";
import { budgetFor } from "../settings/reasoning.js";
import { filler } from "../write/arrange.js";
import { hasLongLifetime, markedIn, markPath } from "../write/cache-marks.js";
import { NO_MESSAGE, NO_OUTPUT, type Turn } from "../write/turns.js";
import { claudeSchemaRules } from "./claude-schemas.js";
import { isDocumentOrVideo, marksBefore, replyAfterResults } from "./layout.js";
import {
  currentReplies,
  type Draft,
  dropSettings,
  inChat,
  isForced,
  type Lose,
  type Maker,
  onBedrock,
  type Rule,
  reasonAtLeast,
  tokenLimit,
} from "./rule.js";
import { apiError, LITELLM_MODELS, PI_AI, PYDANTIC_AI } from "./sources.js";

/** What Claude Code asks for. Bedrock counts all of it against the quota while a request runs. */
const STREAMED_MAX_TOKENS = 32_000;

export const ANTHROPIC: Maker = {
  name: "Anthropic: Claude",
  matches: ({ model, format }) => model.includes("claude") || format === "anthropic",
  rules: () => [
    tokenLimit("Claude 3", 4096, LITELLM_MODELS, claudeVersions(3, 3)),
    tokenLimit("Claude 3.5", 8192, LITELLM_MODELS, claudeVersions(3.5, 3.5)),
    limitWithBudget(
      "Claude Opus 4 and 4.1",
      32_000,
      LITELLM_MODELS,
      (route) => claudeVersions(4, 4.1)(route) && route.model.includes("opus"),
    ),
    limitWithBudget("Claude from 4 to 4.5", 64_000, LITELLM_MODELS, claudeVersions(4, 4.5)),
    limitWithBudget(
      "Claude from 4.6 to 5.6",
      128_000,
      `${PI_AI}, \`anthropic.json\``,
      claudeVersions(4.6, 5.6),
    ),
    {
      rule: `Claude needs a token limit, and the default of ${DEFAULT_MAX_TOKENS} cuts off a client that names none`,
      remedy: `from 4.5 on, a translated request for a stream gets ${STREAMED_MAX_TOKENS}, or ${DEFAULT_MAX_TOKENS} above its budget for thinking if that is more`,
      source: `SDK, \`calculateNonstreamingTimeout\`; ${PYDANTIC_AI}, \`profiles/anthropic.py\``,
      when: (route) => !inChat(route) && claudeVersions(4.5)(route),
      mendSettings({ options, client }) {
        if (!client?.isStreamed) return;
        const aboveBudget = (options.reasoningBudget ?? 0) + DEFAULT_MAX_TOKENS;
        options.maxTokens ??= Math.max(STREAMED_MAX_TOKENS, aboveBudget);
      },
    },
    {
      rule: "Claude Fable and Mythos from 5.1 on, and Opus and Sonnet from 5.5 on, cannot be forced to call a tool",
      remedy: "the tool choice is left out",
      source: `${PYDANTIC_AI}, \`profiles/anthropic.py\``,
      when: ({ model }) => /(fable|mythos)-5[-.][1-9]\b|(opus|sonnet)-5[-.][5-9]\b/.test(model),
      mendSettings(draft, lose) {
        if (isForced(draft.options)) dropSettings(draft, lose, "toolChoice");
      },
    },
    {
      rule: "Claude cannot think within a budget while it is forced to call a tool",
      remedy: "thinking is turned off",
      source: apiError("langchain-ai/langchain/pull/35544"),
      when: claudeVersions(3.7, 4.6),
      mendSettings(draft, lose) {
        if (isForced(draft.options)) stopBudgetedThinking(draft, lose);
      },
    },
    {
      rule: "Claude cannot think within a budget in a tool loop that does not open with its signed thinking",
      remedy: "thinking is turned off until the user speaks again",
      source: 'API error: "a final `assistant` message must start with a thinking block"',
      when: claudeVersions(3.7, 4.6),
      mendSettings(draft, lose) {
        const [first] = currentReplies(draft.turns);
        if (first && !first.parts.some(({ type }) => type === "thinking"))
          stopBudgetedThinking(draft, lose);
      },
    },
    {
      rule: `Claude cannot think within a budget if its token limit is ${MIN_BUDGET} or less`,
      remedy: "thinking is turned off",
      source: "SDK, `ThinkingConfigEnabled`",
      when: claudeVersions(3.7, 4.5),
      mendSettings(draft, lose) {
        if ((draft.options.maxTokens ?? Infinity) <= MIN_BUDGET) stopBudgetedThinking(draft, lose);
      },
    },
    {
      rule: "Claude before 3.7 cannot think",
      remedy: "the settings for it are left out",
      source:
        "[Extended thinking](https://platform.claude.com/docs/en/build-with-claude/extended-thinking)",
      when: claudeVersions(1, 3.6),
      mendSettings: stopBudgetedThinking,
    },
    {
      rule: `on Bedrock, Claude's token limit may default to ${DEFAULT_MAX_TOKENS}, and must be above its budget for thinking`,
      remedy: "a limit that much above the budget is added",
      source: "[A report](https://github.com/redpanda-data/ai-sdk-go/pull/188)",
      when: (route) => onBedrock(route) && claudeVersions(3.7, 4.6)(route),
      mendSettings(draft) {
        const { options } = draft;
        if (!thinksWithinBudget(draft)) return;
        const budget = options.reasoningBudget ?? budgetFor(options.reasoning ?? "high", options);
        if (budget >= DEFAULT_MAX_TOKENS) options.maxTokens ??= budget + DEFAULT_MAX_TOKENS;
      },
    },
    {
      rule: "Claude 4.6 has no effort `xhigh`",
      remedy: "`high` is sent",
      source: `${PI_AI}, \`supportsNativeXhighEffort\``,
      when: claudeVersions(4.6, 4.6),
      limits: { efforts: ["low", "medium", "high", "max"] },
    },
    {
      rule: "Claude Fable and Mythos, and Opus and Sonnet from 5.5 on, refuse disabled thinking",
      remedy: "the lowest effort is sent",
      source: `${PYDANTIC_AI}, \`profiles/anthropic.py\``,
      when: ({ model }) => /claude-(fable|mythos|(opus|sonnet)-5[-.][5-9]\b)/.test(model),
      mendSettings: reasonAtLeast,
    },
    {
      rule: "Claude refuses sampling settings while it thinks, and from 4.7 on always",
      remedy: "they are left out",
      source: `${apiError("UKGovernmentBEIS/inspect_ai/pull/3722")}; ${PI_AI}`,
      when: claudeVersions(3.7),
      mendSettings(draft, lose) {
        const { options, kept, model } = draft;
        const isAlways = claudeVersion(model) > 4.6;
        if (!isAlways && !asksClaudeToThink(options, kept)) return;
        // The API still takes values that change next to nothing.
        if (options.temperature !== 1) dropSettings(draft, lose, "temperature");
        if ((options.topP ?? 1) < (isAlways ? 0.99 : 0.95)) dropSettings(draft, lose, "topP");
        dropSettings(draft, lose, "topK");
      },
    },
    {
      rule: "Claude from 4.1 on refuses `temperature` beside `topP`",
      remedy: "`topP` is left out, or else a `temperature` of 1",
      source: apiError("BerriAI/litellm/issues/15097"),
      when: claudeVersions(4.1),
      mendSettings(draft, lose) {
        const { temperature, topP } = draft.options;
        if (temperature === undefined || topP === undefined) return;
        dropSettings(draft, lose, temperature === 1 ? "temperature" : "topP");
      },
    },
    {
      rule: "Claude's highest `temperature` is 1",
      remedy: "that is sent",
      source: apiError("UKGovernmentBEIS/inspect_ai/pull/3722"),
      mendSettings({ options }, lose) {
        if ((options.temperature ?? 0) <= 1) return;
        lose("rewritten", ["options", "temperature"]);
        options.temperature = 1;
      },
    },
    {
      rule: "Claude refuses a stop sequence of white space alone",
      remedy: "it is left out",
      source: 'API error: "each stop sequence must contain non-whitespace"',
      when: claudeVersions(1),
      mendSettings({ options }, lose) {
        if (!options.stop) return;
        for (const [index, text] of options.stop.entries())
          if (!text.trim()) lose("dropped_setting", ["options", "stop", index]);
        options.stop = options.stop.filter((text) => text.trim());
      },
    },
    {
      rule: "Claude refuses a context edit that clears thinking, unless it thinks",
      remedy: "that edit is left out",
      source: apiError("anthropics/claude-code/issues/11971"),
      when: claudeVersions(1, 4.9),
      mendSettings({ options, kept, format }, lose) {
        const management = asObject(kept.context_management);
        const edits = asList(management.edits);
        const at = edits.findIndex((edit) => /^clear_thinking/.test(String(asObject(edit).type)));
        if (at < 0 || asksClaudeToThink(options, kept)) return;
        lose("dropped_setting", [
          "options",
          "providerData",
          format,
          "context_management",
          "edits",
          at,
        ]);
        kept.context_management = { ...management, edits: edits.toSpliced(at, 1) };
      },
    },
    ...claudeSchemaRules(),
    {
      rule: "Claude refuses blank text, and thinking without its signature",
      remedy: "they are left out, even from a request that was read so",
      source: `${apiError("home-assistant/core/issues/175637")}; SDK, \`ThinkingBlockParam\``,
      when: ({ format, provider = "anthropic", model }) =>
        format === "anthropic" && (provider === "anthropic" || model.includes("claude")),
      limits: { refusesBlanks: true },
    },
    {
      rule: "on Bedrock too, Claude takes thinking only with its signature",
      remedy: "other thinking is left out",
      source: PI_AI,
      when: onBedrock,
      limits: {
        replayable: (parts) =>
          parts.map((part) => part.type !== "thinking" || Boolean(part.thinkingSignature)),
      },
    },
    {
      rule: "Claude takes only text in an error result",
      remedy: "its files follow the results",
      source: PI_AI,
      limits: { errorsAreText: true },
    },
    {
      rule: "Claude refuses a reply that ends with thinking",
      remedy: `\`${NO_OUTPUT}\` is added after it`,
      source: apiError("tailcallhq/forgecode/issues/2107"),
      mendTurns({ turns }, lose) {
        for (const { role, verbatim, parts, path } of turns) {
          if (role !== "assistant" || verbatim || parts.at(-1)?.type !== "thinking") continue;
          lose("repaired", path);
          parts.push(textPart(NO_OUTPUT, path));
        }
      },
    },
    {
      rule: "Claude refuses thinking that does not open its turn",
      remedy: "a user message is added between two replies",
      source: apiError("strands-agents/harness-sdk/pull/1848"),
      mendTurns(draft, lose) {
        const { turns } = draft;
        const buried = new Set(
          turns.filter((turn, index) => buriesThinking(turns[index - 1], turn)),
        );
        for (const { path } of buried) lose("repaired", path);
        if (buried.size > 0)
          draft.turns = turns.flatMap((turn) => (buried.has(turn) ? [filler(), turn] : turn));
      },
    },
    {
      rule: "Claude from 4.6 on does not continue a last reply, unless it was paused",
      remedy: `a translated request gains the user message \`${NO_MESSAGE}\``,
      source: apiError("Kilo-Org/kilocode/issues/8260"),
      when: claudeVersions(4.6),
      mendTurns({ turns, client }, lose) {
        const last = turns.at(-1);
        if (!client || last?.role !== "assistant") return;
        if (last.parts.some(({ type }) => type === "provider")) return;
        lose("repaired", last.path);
        turns.push(filler());
      },
    },
    {
      rule: "Claude refuses a last reply that ends in white space",
      remedy: "it is trimmed",
      source: apiError("tailcallhq/forgecode/issues/1872"),
      mendTurns({ turns }, lose) {
        const turn = turns.at(-1);
        if (turn?.role !== "assistant" || turn.verbatim) return;
        for (let last = turn.parts.at(-1); last?.type === "text"; last = turn.parts.at(-1)) {
          if (last.text !== last.text.trimEnd()) lose("repaired", last.path);
          last.text = last.text.trimEnd();
          if (last.text) return;
          turn.parts.pop();
        }
      },
    },
    {
      rule: "Claude takes one cache mark on a result",
      remedy: "the marks on its parts become the result's",
      source: 'API error: "cache_control may not be specified within `tool_result.content`"',
      mendTurns({ turns }, lose) {
        for (const turn of turns) {
          if (turn.role !== "toolResult") continue;
          const marked = turn.parts.filter(({ cacheControl }) => cacheControl);
          if (marked.length < (turn.cacheControl ? 1 : 2)) continue;
          for (const part of marked) {
            lose("rewritten", markPath(part));
            turn.cacheControl ??= part.cacheControl;
            part.cacheControl = undefined;
          }
        }
      },
    },
    {
      rule: "on Bedrock, Claude before 4.5 takes no long cache mark",
      remedy: "it is made short",
      source: `${PYDANTIC_AI}, \`_bedrock_model_names.py\``,
      when: (route) => onBedrock(route) && claudeVersions(1, 4.4)(route),
      mendTurns(draft, lose) {
        for (const marked of markedIn(draft).filter(hasLongLifetime)) {
          lose("rewritten", markPath(marked));
          marked.cacheControl = { ...marked.cacheControl, ttl: undefined };
        }
      },
    },
    {
      rule: "Claude refuses a long cache mark after a short one",
      remedy: "the later mark is made short",
      source: `API error: "a ttl='1h' cache_control block must not come after a ttl='5m'"`,
      mendTurns(draft, lose) {
        let followsShort = false;
        for (const marked of markedIn(draft)) {
          if (!hasLongLifetime(marked)) followsShort = true;
          else if (followsShort) {
            lose("rewritten", markPath(marked));
            marked.cacheControl = { ...marked.cacheControl, ttl: undefined };
          }
        }
      },
    },
    {
      rule: "on Bedrock, Claude may refuse a document or a video in the turn of a result",
      remedy: "a reply is added between them",
      source: `${PYDANTIC_AI}, \`providers/bedrock.py\``,
      when: onBedrock,
      mendTurns: replyAfterResults(isDocumentOrVideo),
    },
    {
      rule: "on Bedrock, Claude refuses a cache mark right after a document other than a PDF",
      remedy: "the mark goes before it",
      source: apiError("strands-agents/harness-sdk/issues/1966"),
      when: onBedrock,
      mendTurns: marksBefore(
        (part) => part.type === "file" && isDocumentOrVideo(part) && mediaTypeOf(part) !== PDF,
      ),
    },
  ],
};

/** As `tokenLimit`. A budget for thinking counts toward the limit, and must leave room for the answer. */
function limitWithBudget(models: string, most: number, source: string, when: Rule["when"]): Rule {
  const limit = tokenLimit(models, most, source, when);
  return {
    ...limit,
    remedy: `${limit.remedy}, and a budget for thinking that fits in it`,
    mendSettings(draft, lose) {
      const { options, client } = draft;
      const { maxTokens = Infinity, reasoningBudget = 0 } = options;
      limit.mendSettings?.(draft, lose);
      if (!client || maxTokens <= most || reasoningBudget <= most - DEFAULT_MAX_TOKENS) return;
      lose("rewritten", ["options", "reasoningBudget"]);
      options.reasoningBudget = most - DEFAULT_MAX_TOKENS;
    },
  };
}

/** Claude 4.6 takes a level as adaptive thinking, which has none of a budget's limits. */
function thinksWithinBudget({ options, kept, model }: Draft): boolean {
  const isAdaptive = claudeVersion(model) >= 4.6 && options.reasoningBudget === undefined;
  return !isAdaptive && asksClaudeToThink(options, kept);
}

function stopBudgetedThinking(draft: Draft, lose: Lose): void {
  if (thinksWithinBudget(draft)) dropSettings(draft, lose, "reasoning", "reasoningBudget");
}

function buriesThinking(before: Turn | undefined, turn: Turn): boolean {
  if (turn.verbatim || turn.parts[0]?.type !== "thinking" || before?.role !== "assistant")
    return false;
  // A turn that was paused during a server-side tool goes on in the next reply.
  return !before.parts.some(({ type }) => type === "provider" || type === "toolCall");
}
