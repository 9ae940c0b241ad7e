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

export function compareOperations(
  { kept, removed, added }: Pairs<Operation>,
  at: (id: string, direction: Direction) => DiffContext,
): void {
  for (const [old, next] of kept) {
    const [request, reply] = [at(routeOf(next), "request"), at(routeOf(next), "reply")];
    compareDeprecation(request, old, next);
    if (next.hook) {
      compareHooks(reply, request, old, next);
      continue;
    }
    if (old.name !== next.name) request.report("operation-renamed", `was named ${old.name}`);
    const hasOwnServers = old.servers.isOwn || next.servers.isOwn;
    compareServers(hasOwnServers ? request : at("servers", "request"), old, next);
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
  const { removed, added } = pairUp(old.servers.urls, next.servers.urls, (url) => url);
  for (const url of removed) at.report("server-removed", `${escapeControls(url)} is removed`);
  for (const url of added) at.report("server-added", `${escapeControls(url)} is added`);
}
