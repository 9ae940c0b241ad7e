import { escapeControls } from "@turnwire/validators/internal";
import type { Operation } from "../../model/operation.js";
import { compareDeprecation } from "../compare-fields.js";
import type { DiffContext } from "../context.js";
import type { Direction } from "../rules.js";
import { routeOf } from "./api.js";
import { compareBodies } from "./compare-contents.js";
import { compareHooks } from "./compare-hooks.js";
import { compareParameters } from "./compare-parameters.js";
import { compareReplies } from "./compare-replies.js";
import { compareLoginUrls, compareSecurity } from "./compare-security.js";
import { type Pairs, pairUp } from "./pairs.js";
import { mayBeSameUrl } from "./same-url.js";

export function compareOperations(
  { kept, removed, added }: Pairs<Operation>,
  at: (id: string, direction: Direction) => DiffContext,
): void {
  const hasOwnServers = (pair: Operation[]): boolean => pair.some(({ servers }) => servers.isOwn);
  const ordinary = kept.find((pair) => !pair[0].hook && !hasOwnServers(pair));
  if (ordinary) compareServers(at("servers", "request"), ...ordinary);
  for (const [old, next] of kept) {
    const [request, reply] = [at(routeOf(next), "request"), at(routeOf(next), "reply")];
    compareDeprecation(request, old, next);
    if (next.hook) {
      compareHooks(reply, request, old, next);
      continue;
    }
    if (old.name !== next.name) request.report("operation-renamed", `was named ${old.name}`);
    if (hasOwnServers([old, next])) compareServers(request, old, next);
    compareSecurity(request, old.security, next.security);
    compareLoginUrls(at("security", "request"), old, next);
    compareParameters(request, old, next);
    compareBodies(request.field("body"), old.body, next.body);
    compareReplies(reply, old.responses, next.responses);
  }
  for (const old of removed) {
    if (old.hook) at(routeOf(old), "reply").report("hook-removed", "it is no longer sent");
    else at(routeOf(old), "request").report("operation-removed", "the operation is removed");
  }
  for (const next of added) {
    if (next.hook) at(routeOf(next), "reply").report("hook-added", "it is now sent");
    else at(routeOf(next), "request").report("operation-added", "the operation is added");
  }
}

function compareServers(at: DiffContext, old: Operation, next: Operation): void {
  const [olds, news] = [old.servers.urls, next.servers.urls];
  const { removed, added } = pairUp(olds, news, (url) => url);
  const missingFrom = (others: string[], urls: string[]): string[] =>
    urls.filter((url) => !others.some((other) => mayBeSameUrl(url, other))).map(escapeControls);
  // A document that lists no server is served at "/".
  for (const url of missingFrom(news.length > 0 ? news : ["/"], removed))
    at.report("server-removed", `${url} is removed`);
  for (const url of missingFrom(olds, added)) at.report("server-added", `${url} is added`);
}
