import { asObject, isRecord } from "@turnwire/validators/internal";
import { asList, type JsonObject } from "../shared/json.js";

/**
 * A further reply follows `[DONE]`, or has a new id together with a role. Neither of those two is
 * enough: some vendors change the id on every chunk, and others repeat the role.
 */
export function watchReplies(): (event: unknown) => boolean {
  const beginsWithoutId = watchChoices();
  let lastId: unknown;
  let isDone = false;
  return (event) => {
    if (!isRecord(event) || !event.choices) {
      isDone ||= event === "[DONE]";
      return false;
    }
    const [choice] = asList(event.choices);
    const hasNewId = Boolean(event.id && lastId && event.id !== lastId);
    lastId = event.id || lastId;
    if (!isRecord(choice)) return false;
    const isNew = lastId
      ? hasNewId && Boolean(asObject(choice.delta).role)
      : beginsWithoutId(choice);
    const begins = isNew || isDone;
    isDone = false;
    return begins;
  };
}

/** Without ids, a further reply shows as text after a finish reason, or as a role that had stopped coming. */
function watchChoices(): (choice: JsonObject) => boolean {
  let state: "empty" | "repeatsRole" | "writing" | "finished" = "empty";
  return ({ index, delta, finish_reason }) => {
    if (index) return false;
    const { role, ...rest } = asObject(delta);
    const hasContent = Object.values(rest).some(Boolean);
    const opens = Boolean(role) && !finish_reason && !rest.tool_calls;
    const begins =
      state === "finished" ? opens || Boolean(rest.content) : state === "writing" && opens;
    if (begins) state = "empty";
    if (finish_reason) state = "finished";
    else if (hasContent && state !== "finished") state = role ? "repeatsRole" : "writing";
    return begins;
  };
}
