import type { Definition, Field, Model, NamedType, Shape } from "../../model/model.js";
import type { Operation } from "../../model/operation.js";
import { allTypes, fieldAt, referencedTypes, resolve } from "../../model/query.js";
import type { Direction } from "../rules.js";
import { isTopLevel } from "../type-matcher.js";
import { type Pairs, pairUp } from "./pairs.js";

type Route = Pick<Operation, "method" | "path">;

const DIRECTIONS: Direction[] = ["request", "reply"];

/** The operations of two versions, and the direction in which each type travels. */
export class Api {
  readonly operations: Pairs<Operation>;
  /** Types that only restate an operation's parts, which are compared in the operation. */
  readonly restated: Set<NamedType>;
  /** Types that some operation uses, in either version. */
  readonly used: Set<NamedType>;
  private readonly reached: Record<Direction, Set<NamedType>>;

  constructor(before: Model, after: Model) {
    const [olds, news] = [operationsOf(before), operationsOf(after)];
    const all = [...olds, ...news];
    this.operations = pairUp(
      olds,
      news,
      (each) => `${routeOf(each)} ${each.hook?.url}`,
      addressOf,
      withoutNames,
    );
    const kept = this.operations.kept.flat();
    this.reached = { request: typesIn(kept, "request"), reply: typesIn(kept, "reply") };
    this.used = typesIn(all, ...DIRECTIONS);
    const derived = withReferenced(all.flatMap(({ types }) => Object.values(types)));
    const types = [...allTypes(before), ...allTypes(after)];
    this.restated = new Set(
      types.filter((type) => derived.has(type) && !this.used.has(type) && !isTopLevel(type)),
    );
  }

  /** Where a deployed client meets this type, in operations that both versions have. */
  directionsOf(old: NamedType, next: NamedType): Direction[] {
    return DIRECTIONS.filter((each) => this.reached[each].has(old) && this.reached[each].has(next));
  }
}

export function operationsOf(model: Model): Operation[] {
  return model.families.flatMap((family) => family.operations);
}

/** Such as `GET /runs/{id}`. */
export function routeOf({ method, path }: Route): string {
  return `${method} ${path}`;
}

/** To a client, `/runs/{id}` and `/runs/{run_id}` are one route. */
function withoutNames(route: Route): string {
  return routeOf(route).replace(/{.*?}/g, "{}");
}

/** A callback's name is never sent. A client knows it by the URL that it gave an operation. */
function addressOf(operation: Operation): string {
  const { method, hook } = operation;
  return hook?.owner ? `${method} ${hook.url} of ${withoutNames(hook.owner)}` : routeOf(operation);
}

export function shapesOf(
  { parameters, body, responses, hook }: Operation,
  direction: Direction,
): Shape[] {
  // A client reads a hook's request, and writes its reply.
  const parts =
    (direction === "request") === (hook === undefined)
      ? [...parameters, ...(body?.contents ?? [])]
      : responses.flatMap(({ contents, headers }) => [...contents, ...headers]);
  return parts.map(({ shape }) => shape);
}

/** The field that reads a key, if the shape is an object. */
export function fieldOf(definition: Definition | undefined, key: string): Field | undefined {
  const shape = definition && resolve(definition);
  return shape?.kind === "object" ? fieldAt(shape, key) : undefined;
}

function typesIn(operations: Operation[], ...directions: Direction[]): Set<NamedType> {
  const shapes = operations.flatMap((each) => directions.flatMap((to) => shapesOf(each, to)));
  return withReferenced(shapes.flatMap(referencedTypes));
}

function withReferenced(types: NamedType[]): Set<NamedType> {
  const found = new Set(types);
  for (const type of found) for (const next of referencedTypes(type.definition)) found.add(next);
  return found;
}
