import { dataKeys } from "@turnwire/core/internal/messages/hints";
import type { Context, ProviderData } from "@turnwire/types/chat";
import { asObject } from "@turnwire/validators/internal/json";
import { flatMap } from "../lists.js";
import { type OutgoingPart, type Text, takeExtra, textPart } from "../outgoing.js";
import type { Extra } from "../provider-data.js";
import { PARAGRAPH_BREAK, type StoredInstruction, splitPrompt } from "../system-prompt.js";
import { isVerbatim, type Target } from "./filter.js";
import type { MessageTurn, Turn } from "./turns.js";

const PATH = ["systemPrompt"];

/** Separates the instructions that open the request from the turns that follow them. */
export function takeInstructions(
  context: Context,
  turns: Turn[],
  target: Target,
): { system: MessageTurn[]; turns: Turn[] } {
  const system = promptTurns(context, target);
  if (!turns.some(({ role }) => role === "system")) return { system, turns };
  const folded: OutgoingPart[] = [];
  const kept: Turn[] = [];
  for (const turn of turns) {
    const isLeading = kept.length === 0;
    if (turn.role === "system" && turn.extra["~isPrompt"] && isLeading) {
      system.push(turn);
      continue;
    }
    const staysApart =
      turn.verbatim ||
      (target.rules.takesLateInstructions &&
        (!isLeading || !turn.parts.every(isPlain) || dataKeys(turn.extra).length > 0));
    if (
      turn.role !== "system" ||
      (staysApart && (target.repairs || target.rules.takesLateInstructions))
    ) {
      kept.push(turn);
      continue;
    }
    if (!isLeading)
      target.report(
        "rewritten",
        turn.path,
        "instructions given part-way are moved to the system prompt",
      );
    if (dataKeys(turn.extra).length > 0) {
      target.report(
        "dropped_metadata",
        [...turn.path, "providerData"],
        "the system prompt has no place for a message's own keys",
      );
    }
    for (const part of turn.parts) folded.push(part);
  }
  const sections = currentSections(context).map((text) => textPart(text, ["messages"]));
  return { system: append(system, [...folded, ...sections]), turns: kept };
}

function promptTurns(
  { systemPrompt, systemCacheControl, providerData }: Context,
  target: Target,
): MessageTurn[] {
  const turns = providerData
    ? laidOutPrompt(systemPrompt, providerData, target)
    : plainPrompt(systemPrompt, {});
  const last = turns.at(-1)?.parts.at(-1);
  if (last && systemCacheControl)
    Object.assign(last, { cacheControl: systemCacheControl, markPath: ["systemCacheControl"] });
  return turns;
}

function plainPrompt(text: string, extra: Extra): MessageTurn[] {
  if (!text.trim()) return [];
  return [{ role: "system", parts: [textPart(text, PATH)], verbatim: false, path: PATH, extra }];
}

/** The prompt, cut into the messages and blocks that it was read from where that matters. */
function laidOutPrompt(
  systemPrompt: string,
  providerData: ProviderData,
  target: Target,
): MessageTurn[] {
  const { format, report } = target;
  const layoutOf = (name: string): unknown => asObject(providerData[name])["~system"];
  const name = Object.keys(providerData).find(layoutOf) ?? format.name;
  const { instructions, fits } = splitPrompt(systemPrompt, layoutOf(name), name);
  const texts = flatMap(instructions, (instruction) => instruction.texts);
  const isOwn = name === format.name;
  const hasMarks = texts.some(({ cacheControl }) => cacheControl);
  const toTurn = ({ texts, extra }: StoredInstruction): MessageTurn => ({
    role: "system",
    parts: texts.map((text) => ({
      type: "text",
      text: text.text,
      path: PATH,
      cacheControl: text.cacheControl,
      extra: takeExtra(text, PATH, format.name, true, report),
    })),
    verbatim: isVerbatim({}, target),
    path: PATH,
    extra: takeExtra({ providerData: { [name]: extra } }, PATH, format.name, true, report),
  });

  const laidOut = instructions.map(toTurn);
  if (!fits || (!isOwn && !hasMarks) || laidOut.length === 0) {
    const hadData =
      hasMarks ||
      laidOut.some((turn, at) =>
        [...turn.parts, ...(at > 0 ? [turn] : [])].some(({ extra }) => dataKeys(extra).length > 0),
      );
    if (!fits && hadData)
      report(
        "dropped_metadata",
        PATH,
        "the prompt was edited, so the marks and keys of its blocks are left out",
      );
    return plainPrompt(systemPrompt, laidOut[0]?.extra ?? {});
  }
  if (isOwn && !target.rules.refusesBlanks) return laidOut;
  for (const turn of laidOut)
    turn.parts = turn.parts.filter((part) => part.type !== "text" || part.text.trim());
  return laidOut.filter(({ parts }) => parts.length > 0);
}

/** Adds parts to the end of the system prompt. Plain texts become paragraphs of one block. */
function append(system: MessageTurn[], parts: OutgoingPart[]): MessageTurn[] {
  for (const part of parts) {
    if (isPlain(part) && !part.text.trim()) continue;
    const turn = system.at(-1);
    const last = turn?.parts.at(-1);
    if (last && isPlain(last) && isPlain(part)) last.text += PARAGRAPH_BREAK + part.text;
    else if (turn) turn.parts.push(part);
    else
      system.push({ role: "system", parts: [part], verbatim: false, path: part.path, extra: {} });
  }
  return system;
}

/** Each section as it stands after the last system message. */
function currentSections({ messages }: Context): string[] {
  if (!messages.some((message) => message.role === "system" && message.sections)) return [];
  const sections = new Map<string, string>();
  for (const message of messages) {
    if (message.role !== "system") continue;
    for (const [name, text] of Object.entries(message.sections ?? {})) {
      if (text === null) sections.delete(name);
      else sections.set(name, text);
    }
  }
  return [...sections.values()];
}

function isPlain(part: OutgoingPart): part is Text {
  return (
    part.type === "text" &&
    !part.cacheControl &&
    !part.citations &&
    dataKeys(part.extra).length === 0
  );
}
