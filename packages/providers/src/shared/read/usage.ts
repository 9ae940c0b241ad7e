import { countTokens } from "@turnwire/core/internal";
import type { Usage } from "@turnwire/types/chat";
import { UsageSchema } from "@turnwire/validators/chat";

type Counts = Partial<Omit<Usage, "totalTokens" | "cost">>;

/** Usage from counts that do not overlap. An optional count of 0 is left out. */
export function toUsage(counts: Counts): Usage {
  const usage = UsageSchema.parse(
    Object.fromEntries(Object.entries(counts).filter(([, count]) => count !== 0)),
  );
  return { ...usage, totalTokens: countTokens(usage) };
}
