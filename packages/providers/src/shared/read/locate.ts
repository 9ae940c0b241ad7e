// Turns a loss's path in a conversation that was read into its path in the body.

import type { Loss } from "@turnwire/core";
import { dataKeys } from "@turnwire/core/internal";
import type { Path } from "@turnwire/validators";
import { asObject, describeValue, isRecord } from "@turnwire/validators/internal";
import type { FormatInfo } from "../format.js";
import { asList } from "../json.js";
import type { ReadRequest } from "../options.js";
import { formatDataOf } from "../provider-data.js";
import type { Option } from "../settings/setting.js";
import { httpShape } from "./field.js";
import type { MessageSource, Trace } from "./trace.js";

type Key = Path[number];

/** What the formats call Turnwire's keys, where any differs. */
const SPELLINGS = new Map<Key, string[]>([
  ["isError", ["is_error", "status", "error", "approve"]],
  ["cacheControl", ["cache_control", "prompt_cache_breakpoint"]],
  ["name", ["name", "title", "filename", "displayName", "document_name"]],
  ["mimeType", ["media_type", "mimeType", "format", "image_url"]],
  ["citations", ["citations", "annotations"]],
  ["textSignature", ["thoughtSignature", "extra_content", "id", "phase"]],
  ["thoughtSignature", ["thoughtSignature", "extra_content"]],
  ["id", ["call_id", "toolUseId", "id"]],
  ["toolCallId", ["tool_call_id", "tool_use_id", "call_id", "toolUseId", "id"]],
  ["arguments", ["arguments", "input", "args"]],
  ["argumentsText", ["arguments", "input", "args"]],
  ["argumentsError", ["arguments", "input", "args"]],
  ["content", ["content", "output", "parts"]],
  ["parameters", ["parameters", "input_schema", "parametersJsonSchema", "json"]],
  ["constrainedSampling", ["format"]],
]);

/** These hold the caller's own JSON, whose keys say nothing of the format. */
const OPAQUE = /^(arguments|input|args|parameters.*|input_schema|json|schema)$/;

/** Where a request has its conversation. A loss with no better place is put on the first. */
const TURN_KEYS = [
  "messages",
  "input",
  "contents",
  "instructions",
  "prompt",
  "previous_response_id",
  "conversation",
  "promptVariables",
];

export class Locator {
  readonly #format: FormatInfo;
  readonly #given: unknown;
  readonly #body: unknown;
  readonly #read: ReadRequest;
  readonly #trace: Trace;
  /** The messages that the system prompt was made of. */
  readonly #prompt: MessageSource[];
  /** For each key, its places in the prompt's blocks that no loss has been put on yet, last first. */
  readonly #promptPlaces = new Map<Key, Path[]>();
  #hasPromptKeyLosses = false;

  constructor(format: FormatInfo, body: unknown, read: ReadRequest, trace: Trace) {
    this.#format = format;
    this.#given = body;
    this.#body = httpShape(format, body);
    this.#read = read;
    this.#trace = trace;
    this.#prompt = trace.instructions.filter(({ parts }) => parts.length > 0);
  }

