import type { Content, Response, ResponseHeader } from "../../model/operation.js";
import { compareShapes } from "../compare-shapes.js";
import type { DiffContext } from "../context.js";
import { breaksBetween } from "../dry-run.js";
import { compareReplyContents } from "./compare-contents.js";
import { pairUp } from "./pairs.js";

export function compareReplies(at: DiffContext, olds: Response[], news: Response[]): void {
  const place = ({ status }: Response): DiffContext => at.inside(status);
  const isSuccess = ({ success }: Response): boolean => success;
  const asked = olds.filter(isSuccess).flatMap(({ contents }) => contents);
  const compare = (where: DiffContext, old: Response, next: Response): void => {
    compareReplyContents(where, old.contents, next.contents, old.success ? asked : []);
    compareHeaders(where.field("header"), old.headers, next.headers);
  };
  const { kept, removed, added } = pairUp(olds, news, ({ status }) => status.toUpperCase());
  for (const [old, next] of kept) compare(place(next), old, next);

  for (const next of added) {
    const reader = findWider(olds, next);
    const forward = next.success && !reader && !readsUnknown(at, olds, next);
    place(next).report("status-added", "the reply is added", { forward });
    if (reader) compare(place(next), reader, next);
  }
  for (const old of removed) {
    const writer = findWider(news, old);
    const isReplaced = added.some((next) => next.success && !findWider([old], next));
    const forward = old.success && !writer && (isReplaced || !news.some(isSuccess));
    place(old).report("status-removed", "the reply is removed", { forward });
    // A range that was already there says nothing new about this status.
    if (writer && added.includes(writer)) compare(place(old), old, writer);
  }
}

/** The reply whose range, such as `4XX` or `default`, includes another's status. */
export function findWider(
  responses: Response[],
  { status, success }: Response,
): Response | undefined {
  const named = (name: string): Response | undefined =>
    responses.find((each) => each.status.toUpperCase() === name && each.success === success);
  return named(`${status[0]}XX`) ?? named("DEFAULT");
}

/** A client takes a success that it does not know for the first that it does. */
function readsUnknown(at: DiffContext, olds: Response[], next: Response): boolean {
  const expected = olds.find(({ success }) => success)?.contents ?? [];
  const fits = (written: Content): boolean =>
    expected.some(
      ({ encoding, shape }) =>
        encoding === written.encoding &&
        !breaksBetween(at, shape, written.shape).includes("forward"),
    );
  return expected.length === 0 || next.contents.some(fits);
}

export function compareHeaders(
  at: DiffContext,
  olds: ResponseHeader[],
  news: ResponseHeader[],
): void {
  const place = ({ name }: ResponseHeader): DiffContext => at.field(name);
  const { kept, removed, added } = pairUp(olds, news, ({ name }) => name.toLowerCase());
  for (const [was, is] of kept) {
    if (is.required && !was.required)
      place(is).report("reply-header-made-required", "is now required");
    if (was.required && !is.required)
      place(is).report("reply-header-made-optional", "is now optional");
    compareShapes(place(is), was.shape, is.shape);
  }
  for (const header of removed) {
    place(header).report("reply-header-removed", "the header is removed", {
      forward: header.required,
    });
  }
  for (const header of added) place(header).report("reply-header-added", "the header is added");
}
