// Puts the filtered turns in the order that the target needs, under legal ids and names.

import { dataKeys } from "@turnwire/core/internal";
import { withoutItemId } from "../call-ids.js";
import { type Call, textPart } from "../prepared-parts.js";
import type { Target } from "./filter.js";
import { moveFiles } from "./filter-file.js";
import { isLegal, legalNames } from "./names.js";
import {
  type MessageTurn,
  NO_MESSAGE,
  NO_OUTPUT,
  type ResultTurn,
  type Turn,
  withoutBlanks,
} from "./turns.js";

export function callsIn(turns: readonly Turn[]): Call[] {
  const calls: Call[] = [];
  for (const { parts } of turns) {
    for (const part of parts) if (part.type === "toolCall") calls.push(part);
  }
  return calls;
}

/** Gives calls and their results legal ids in place, and links each result to its call. */
export function renameCalls(turns: Turn[], calls: Call[], { rules }: Target): void {
  if (calls.length === 0 && !turns.some(({ role }) => role === "toolResult")) return;
  const { callIds, keepsOwnIds, resultId = (id): string => id } = rules;
  const isKept = ({ own, id }: Call): boolean =>
    keepsOwnIds === true && own && !isLegal(id, callIds);
  const renamed = callsIn(turns.filter(({ verbatim }) => !verbatim)).filter(
    (call) => !isKept(call),
  );
  const ids = legalNames(
    renamed.map(({ id }) => id),
    callIds,
    withoutItemId,
  );
  const latest = new Map<string, number>();
  let position = 0;
  for (const turn of turns) {
    if (turn.role === "toolResult") {
      turn.callPosition = latest.get(turn.id) ?? -1;
      turn.call = calls[turn.callPosition];
      turn.id = turn.call?.id ?? resultId(turn.id);
      turn.name = turn.call?.name ?? turn.name;
    }
    for (const part of turn.parts) {
      if (part.type !== "toolCall") continue;
      latest.set(part.storedId, position++);
      part.id = (turn.verbatim ? undefined : ids.get(part.id)) ?? resultId(part.id);
    }
  }
}

/** Drops blanks and empty turns. Results follow the order of their calls, and their moved files follow them. */
export function arrange(turns: Turn[], target: Target): Turn[] {
  const arranged: Turn[] = [];
  const results: ResultTurn[] = [];
  for (const turn of turns) {
    if (!turn.verbatim) turn.parts = withoutBlanks(turn.parts);
    if (turn.role === "toolResult") results.push(turn);
    else if (turn.parts.length > 0 || turn.verbatim) {
      if (results.length > 0) addResults(arranged, results.splice(0), target);
      arranged.push(turn);
    } else if (turn.role !== "system" || dataKeys(turn.formatData).length > 0) {
      target.report("repaired", turn.path, "removed it, since it has no content");
    }
  }
  if (results.length > 0) addResults(arranged, results, target);
  return arranged;
}

function addResults(arranged: Turn[], results: ResultTurn[], target: Target): void {
  if (results.length > 1 && !results.some(({ verbatim }) => verbatim))
    results.sort((a, b) => a.callPosition - b.callPosition);
  const carriers = results
    .map((result) => moveFiles(result, target))
    .filter((turn) => turn !== undefined);
  for (const result of results) {
    if (result.parts.length === 0 && !result.verbatim)
      result.parts = [textPart(NO_OUTPUT, result.path)];
    arranged.push(result);
  }
  const [first] = carriers;
  if (first) arranged.push({ ...first, parts: carriers.flatMap(({ parts }) => parts) });
}

/** A user's message that is added only to meet a rule. */
export function filler(): MessageTurn {
  const path = ["messages"];
  return {
    role: "user",
    parts: [textPart(NO_MESSAGE, path)],
    verbatim: false,
    path,
    formatData: {},
  };
}
