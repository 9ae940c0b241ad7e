// The parts that a writer is given. They hold only what its format can take.
import type { LossCode } from "@turnwire/core";
import { dataKeys, stringifyArguments } from "@turnwire/core/internal";
import type {
  Citation,
  FilePart,
  ProviderPart,
  TextContent,
  ThinkingContent,
  ToolCall,
} from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { asObject, describeValue } from "@turnwire/validators/internal";
import type { FormatName } from "./format.js";
import { isEmpty } from "./json.js";
import { type FormatData, formatDataOf, type HasProviderData, hintsOf } from "./provider-data.js";

export type Report = (code: LossCode, path: Path, reason: string) => void;

/** A value with its place in the caller's input, and its `providerData` for the target format. */
export type Prepared<T> = T & { path: Path; formatData: FormatData };

export type PreparedCitation = Citation & { formatData: FormatData };
export type Text = Prepared<Omit<TextContent, "citations"> & { citations?: PreparedCitation[] }>;
export type Thinking = Prepared<ThinkingContent>;
/** An image is a file here too. */
export type File = Prepared<FilePart>;
export type PreparedProviderPart = Prepared<ProviderPart>;
/** `id` and `name` are legal for the target. `own` says that the target model made the call. */
export type Call = Prepared<ToolCall & { storedId: string; own: boolean }>;
export type PreparedPart = Text | Thinking | File | PreparedProviderPart | Call;

/** A call's arguments as text. Text that was not JSON goes back to the format that it came in. */
export function argumentsText(call: Call): string {
  const unread = call.formatData["~arguments"];
  const isUnedited = call.argumentsError !== undefined && isEmpty(call.arguments);
  return typeof unread === "string" && isUnedited ? unread : stringifyArguments(call);
}

/** For a call with `argumentsText`, where its arguments cannot go as text. */
export function reportRounding(path: Path, report: Report): void {
  const reason = "the arguments go as an object, in which a long number is rounded";
  report("warning", [...path, "argumentsText"], reason);
}

export function textPart(text: string, path: Path): Text {
  return { type: "text", text, path, formatData: {} };
}

/**
 * The target format's share of a `providerData`. The keys of other formats are reported, and so
 * are the target's own unless `isOwn`: they were issued by another provider or model.
 */
export function takeFormatData(
  holder: HasProviderData,
  path: Path,
  format: FormatName,
  isOwn: boolean,
  report: Report | undefined,
): FormatData {
  if (!holder.providerData) return {};
  for (const name of Object.keys(holder.providerData)) {
    if (!report || (name === format && isOwn)) continue;
    const data = holder.providerData[name];
    const keys = typeof data === "object" ? dataKeys(asObject(data)) : [name];
    if (keys.length === 0) continue;
    const owner =
      name === format ? "the provider and model that it came from" : describeValue(name);
    const reason = `${keys.map(describeValue).join(", ")} is left out: it goes only to ${owner}`;
    report("dropped_metadata", [...path, "providerData", name], reason);
  }
  const formatData = formatDataOf(holder, format);
  return isOwn ? formatData : hintsOf(formatData);
}
