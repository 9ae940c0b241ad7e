import type { Operation } from "../../model/operation.js";
import { compareDeprecation } from "../compare-fields.js";
import type { DiffContext } from "../context.js";
import { quote } from "../describe.js";
import type { Direction } from "../rules.js";
import { compareBodies } from "./compare-contents.js";
import { compareParameters } from "./compare-parameters.js";
import { compareReplies } from "./compare-replies.js";
import type { Pairs } from "./pairs.js";

export function compareOperations(
  { kept, removed, added }: Pairs<Operation>,
  at: (operation: Operation, direction: Direction) => DiffContext,
): void {
  for (const [old, next] of kept) {
    const request = at(next, "request");
    if (old.name !== next.name) request.report("operation-renamed", `was named ${old.name}`);
    compareDeprecation(request, old, next);
    compareSecurity(request, old.security, next.security);
    compareParameters(request, old, next);
    compareBodies(request.field("body"), old.body, next.body);
    compareReplies(at(next, "reply"), old.responses, next.responses);
  }
  for (const old of removed) {
    at(old, "request").report("operation-removed", "the operation is removed");
  }
  for (const next of added) at(next, "request").report("operation-added", "the operation is added");
}

/** Any one of the requirements is enough. Each lists the schemes that it needs, with their scopes. */
type Security = Operation["security"];

function compareSecurity(at: DiffContext, old: Security, next: Security): void {
  const [lost, gained] = [findRefused(old, next), findRefused(next, old)];
  if (lost) at.report("security-tightened", `security was ${quote(old)}, is now ${quote(next)}`);
  else if (gained)
    at.report("security-loosened", `security was ${quote(old)}, is now ${quote(next)}`);
}

/** Credentials that meet one of the held requirements, and none of the demanded ones. */
function findRefused(held: Security, demanded: Security): Security[number] | undefined {
  const orNone = (security: Security): Security => (security.length > 0 ? security : [{}]);
  return orNone(held).find((credentials) =>
    orNone(demanded).every((requirement) =>
      Object.entries(requirement).some(([scheme, scopes]) => {
        const granted = Object.hasOwn(credentials, scheme) ? credentials[scheme] : undefined;
        return !granted || scopes.some((scope) => !granted.includes(scope));
      }),
    ),
  );
}