  /** The loss at its place in the body. One for several keys of the format becomes one for each. */
  locate(loss: Loss): Loss[] {
    const at = loss.path.indexOf("providerData");
    if (at < 0 || loss.path[0] === "options")
      return [this.inGiven({ ...loss, path: this.#find(loss.path) })];
    const holder = loss.path.slice(0, at);
    if (holder[0] === "systemPrompt") return this.#promptKeyLosses(loss);
    const data = valueAt(this.#read.value, [...holder, "providerData", this.#format.name]);
    const base = this.#find(holder);
    return data ? this.#keyLosses(loss, base, data) : [this.inGiven({ ...loss, path: base })];
  }

  /** For a loss whose path is in the HTTP body. Google's SDK has the settings in `config` instead. */
  inGiven(loss: Loss): Loss {
    const [first = "", ...rest] = loss.path;
    const isInConfig =
      valueAt(this.#given, [first]) === undefined && isRecord(asObject(this.#given).config);
    const path = isInConfig
      ? ["config", ...(first === "generationConfig" ? rest : loss.path)]
      : loss.path;
    let length = path.length;
    while (length > 1 && valueAt(this.#given, path.slice(0, length)) === undefined) length--;
    return { ...loss, path: path.slice(0, length) };
  }

  #keyLosses(loss: Loss, base: Path, kept: unknown): Loss[] {
    const data = asObject(kept);
    const { "~parent": parent, ...own } = data;
    // `~parent` has the keys of the message whose list holds this part.
    const above = typeof base.at(-1) === "number" && base.length > 2 ? base.slice(0, -2) : base;
    const paths = [
      ...dataKeys(own).map((key) => this.#findData(base, key, own[key])),
      ...dataKeys(asObject(parent)).map((key) => this.#findData(above, key, asObject(parent)[key])),
    ];
    // A flag that is off states its default.
    return paths
      .filter((path) => valueAt(this.#body, path) !== false)
      .map((path) => {
        const reason = `${describeValue(path.at(-1))} is left out: the target has no place for it`;
        return this.inGiven({ ...loss, path, reason });
      });
  }

  /** The keys of the prompt's messages and blocks are all lost together, so the first loss gives them all. */
  #promptKeyLosses(loss: Loss): Loss[] {
    if (this.#hasPromptKeyLosses) return [];
    this.#hasPromptKeyLosses = true;
    const layout = asList(formatDataOf(this.#read.value, this.#format.name)["~system"]).map(
      asObject,
    );
    return this.#prompt.flatMap(({ message, parts }, index) => {
      const { extra, blocks } = layout[index] ?? {};
      const ofBlocks = parts.flatMap(({ path }, at) =>
        this.#keyLosses(loss, path, asObject(asList(blocks)[at]).extra),
      );
      return [...this.#keyLosses(loss, message?.path ?? [], extra), ...ofBlocks];
    });
  }

  #find(path: Path): Path {
    const [root, index, ...rest] = path;
    const { messages, tools, options } = this.#trace;
    if (root === "options" && index === "providerData") return this.#findSetting(rest.slice(1));
    if (root === "systemPrompt" || root === "systemCacheControl") return this.#findInPrompt(path);
    const message = root === "messages" ? messages[Number(index)] : undefined;
    const part = rest[0] === "content" ? message?.parts[Number(rest[1])] : undefined;
    if (part) return this.#follow(part.path, rest.slice(2), message?.message?.path.length);
    const field =
      root === "options"
        ? options.get(index as Option)
        : root === "tools"
          ? tools[Number(index)]
          : message?.message;
    return field
      ? this.#follow(field.path, rest, root === "tools" ? field.path.length - 1 : undefined)
      : this.#turns();
  }

  #findSetting(keys: Path): Path {
    const at = keys.indexOf("tools");
    const tool = at < 0 ? undefined : this.#trace.serverTools[Number(keys[at + 1])];
    return tool ? this.#follow(tool.path, keys.slice(at + 2)) : this.#follow([], keys);
  }

  /** The blocks of a prompt share one path, so their losses are taken to come in order. */
  #findInPrompt([root, key]: Path): Path {
    const whole = this.#prompt[0]?.message?.path ?? this.#turns();
    if (root === "systemPrompt" && key === undefined) return whole;
    const wanted = key ?? "cacheControl";
    const places =
      this.#promptPlaces.get(wanted) ??
      this.#prompt
        .flatMap(({ parts }) => parts.map(({ path }) => this.#step(path, wanted)))
        .filter((place) => place !== undefined)
        .reverse();
    this.#promptPlaces.set(wanted, places);
    return (root === "systemCacheControl" ? places[0] : places.pop()) ?? whole;
  }

  /** Follows keys as far as the body has them. The first may lie in an object above, down to `minDepth` keys. */
  #follow(base: Path, keys: Path, minDepth = base.length): Path {
    let path = base;
    for (const key of keys) {
      const next =
        this.#step(path, key) ?? (path === base ? this.#stepAbove(base, key, minDepth) : undefined);
      if (!next) break;
      path = next;
    }
    return path;
  }

  #stepAbove(base: Path, key: Key, minDepth: number): Path | undefined {
    for (let depth = base.length - 1; depth >= Math.max(1, minDepth); depth--) {
      const found = this.#step(base.slice(0, depth), key, 0);
      if (found) return found;
    }
    return undefined;
  }

  /** The place of a key, in the object at `path` or in one up to `depth` levels below it. */
  #step(path: Path, key: Key, depth = 2): Path | undefined {
    const value = valueAt(this.#body, path);
    if (typeof key === "number")
      return Array.isArray(value) && key in value ? [...path, key] : undefined;
    if (!isRecord(value)) return undefined;
    const names = [...(SPELLINGS.get(key) ?? []), key].flatMap((name) => [
      name,
      this.#format.spellings?.other(name) ?? name,
    ]);
    const name = names.find((each) => Object.hasOwn(value, each) && value[each] != null);
    if (name !== undefined) return [...path, name];
    // Bedrock's mark is the block after the one that it marks.
    const next = [...path.slice(0, -1), Number(path.at(-1)) + 1, "cachePoint"];
    if (key === "cacheControl" && valueAt(this.#body, next)) return next;
    for (const inner of depth > 0 ? Object.keys(value) : []) {
      const found = OPAQUE.test(inner) ? undefined : this.#step([...path, inner], key, depth - 1);
      if (found) return found;
    }
    return undefined;
  }

  /** A kept key, or the one unread key inside it. */
  #findData(base: Path, key: string, kept: unknown): Path {
    const path = this.#step(base, key, 0) ?? this.#stepAbove(base, key, base.length - 2) ?? base;
    const [inner, ...others] = Object.keys(asObject(kept));
    const isWhole = kept === valueAt(this.#body, path);
    return inner === undefined || others.length > 0 || isWhole
      ? path
      : this.#findData(path, inner, asObject(kept)[inner]);
  }

  #turns(): Path {
    return [TURN_KEYS.find((key) => valueAt(this.#body, [key]) !== undefined) ?? "messages"];
  }
}

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce(
    (value, key) => (typeof value === "object" && value ? Reflect.get(value, key) : undefined),
    root,
  );
}
