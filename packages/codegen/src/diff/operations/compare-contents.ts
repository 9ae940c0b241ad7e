import { fileKeys } from "../../model/file-keys.js";
import {
  type Content,
  essenceOf,
  type RequestBody,
  type Serialization,
} from "../../model/operation.js";
import { compareShapes } from "../compare-shapes.js";
import type { DiffContext } from "../context.js";
import { quote } from "../describe.js";
import { fieldOf } from "./api.js";
import { compareStyles } from "./compare-parameters.js";

export function compareBodies(at: DiffContext, old?: RequestBody, next?: RequestBody): void {
  if (next?.required && !old?.required) at.report("body-made-required", "is now required");
  else if (next && !old) at.report("body-added", "the optional body is added");
  else if (old && !next) at.report("body-removed", "the body is removed");
  else if (old?.required && !next?.required) at.report("body-made-optional", "is now optional");
  if (!old || !next) return;

  for (const sent of old.contents) {
    const reader = findContent(next.contents, sent);
    if (reader) compareContent(at, sent, reader, old.contents);
    else at.report("request-media-type-removed", `may no longer be ${quote(sent.mediaType)}`);
  }
  for (const { mediaType } of next.contents.filter((each) => !findContent(old.contents, each))) {
    at.report("media-type-added", `may now be ${quote(mediaType)}`, { forward: false });
  }
}

/** `asked` has the media types that an old client asks for. A further one does it no harm. */
export function compareReplyContents(
  at: DiffContext,
  olds: Content[],
  news: Content[],
  asked: Content[],
): void {
  for (const expected of olds) {
    const same = findContent(news, expected) ?? news.find((each) => covers(expected, each));
    const written = same ?? (areJson(expected, ...news) ? news[0] : undefined);
    if (written) compareContent(at, expected, written, olds);
    if (same) continue;
    const detail = `is no longer sent as ${quote(expected.mediaType)}`;
    at.report("reply-media-type-removed", detail, { forward: !written });
  }
  for (const added of news.filter((each) => !findContent(olds, each))) {
    const isUnreadable = olds.length > 0 && !olds.some((old) => areJson(old, added));
    const forward = isUnreadable && findContent(asked, added) !== undefined;
    at.report("media-type-added", `may now be ${quote(added.mediaType)}`, { forward });
  }
}

const ITEMS = { json: "an event's JSON", text: "an event's text", event: "a whole event" };

function compareContent(at: DiffContext, old: Content, next: Content, olds: Content[]): void {
  if (old.encoding !== next.encoding && [old, next].some(isRange)) return;
  const step = olds.length > 1 ? `(${quote(old.mediaType)})` : "";
  if (old.item && next.item && old.item !== next.item) {
    const detail = `an item was ${ITEMS[old.item]}, is now ${ITEMS[next.item]}`;
    at.inside(step).report("event-form-changed", detail);
  }
  compareShapes(at.inside(step), old.shape, next.shape);
  compareFormStyles(at.inside(step), old, next);
  compareFiles(at.inside(step), old, next);
}

/** To a schema a file is a string, but a server takes neither for the other. */
function compareFiles(at: DiffContext, old: Content, next: Content): void {
  const [were, are] = [fileKeys(old), fileKeys(next)];
  const has = ({ shape }: Content, key: string): boolean => fieldOf(shape, key) !== undefined;
  for (const key of were.filter((each) => !are.includes(each) && has(next, each))) {
    at.field(key).report("type-changed", "is no longer a file");
  }
  for (const key of are.filter((each) => !were.includes(each) && has(old, each))) {
    at.field(key).report("type-changed", "is now a file");
  }
}

const FORM_STYLE: Serialization = { style: "form", explode: true };

function compareFormStyles(at: DiffContext, old: Content, next: Content): void {
  const [olds, news] = [old, next].map(({ styles = {} }) => new Map(Object.entries(styles)));
  for (const key of new Set([...(olds?.keys() ?? []), ...(news?.keys() ?? [])])) {
    const field = fieldOf(old.shape, key);
    const [was = FORM_STYLE, is = FORM_STYLE] = [olds?.get(key), news?.get(key)];
    if (field) compareStyles(at.field(field.name), was, is, field.shape);
  }
}

/** The content with that media type, or else with a range such as `image/*` that has it. */
function findContent(contents: Content[], wanted: Content): Content | undefined {
  return (
    contents.find((each) => essenceOf(each) === essenceOf(wanted)) ??
    contents.find((each) => covers(each, wanted))
  );
}

function covers(range: Content, content: Content): boolean {
  return isRange(range) && essenceOf(content).startsWith(essenceOf(range).replace(/\*.*/, ""));
}

function isRange(content: Content): boolean {
  return essenceOf(content).endsWith("/*");
}

function areJson(...contents: Content[]): boolean {
  return contents.every(({ encoding }) => encoding === "json");
}
