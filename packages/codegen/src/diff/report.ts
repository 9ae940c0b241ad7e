import { escapeControls } from "@turnwire/validators/internal";
import type { Model } from "../model/model.js";
import { allTypes, referencedTypes, typeId } from "../model/query.js";
import type { Change } from "./context.js";
import { operationsOf, routeOf, shapesOf } from "./operations/api.js";
import { BREAKS } from "./rules.js";
import { isTopLevel } from "./type-matcher.js";

const MAX_HOLDERS_NAMED = 3;

/** The changes for people: by type, with the types of NEW that a break spreads to. */
export function formatReport(changes: Change[], after: Model, isApi: boolean): string {
  if (changes.length === 0) return "No changes.";
  const byType = new Map<string, Change[]>();
  for (const change of changes) {
    const group = byType.get(change.type) ?? [];
    byType.set(change.type, group);
    group.push(change);
  }
  const holdersOf = holderFinder(after);
  const sections = [...byType].map(([type, group]) => {
    const holders = group.some(({ breaks }) => breaks.length > 0) ? holdersOf(type) : [];
    return [heading(type, holders), ...group.map(line)].join("\n");
  });
  return [...sections, summary(changes) + (isApi ? `\n${clientSummary(changes)}` : "")].join(
    "\n\n",
  );
}

function heading(type: string, holders: string[]): string {
  if (holders.length === 0) return type;
  const rest = holders.length - MAX_HOLDERS_NAMED;
  const named = holders.slice(0, MAX_HOLDERS_NAMED).join(", ");
  return `${type} (in ${named}${rest > 0 ? ` and ${rest} more` : ""})`;
}

function line({ rule, breaks, message }: Change): string {
  return `  ${message}\n    breaks ${breaks.join(", ") || "nothing"} [${rule}]`;
}

function summary(changes: Change[]): string {
  const counts = BREAKS.map(
    (kind) => `${changes.filter(({ breaks }) => breaks.includes(kind)).length} ${kind}`,
  );
  return `${changes.length} ${changes.length === 1 ? "change" : "changes"}. Breaks: ${counts.join(", ")}.`;
}

function clientSummary(changes: Change[]): string {
  const { length } = changes.filter(({ breaksClient }) => breaksClient);
  if (length === 0) return "None breaks a deployed client.";
  return `${length} ${length === 1 ? "breaks" : "break"} a deployed client.`;
}

/** Finds the operations that use a given type, or else the top-level types that can hold it. */
function holderFinder(model: Model): (id: string) => string[] {
  const topLevel = new Set(allTypes(model).filter(isTopLevel).map(typeId));
  const referrers = new Map(allTypes(model).map((type) => [typeId(type), [] as string[]]));
  for (const type of allTypes(model)) {
    for (const target of referencedTypes(type.definition)) {
      if (!target.family.external) referrers.get(typeId(target))?.push(typeId(type));
    }
  }
  const routes = new Set<string>();
  for (const operation of operationsOf(model)) {
    const route = escapeControls(routeOf(operation));
    routes.add(route);
    const shapes = [...shapesOf(operation, "request"), ...shapesOf(operation, "reply")];
    for (const type of shapes.flatMap(referencedTypes)) referrers.get(typeId(type))?.push(route);
  }
  return (id) => {
    const found = new Set([id]);
    for (const each of found) for (const next of referrers.get(each) ?? []) found.add(next);
    const holders = [...found].slice(1);
    if (routes.size === 0) return holders.filter((each) => topLevel.has(each));
    const users = holders.filter((each) => routes.has(each));
    return users.length > 0 || !referrers.has(id) ? users : ["no operation"];
  };
}
