// Changes to the turns that the rules of several makers need.
import { isAudio, isImage } from "../files.js";
import { type PreparedPart, textPart } from "../prepared-parts.js";
import { markPath } from "../write/cache-marks.js";
import { NO_OUTPUT, type Turn } from "../write/turns.js";
import type { Rule } from "./rule.js";

type Test = (part: PreparedPart) => boolean;

export function isDocumentOrVideo(part: PreparedPart): boolean {
  return part.type === "file" && !isImage(part) && !isAudio(part);
}

/** Puts a reply between results and the user's messages after them, if those have such a part. */
export function replyAfterResults(isRefused: Test): Rule["mendTurns"] {
  return (draft, lose) => {
    const turns: Turn[] = [];
    let followsResult = false;
    for (const turn of draft.turns) {
      const { role, parts, path } = turn;
      if (role !== "user") followsResult = role === "toolResult";
      else if (followsResult && !turn.verbatim && parts.some(isRefused)) {
        lose("repaired", path);
        turns.push({
          role: "assistant",
          parts: [textPart(NO_OUTPUT, path)],
          verbatim: false,
          path,
          formatData: {},
        });
        followsResult = false;
      }
      turns.push(turn);
    }
    draft.turns = turns;
  };
}

/** Leaves results alone in their turn. Plain text joins the last result, which puts no words in the model's mouth. */
export const resultsAlone: Rule["mendTurns"] = (draft, lose) => {
  const turns: Turn[] = [];
  for (const turn of draft.turns) {
    const before = turns.at(-1);
    const isText = turn.role === "user" && turn.parts.every(({ type }) => type === "text");
    if (isText && before?.role === "toolResult") {
      lose("rewritten", turn.path);
      before.parts.push(textPart("(end of the result) The user adds:", turn.path));
      for (const part of turn.parts) before.parts.push(part);
    } else turns.push(turn);
  }
  draft.turns = turns;
  replyAfterResults(() => true)?.(draft, lose);
};

/** Moves a cache mark from such a part to the nearest other part before it in the message. */
export function marksBefore(isRefused: Test): Rule["mendTurns"] {
  return ({ turns }, lose) => {
    for (const { role, parts, verbatim } of turns) {
      if (role !== "user" || verbatim) continue;
      let before: PreparedPart | undefined;
      for (const part of parts) {
        if (!isRefused(part)) before = part;
        else if (part.cacheControl) {
          lose(before ? "rewritten" : "dropped_metadata", markPath(part));
          if (before) before.cacheControl ??= part.cacheControl;
          part.cacheControl = undefined;
        }
      }
    }
  };
}
