import type { ModelUsage, Usage, UsageInput, UsageSnake } from "@turnwire/types/chat";
import { UsageSchema } from "@turnwire/validators/chat";
import { setOwn } from "@turnwire/validators/internal";

/** The four kinds of token together. */
export function countTokens(usage: UsageInput): number {
  const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0 } = usage;
  return input + output + cacheRead + cacheWrite;
}

/**
 * Adds up the tokens and the cost of several requests, in either spelling.
 * Where one has no `totalTokens`, as in older logs, its four counts stand in.
 */
export function sumUsage(usages: Iterable<UsageInput | UsageSnake>): Usage {
  const sum = UsageSchema.parse({});
  const serviceTiers = new Set<string | undefined>();
  const otherModels = new Map<string, ModelUsage>();
  let allBilled: boolean | undefined;
  for (const part of usages) {
    const usage = UsageSchema.parse(part);
    addNumbers(sum, { ...usage, totalTokens: usage.totalTokens || countTokens(usage) });
    addNumbers(sum.cost, usage.cost);
    if (usage.serverToolCalls) {
      sum.serverToolCalls ??= {};
      addNumbers(sum.serverToolCalls, usage.serverToolCalls);
    }
    for (const other of usage.otherModels ?? []) {
      const soFar = otherModels.get(other.model);
      if (soFar) addNumbers(soFar, other);
      else otherModels.set(other.model, other);
    }
    serviceTiers.add(usage.serviceTier);
    allBilled = allBilled !== false && usage.cost.totalFromProvider === true;
  }
  const [serviceTier] = serviceTiers;
  if (serviceTiers.size === 1 && serviceTier !== undefined) sum.serviceTier = serviceTier;
  if (otherModels.size > 0) sum.otherModels = [...otherModels.values()];
  if (allBilled) sum.cost.totalFromProvider = true;
  return sum;
}

/** Adds every number, whatever its key, so that a newer writer's counts are summed too. */
function addNumbers(sum: object, terms: object): void {
  const [sums, values] = [sum, terms] as [Record<string, unknown>, Record<string, unknown>];
  for (const key of Object.keys(values)) {
    const term = values[key];
    if (typeof term !== "number") continue;
    if (typeof sums[key] === "number") sums[key] += term;
    else setOwn(sum, key, term);
  }
}
