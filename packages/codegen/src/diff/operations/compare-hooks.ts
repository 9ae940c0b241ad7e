import type { Operation, Parameter, RequestBody, Response } from "../../model/operation.js";
import type { DiffContext } from "../context.js";
import { quote } from "../describe.js";
import { compareBodies, compareReplyContents } from "./compare-contents.js";
import { compareParameters } from "./compare-parameters.js";
import { compareHeaders, findWider } from "./compare-replies.js";
import { findRefused } from "./compare-security.js";
import { pairUp } from "./pairs.js";

/** A client reads a webhook or a callback as it does a reply, and writes its answer as a request. */
export function compareHooks(
  read: DiffContext,
  written: DiffContext,
  old: Operation,
  next: Operation,
): void {
  const [was = "", is = ""] = [old.hook?.url, next.hook?.url];
  if (was !== is) read.report("hook-url-changed", `went to ${quote(was)}, now to ${quote(is)}`);
  if (findRefused(next.security, old.security)) {
    const detail = `security was ${quote(old.security)}, is now ${quote(next.security)}`;
    read.report("hook-security-changed", detail);
  }
  for (const location of ["query", "header", "cookie"]) {
    const parametersOf = ({ parameters }: Operation): Parameter[] =>
      parameters.filter((each) => each.in === location);
    compareHeaders(read.field(location), parametersOf(old), parametersOf(next));
  }
  if (old.body?.required && next.body?.required === false) {
    read.field("body").report("hook-body-made-optional", "is now optional");
  }
  const sent = next.body?.contents ?? [];
  compareReplyContents(read.field("body"), old.body?.contents ?? [], sent, sent);
  compareAnswers(written, old, next);
}

function compareAnswers(at: DiffContext, before: Operation, after: Operation): void {
  const { kept, removed, added } = pairUp(
    before.responses,
    after.responses,
    ({ status }) => status,
  );
  const compare = (old: Response, next: Response): void => {
    const place = at.inside(old.status);
    compareBodies(place, bodyOf(old), bodyOf(next));
    compareParameters(place, withHeaders(before, old), withHeaders(after, next));
  };
  for (const [old, next] of kept) compare(old, next);
  for (const old of removed) {
    const reader = findWider(after.responses, old);
    const backward = old.success && !reader;
    at.inside(old.status).report("hook-status-removed", "the answer is removed", { backward });
    if (reader) compare(old, reader);
  }
  for (const { status } of added) {
    at.inside(status).report("status-added", "the answer is added", { forward: false });
  }
}

function bodyOf({ contents }: Response): RequestBody | undefined {
  return contents.length > 0 ? { required: true, contents } : undefined;
}

/** The operation as a request that has the answer's headers. */
function withHeaders(operation: Operation, { headers }: Response): Operation {
  const parameters = headers.map((header): Parameter => {
    const key = { name: header.name, snakeName: header.name };
    return { ...header, key, in: "header", style: "simple", explode: false };
  });
  return { ...operation, parameters, types: {} };
}
