import { asObject, isRecord } from "@turnwire/validators/internal";
import { asList } from "../shared/json.js";

/**
 * A further reply has a new `responseId`. Without ids, it shows as a count of output tokens that
 * falls, or as content after a finish reason. Older models put that reason on every event.
 */
export function watchReplies(): (event: unknown) => boolean {
  let lastId: unknown;
  let lastCount = 0;
  let hasFinished = false;
  return (event) => {
    if (!isRecord(event)) return false;
    const id = event.responseId ?? event.response_id;
    if (id || lastId) {
      const isNew = Boolean(id && lastId) && id !== lastId;
      lastId = id || lastId;
      return isNew;
    }
    const { content, index, ...candidate } = asObject(asList(event.candidates)[0]);
    if (index) return false;
    const usage = asObject(event.usageMetadata ?? event.usage_metadata);
    const count = Number(usage.candidatesTokenCount ?? usage.candidates_token_count) || undefined;
    const reason = candidate.finishReason ?? candidate.finish_reason;
    const finishes = typeof reason === "string" && !reason.endsWith("_UNSPECIFIED");
    const hasContent = asList(asObject(content).parts).some((part) => asObject(part).text !== "");
    const goesOn = finishes && (count ?? Number.POSITIVE_INFINITY) > lastCount;
    const begins = hasContent && ((count ?? lastCount) < lastCount || (hasFinished && !goesOn));
    hasFinished = finishes || (hasFinished && !begins);
    lastCount = count ?? (begins ? 0 : lastCount);
    return begins;
  };
}
