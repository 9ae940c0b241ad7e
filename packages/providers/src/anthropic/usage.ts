import type { ModelUsage, Usage } from "@turnwire/types/chat";
import { asObject } from "@turnwire/validators/internal";
import { asList, entry, type JsonObject, merge } from "../shared/json.js";
import { withKeptKeys } from "../shared/provider-data.js";
import type { Field } from "../shared/read/field.js";
import type { Reply } from "../shared/read/reply.js";
import { readServerToolCalls, toUsage, usageRest } from "../shared/read/usage.js";
import { writeServerToolCalls } from "../shared/respond/usage.js";

const COUNTS = [
  ["input", "input_tokens"],
  ["output", "output_tokens"],
  ["cacheRead", "cache_read_input_tokens"],
  ["cacheWrite", "cache_creation_input_tokens"],
] as const;

/** The API sends each of these keys, even with nothing to say. */
const NO_DETAILS = {
  cache_creation: null,
  inference_geo: null,
  output_tokens_details: null,
  server_tool_use: null,
  service_tier: null,
  speed: null,
};

type Counts = Omit<ModelUsage, "model">;

function readCounts(usage: Field, earlier: Partial<Counts> = {}): Counts {
  const counts = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  for (const [name, key] of COUNTS) counts[name] = usage.get(key).count(earlier[name] ?? 0);
  return counts;
}

/** A stream's last counts may be only some of them, so an absent count keeps its earlier value. */
export function readUsage(usage: Field, reply: Reply): void {
  const earlier = reply.usage;
  const lifetimes = usage.get("cache_creation");
  lifetimes.skip(["ephemeral_5m_input_tokens"]);
  const stated = Object.assign(readCounts(usage, earlier), {
    cacheWrite1h: lifetimes.get("ephemeral_1h_input_tokens").count(earlier.cacheWrite1h ?? 0),
    reasoning: usage
      .get("output_tokens_details")
      .get("thinking_tokens")
      .count(earlier.reasoning ?? 0),
    serviceTier: usage.get("service_tier").string(earlier.serviceTier ?? ""),
    serverToolCalls: merge(
      earlier.serverToolCalls ?? {},
      readServerToolCalls(usage.get("server_tool_use")),
    ),
  });
  const iterations = usage.get("iterations");
  reply.keep(usageRest("usage", usage));
  reply.usage = toUsage(
    Object.assign(stated, sumIterations(iterations.items(), stated.cacheWrite1h)),
  );
}

/** The top-level counts leave out compaction. An advisor and a model that declined have their own prices. */
function sumIterations(iterations: Field[], statedLongWrites: number): Partial<Usage> {
  if (iterations.length === 0) return {};
  const fallback = iterations.findLast((each) => each.get("type").value === "fallback_message");
  const servedBy = fallback?.get("model").string("");
  const own = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  const otherModels: ModelUsage[] = [];
  let longWrites = 0;
  for (const iteration of iterations) {
    const counts = readCounts(iteration);
    const model = iteration.get("model").string("");
    const isAdvisor = iteration.get("type").value === "advisor_message";
    if (isAdvisor || (model && servedBy && model !== servedBy))
      otherModels.push({ model, ...counts });
    else {
      for (const [name] of COUNTS) own[name] += counts[name];
      longWrites += iteration.get("cache_creation").get("ephemeral_1h_input_tokens").count(0);
    }
  }
  if (otherModels.length === iterations.length) return { otherModels };
  return { ...own, cacheWrite1h: Math.max(longWrites, statedLongWrites), otherModels };
}

/** `kept` is the rest of the usage, where the reply came from Anthropic. */
export function writeUsage(usage: Usage, kept: unknown): JsonObject {
  const { cacheWrite, cacheWrite1h, reasoning, serviceTier } = usage;
  const compactions = asList(asObject(kept).iterations)
    .map(asObject)
    .filter(({ type }) => type === "compaction");
  const counts: JsonObject = {};
  for (const [name, key] of COUNTS) {
    const compacted = compactions.reduce((sum, each) => sum + (Number(each[key]) || 0), 0);
    counts[key] = Math.max(0, usage[name] - compacted);
  }
  const lifetimes = cacheWrite1h && {
    ephemeral_1h_input_tokens: cacheWrite1h,
    ephemeral_5m_input_tokens: Math.max(0, cacheWrite - cacheWrite1h),
  };
  const toolCalls = writeServerToolCalls(usage);
  const details = {
    ...(lifetimes && { cache_creation: lifetimes }),
    ...(reasoning && { output_tokens_details: { thinking_tokens: reasoning } }),
    ...(toolCalls && {
      server_tool_use: { web_search_requests: 0, web_fetch_requests: 0, ...toolCalls },
    }),
    ...entry("service_tier", serviceTier),
  };
  return merge(NO_DETAILS, withKeptKeys(merge(counts, details), kept));
}
