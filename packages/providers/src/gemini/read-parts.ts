import type { FilePart, ProviderPart } from "@turnwire/types/chat";
import { imageOrFile } from "../shared/files.js";
import { entry, isEmpty } from "../shared/json.js";
import type { CallBuilder, TextBuilder } from "../shared/read/builders.js";
import { type InputPart, providerPart } from "../shared/read/content.js";
import type { Field } from "../shared/read/field.js";
import type { Reply } from "../shared/read/reply.js";
import { NO_SIGNATURE } from "./no-signature.js";
import { PartialArguments } from "./partial-arguments.js";
import { protoJsonName } from "./proto-names.js";

/** A file that was uploaded to Google has an address, but no other provider can fetch it. */
const UPLOADED = /^https:\/\/generativelanguage\.googleapis\.com\//;

/** The keys of a part that say something about its data, and are not the data. */
const ANNOTATIONS = [
  "thought",
  "thoughtSignature",
  "partMetadata",
  "mediaResolution",
  "videoMetadata",
];

/** A part of instructions, of a user's turn or of a result. */
export function readInputPart(part: Field): InputPart {
  if (typeof part.value === "string") return { type: "text", text: part.value };
  if (part.get("text").present)
    return part.keepRest({ type: "text", text: part.get("text").string() });
  const other = readFileOrProviderPart(part);
  return other.type === "file" ? imageOrFile(other) : other;
}

function readFileOrProviderPart(part: Field): FilePart | ProviderPart {
  const file = readFile(part);
  return file ? part.keepRest(file) : providerPart("gemini", kindOf(part) ?? "unknown", part);
}

function kindOf(part: Field): string | undefined {
  return Object.entries(part.value ?? {})
    .filter(([, value]) => value != null)
    .map(([key]) => protoJsonName(key))
    .find((key) => !ANNOTATIONS.includes(key));
}

function readFile(part: Field): FilePart | undefined {
  const isInline = part.get("inlineData").present;
  const source = part.get(isInline ? "inlineData" : "fileData");
  if (!source.present) return undefined;
  const labels = {
    ...entry("mimeType", source.get("mimeType").string("")),
    ...entry("name", source.get("displayName").string("")),
  };
  // Python's SDK writes the URL-safe alphabet, which only Google reads.
  if (isInline)
    return {
      type: "file",
      ...labels,
      data: source.get("data").string().replaceAll("-", "+").replaceAll("_", "/"),
    };
  const uri = source.get("fileUri").string();
  return { type: "file", ...labels, ...(UPLOADED.test(uri) ? { fileId: uri } : { url: uri }) };
}

/** Reads the parts of a model's turn, and keeps each thought signature with the part that had it. */
export class PartReader {
  readonly #reply: Reply;
  readonly #joinsText: boolean;
  #text: TextBuilder | undefined;
  #call: { block: CallBuilder; partial: PartialArguments } | undefined;

  /** In a stream, neighbouring parts are pieces of one text, so they are joined. */
  constructor(reply: Reply, { joinsText }: { joinsText: boolean }) {
    this.#reply = reply;
    this.#joinsText = joinsText;
  }

  /** `getsStandIn` says that the writer would give this part's call the stand-in signature again. */
  read(part: Field, getsStandIn = false): void {
    this.#reply.sources.part = part;
    if (part.get("functionCall").present) this.#readCall(part, getsStandIn);
    else if (part.get("text").present || kindOf(part) === undefined) this.#readText(part);
    else {
      this.end();
      const other = readFileOrProviderPart(part);
      this.#reply.add(
        other.type === "file" && other.fileId
          ? { ...other, provider: this.#reply.provider }
          : other,
      );
    }
  }

  /** Ends the block that is open. */
  end(): void {
    this.#text?.end();
    this.#call?.block.end(this.#call.partial.finish());
    this.#text = this.#call = undefined;
  }

  #readText(part: Field): void {
    const text = part.get("text").string("");
    const signature = part.get("thoughtSignature").string("");
    const kind = part.get("thought").take() ? "thinking" : "text";
    const formatData = part.rest();
    const hasFormatData = !isEmpty(formatData);
    if (!text && !signature && !hasFormatData && !this.#reply.isInRequest) return;
    const open = this.#text;
    const overwrites = signature && open?.signature && open.signature !== signature;
    if (!this.#joinsText || open?.kind !== kind || overwrites || hasFormatData) this.end();
    this.#text ??= this.#reply.text(kind, formatData);
    this.#text.append(text).signature ||= signature;
  }

  /** A call comes whole, or as its name and then parts with `partialArgs`, while `willContinue`. */
  #readCall(part: Field, getsStandIn: boolean): void {
    const call = part.get("functionCall");
    const [id, name] = [call.get("id").string(""), call.get("name").string("")];
    const pieces = call.get("partialArgs").items();
    const whole = call.get("args").object({});
    const continues = call.get("willContinue").take();
    const signature = part.get("thoughtSignature").string("");
    if (name) {
      this.end();
      const hint = signature === NO_SIGNATURE && !getsStandIn && { "~standInSignature": true };
      this.#call = {
        block: this.#reply.call(id, name, { ...part.rest(), ...hint }),
        partial: new PartialArguments(),
      };
    }
    const hasWhole = call.get("args").filled;
    if (!this.#call) {
      if (pieces.length > 0 || hasWhole) call.get("name").fail("missing_key", "expected a name");
      return;
    }
    const { block, partial } = this.#call;
    if (signature !== NO_SIGNATURE) block.signature ||= signature;
    for (const piece of pieces) block.append(partial.add(piece));
    if (hasWhole) this.#reply.endCall(block, whole);
    if (hasWhole || !continues) this.end();
  }
}
