// Where each piece of a reply stood in the provider's body or stream, so that a loss can name it.
import type { Path } from "@turnwire/validators";
import { camelCase, getOwn, isContainer, snakeCase } from "@turnwire/validators/internal";
import type { JsonObject } from "../json.js";
import type { Field } from "./field.js";
import type { Entry } from "./part-list.js";

const SIGNATURES = ["signature", "thoughtSignature", "encrypted_content", "reasoning_details"];

/** The formats' keys for each of the message's own. Any other key has the same name there. */
const KEYS: Record<string, string[]> = {
  textSignature: SIGNATURES,
  thinkingSignature: SIGNATURES,
  thoughtSignature: SIGNATURES,
  argumentsText: ["arguments"],
  argumentsError: ["arguments", "input", "args"],
  citations: ["citations", "annotations"],
  citedText: ["cited_text", "sourceContent"],
  content: ["content", "output", "choices", "candidates"],
  usage: ["usage", "usageMetadata"],
  cacheWrite: ["cache_creation_input_tokens", "cache_write_tokens", "cacheWriteInputTokens"],
  cacheWrite1h: ["ephemeral_1h_input_tokens", "cacheDetails"],
  cacheWrite12h: ["ttl_12h_tokens"],
  reasoning: ["reasoning", "reasoning_tokens", "thinking_tokens", "thoughtsTokenCount"],
  imageOutput: ["image_tokens", "candidatesTokensDetails"],
  audioInput: ["prompt_tokens_details", "input_tokens_details", "promptTokensDetails"],
  audioOutput: ["completion_tokens_details", "output_tokens_details", "candidatesTokensDetails"],
  serviceTier: ["service_tier", "trafficType"],
  serverToolCalls: ["server_tool_use", "server_tool_use_details", "tool_usage"],
  otherModels: ["iterations"],
  cost: ["cost", "cost_in_usd_ticks"],
  rawStopReason: ["stop_reason", "finish_reason", "blockReason", "status"],
  retryAfterMs: ["retryDelay"],
  choice: ["choices"],
  candidate: ["candidates"],
};

/** A response may state these away from the usage or the text that they belong to. */
const KEYS_ELSEWHERE = new Map<unknown, string[]>([
  ["citations", ["groundingSupports"]],
  ["serviceTier", ["service_tier"]],
  ["serverToolCalls", ["tool_usage"]],
]);

const MAX_SEARCH_DEPTH = 5;

interface Place {
  path: Path;
  value: unknown;
}

export class Sources {
  /** The block that is being read. A reader sets it; by default it is the whole body or event. */
  part: Field | undefined;
  #current: Field | undefined;
  /** By the key of the message, or of its `providerData`, that was read from them. */
  readonly #events = new Map<string, Field | undefined>();

  /** Starts on a body, or on the next event. */
  begin(source: Field): void {
    this.#current = this.part = source;
  }

  /** Notes that the current body or event gave this key. */
  note(key: string): void {
    this.#events.set(key, this.#current);
  }

  /** Turns a path in the message into the nearest path that exists in the source. */
  locate(path: Path, entries: readonly Entry[]): Path {
    const [first, index] = path;
    const entry = first === "content" && typeof index === "number" ? entries[index] : undefined;
    const inner = withoutProviderData(entry ? path.slice(2) : path);
    // The message's own further keys are near its content.
    const keys = entry || inner.length > 0 ? inner : ["content", "message"];
    const event = this.#events.get(String(keys[0])) ?? this.#current;
    const source = entry?.source ?? event;
    if (!source || !event) return [];
    let place: Place = { path: source.path, value: source.value };
    for (const key of keys) {
      const next =
        typeof key === "number"
          ? itemAt(place, key)
          : search(place, Object.hasOwn(KEYS, key) ? KEYS[key] : [key]);
      if (next) place = next;
      else if (KEYS_ELSEWHERE.has(key))
        return (search({ path: event.path, value: event.value }, KEYS_ELSEWHERE.get(key)) ?? place)
          .path;
    }
    return place.path;
  }
}

/** The keys inside `providerData[format]` are the source's own, but for the hints. */
function withoutProviderData(path: Path): Path {
  const at = path.indexOf("providerData");
  if (at < 0) return path;
  const inner = path.slice(at + 2).filter((key) => !String(key).startsWith("~"));
  return [...path.slice(0, at), ...inner];
}

function itemAt({ path, value }: Place, index: number): Place | undefined {
  const item: unknown = Array.isArray(value) ? value[index] : undefined;
  return item === undefined ? undefined : { path: [...path, index], value: item };
}

/** The shallowest value under one of these names, in either spelling. */
function search(start: Place, names: string[] = []): Place | undefined {
  const spellings = names.flatMap((name) => [name, snakeCase(name), camelCase(name)]);
  let level = [start];
  for (let depth = 0; depth < MAX_SEARCH_DEPTH; depth++) {
    const objects = level.filter(({ value }) => isContainer(value));
    for (const { path, value } of objects) {
      const name = spellings.find((each) => getOwn(value as JsonObject, each) != null);
      if (name) return { path: [...path, name], value: (value as JsonObject)[name] };
    }
    level = objects.flatMap(({ path, value }) =>
      Object.entries(value as JsonObject).map(([key, inner]) => ({
        path: [...path, Array.isArray(value) ? Number(key) : key],
        value: inner,
      })),
    );
  }
  return undefined;
}
