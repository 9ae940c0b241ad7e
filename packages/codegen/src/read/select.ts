import { describeValue, nearest } from "@turnwire/validators/internal";
import { methodName, type Operation } from "../model/operation.js";
import type { SchemaNode } from "../normalize/schema-node.js";
import { UsageError } from "../usage-error.js";
import type { EntryPoints } from "./entry-points.js";
import type { PlannedOperation } from "./operation-parts.js";
import { ownName } from "./type-names.js";

export interface Selection {
  nodes: SchemaNode[];
  operations: PlannedOperation[];
}

/** What `--only` names: types, as `Type` or in a folder as `family/Type`, operations and tags. */
export function select(
  { all, operations }: EntryPoints,
  only: string[] | undefined,
  isFolder: boolean,
): Selection {
  if (!only) return { nodes: all.map(({ node }) => node), operations };
  const types = all.map(({ node, name = ownName(node, isFolder) }) => ({
    node,
    ids: [name, isFolder ? node.file.replace(/[^/]*$/, name) : (node.step[1] ?? name)],
  }));
  const known = new Set([...types.flatMap(({ ids }) => ids), ...operations.flatMap(idsOf)]);
  const unknown = only.find((id) => !known.has(id));
  if (unknown !== undefined) {
    const likely = nearest(unknown, [...known]);
    const advice = likely === undefined ? "" : `; did you mean ${likely}?`;
    const noun = operations.length > 0 ? "type, operation or tag" : "type";
    throw new UsageError(
      `--only names ${describeValue(unknown)}, but there is no such ${noun}${advice}`,
    );
  }
  const wanted = new Set(only);
  const isWanted = (ids: string[]): boolean => ids.some((id) => wanted.has(id));
  return {
    nodes: types.filter(({ ids }) => isWanted(ids)).map(({ node }) => node),
    operations: operations.filter((operation) => isWanted(idsOf(operation))),
  };
}

function idsOf(operation: Pick<Operation, "name" | "operationId" | "tags" | "hook">): string[] {
  const { name, operationId = name, tags, hook } = operation;
  return [
    name,
    operationId,
    methodName(operation),
    ...tags,
    ...(hook?.owner ? idsOf(hook.owner) : []),
  ];
}
