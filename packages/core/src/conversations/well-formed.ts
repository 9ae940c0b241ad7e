import type { Path } from "@turnwire/validators";
import { MAX_DEPTH, setOwn } from "@turnwire/validators/internal";

const QUICK_DEPTH = 16;

type Container = Record<string, unknown>;

/** A path as a linked list, so that going one level down copies nothing. */
interface PathNode {
  parent?: PathNode;
  key: string | number;
  depth: number;
}

/**
 * `value` with U+FFFD for each lone surrogate in its strings and keys; the value itself if it has
 * none. `report` gets the path of each such string. It loops, so deep and cyclic data are safe.
 * It copies as it looks, so ask `isWellFormed` first.
 */
export function toWellFormed<T>(value: T, report: (path: Path) => void): T {
  const copies = new Map<object, Container>();
  const pending: [source: Container, copy: Container, node?: PathNode][] = [];
  let changed = false;
  let clashes = 0;

  function repairText(text: string, node?: PathNode): string {
    const repaired = text.toWellFormed();
    if (repaired !== text) {
      changed = true;
      report(toPath(node));
    }
    return repaired;
  }

  function visit(item: unknown, node?: PathNode): unknown {
    if (typeof item === "string") return repairText(item, node);
    if (!isPlain(item)) return item;
    let copy = copies.get(item);
    if (!copy) {
      copy = (Array.isArray(item) ? [] : {}) as Container;
      copies.set(item, copy);
      pending.push([item, copy, node]);
    }
    return copy;
  }

  const result = visit(value);
  for (const [source, copy, parent] of pending) {
    for (const key of Object.keys(source)) {
      const node = below(parent, Array.isArray(source) ? Number(key) : key);
      const repairedKey = repairText(key, node);
      let freeKey = repairedKey;
      while (freeKey !== key && (Object.hasOwn(source, freeKey) || Object.hasOwn(copy, freeKey))) {
        freeKey = `${repairedKey}${++clashes}`;
      }
      setOwn(copy, freeKey, visit(source[key], node));
    }
  }
  return changed ? (result as T) : value;
}

/** A quick look that copies nothing. It gives up on deep data, which may hold a cycle. */
export function isWellFormed(value: unknown, depth = 0): boolean {
  if (typeof value === "string") return value.isWellFormed();
  if (typeof value !== "object" || value === null) return true;
  if (depth > QUICK_DEPTH) return false;
  if (Array.isArray(value)) return value.every((item) => isWellFormed(item, depth + 1));
  for (const key in value) {
    if (!key.isWellFormed() || !isWellFormed((value as Container)[key], depth + 1)) return false;
  }
  return true;
}

/** A copy of a Date or another class's instance would lose what it is, so those stay whole. */
function isPlain(value: unknown): value is Container {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Paths stop growing at the depth limit, which keeps their total length linear. */
function below(parent: PathNode | undefined, key: string | number): PathNode {
  return parent?.depth === MAX_DEPTH ? parent : { parent, key, depth: (parent?.depth ?? 0) + 1 };
}

function toPath(node: PathNode | undefined): Path {
  const keys: (string | number)[] = [];
  for (let step = node; step; step = step.parent) keys.push(step.key);
  return keys.reverse();
}
