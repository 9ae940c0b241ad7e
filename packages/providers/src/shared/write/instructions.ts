import { dataKeys } from "@turnwire/core/internal";
import type { Context, ProviderData } from "@turnwire/types/chat";
import { asObject } from "@turnwire/validators/internal";
import { type PreparedPart, type Text, takeFormatData, textPart } from "../prepared-parts.js";
import type { FormatData } from "../provider-data.js";
import { PARAGRAPH_BREAK, type StoredInstruction, splitPrompt } from "../system-prompt.js";
import { isVerbatim, type Target } from "./filter.js";
import { isPlainText, type MessageTurn, type Turn } from "./turns.js";

const PATH = ["systemPrompt"];

/** Separates the instructions that open the request from the turns that follow them. */
export function takeInstructions(
  context: Context,
  turns: Turn[],
  target: Target,
): { system: MessageTurn[]; turns: Turn[] } {
  const system = promptTurns(context, target);
  if (!turns.some(({ role }) => role === "system")) return { system, turns };
  const folded: PreparedPart[] = [];
  const kept: Turn[] = [];
  for (const turn of turns) {
    const isLeading = kept.length === 0;
    if (turn.role === "system" && turn.formatData["~isPrompt"] && isLeading) {
      system.push(turn);
      continue;
    }
    const staysApart =
      turn.verbatim ||
      (target.rules.takesLateInstructions &&
        (!isLeading || !turn.parts.every(canJoin) || dataKeys(turn.formatData).length > 0));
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
    if (dataKeys(turn.formatData).length > 0) {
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

function plainPrompt(text: string, formatData: FormatData): MessageTurn[] {
  if (!text.trim()) return [];
  return [
    { role: "system", parts: [textPart(text, PATH)], verbatim: false, path: PATH, formatData },
  ];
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
  const isOwn = name === format.name;
  const hasMarks = instructions.some(({ texts }) => texts.some(({ cacheControl }) => cacheControl));
  const toTurn = ({ texts, formatData }: StoredInstruction): MessageTurn => ({
    role: "system",
    parts: texts.map((text) => ({
      type: "text",
      text: text.text,
      path: PATH,
      cacheControl: text.cacheControl,
      formatData: takeFormatData(text, PATH, format.name, true, report),
    })),
    verbatim: isVerbatim({}, target),
    path: PATH,
    formatData: takeFormatData(
      { providerData: { [name]: formatData } },
      PATH,
      format.name,
      true,
      report,
    ),
  });

  const laidOut = instructions.map(toTurn);
  if (!fits || (!isOwn && !hasMarks) || laidOut.length === 0) {
    const hadData =
      hasMarks ||
      laidOut.some((turn, at) =>
        [...turn.parts, ...(at > 0 ? [turn] : [])].some(
          ({ formatData }) => dataKeys(formatData).length > 0,
        ),
      );
    if (!fits && hadData)
      report(
        "dropped_metadata",
        PATH,
        "the prompt was edited, so the marks and keys of its blocks are left out",
      );
    return plainPrompt(systemPrompt, laidOut[0]?.formatData ?? {});
  }
  if (isOwn && !target.rules.refusesBlanks) return laidOut;
  for (const turn of laidOut)
    turn.parts = turn.parts.filter((part) => part.type !== "text" || part.text.trim());
  return laidOut.filter(({ parts }) => parts.length > 0);
}

/** Adds parts to the end of the system prompt. Plain texts become paragraphs of one block. */
function append(system: MessageTurn[], parts: PreparedPart[]): MessageTurn[] {
  for (const part of parts) {
    if (canJoin(part) && !part.text.trim()) continue;
    const turn = system.at(-1);
    const last = turn?.parts.at(-1);
    if (last && canJoin(last) && canJoin(part)) last.text += PARAGRAPH_BREAK + part.text;
    else if (turn) turn.parts.push(part);
    else
      system.push({
        role: "system",
        parts: [part],
        verbatim: false,
        path: part.path,
        formatData: {},
      });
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

function canJoin(part: PreparedPart): part is Text {
  return isPlainText(part) && !part.cacheControl;
}
