import { escapeControls } from "@turnwire/validators/internal";
import type { Operation } from "../../model/operation.js";
import type { DiffContext } from "../context.js";
import { quote } from "../describe.js";
import { mayBeSameUrl } from "./same-url.js";

/** Any one of the requirements is enough. Each lists the schemes that it needs, with their scopes. */
type Security = Operation["security"];

export function compareSecurity(at: DiffContext, old: Security, next: Security): void {
  const [lost, gained] = [findRefused(old, next), findRefused(next, old)];
  if (lost) at.report("security-tightened", `security was ${quote(old)}, is now ${quote(next)}`);
  else if (gained)
    at.report("security-loosened", `security was ${quote(old)}, is now ${quote(next)}`);
}

/** Credentials that meet one of the held requirements, and none of the demanded ones. */
export function findRefused(held: Security, demanded: Security): Security[number] | undefined {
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

export function compareLoginUrls(at: DiffContext, old: Operation, next: Operation): void {
  for (const [scheme, urls] of old.loginUrls) {
    const nextUrls = next.loginUrls.get(scheme) ?? urls;
    for (const url of missingFrom(nextUrls, urls))
      at.field(scheme).report("login-url-removed", `${url} is removed`);
    for (const url of missingFrom(urls, nextUrls))
      at.field(scheme).report("login-url-added", `${url} is added`);
  }
}

function missingFrom(others: Map<string, string>, urls: Map<string, string>): string[] {
  return [...urls].flatMap(([role, url]) => {
    const other = others.get(role);
    return other !== undefined && mayBeSameUrl(url, other) ? [] : escapeControls(`${role} ${url}`);
  });
}
