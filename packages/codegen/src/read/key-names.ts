import type { Key, Spelling } from "../model/model.js";
import { camelCase, snakeCase } from "../model/names.js";
import { branchesOf, type SchemaNode } from "../normalize/schema-node.js";
import { alternativesOf } from "./choices.js";
import { type Conjunction, expand, expandAll } from "./conjunction.js";
import { declarationsOf, fieldKeys } from "./properties.js";
import { type Diagnostics, inside } from "./schema-error.js";
import { EXTERNAL_PREFIX } from "./sources.js";

const WORD = {
  camel: /^\p{Ll}[\p{L}\p{N}]*$/u,
  snake: /^\p{Ll}[\p{Ll}\p{N}]*(_[\p{Ll}\p{N}]+)*$/u,
};

/** Gives each key of the source its two spellings. */
export class KeyNames {
  /** The keys that collide with those of another branch of an untagged union, by their objects. */
  private readonly collisions = new Map<SchemaNode, Set<string>>();

  constructor(
    private readonly sourceCase: Spelling,
    private readonly isFolder: boolean,
    nodes: Iterable<SchemaNode>,
  ) {
    for (const node of nodes) {
      if (!node.choice || !node.parent || alternativesOf(expand(node.parent))?.tag) continue;
      const colliding = this.colliding(expand(node.parent));
      if (colliding.size === 0) continue;
      const reached = new Set(expand(node.parent));
      for (const each of reached) {
        for (const branch of expandAll(branchesOf(each))) reached.add(branch);
        this.collisions.set(each, new Set([...(this.collisions.get(each) ?? []), ...colliding]));
      }
    }
  }

  /** The spellings of every key of one object. Keys that would collide keep their one spelling. */
  keysOf(object: Conjunction): Map<string, Key> {
    const colliding = this.colliding(object);
    const collides = (key: string): boolean =>
      colliding.has(key) || object.some((node) => this.collisions.get(node)?.has(key));
    return new Map(
      fieldKeys(object).map((key) => {
        const isFixed = collides(key) && statedSnakeName(object, key) === undefined;
        return [key, isFixed ? { name: key, snakeName: key } : this.spell(object, key)];
      }),
    );
  }

  spell(object: Conjunction, key: string): Key {
    const [declaration] = declarationsOf(object, key);
    const isExternal = declaration?.file.startsWith(EXTERNAL_PREFIX);
    if (this.sourceCase === "snake" && !isExternal) {
      return { name: WORD.snake.test(key) ? camelCase(key) : key, snakeName: key };
    }
    const isRenamed = this.isFolder || WORD.camel.test(key);
    return {
      name: key,
      snakeName: statedSnakeName(object, key) ?? (isRenamed ? snakeCase(key) : key),
    };
  }

  /** In a folder, a key that is no word keeps the snake name that release 0.1.0 gave it. */
  warnIfNoWord(
    object: Conjunction,
    key: string,
    { snakeName }: Key,
    diagnostics: Diagnostics,
  ): void {
    const [declaration] = declarationsOf(object, key);
    if (!declaration || snakeName === key || WORD.camel.test(key)) return;
    if (statedSnakeName(object, key) !== undefined) return;
    const [written, advice] = [snakeName, key].map((name) => JSON.stringify(name));
    diagnostics.warn(
      declaration,
      `this key is not a camelCase word, and its snake_case side is ${written}; to keep one spelling, add "x-snake-name": ${advice}`,
    );
  }

  private colliding(object: Conjunction): Set<string> {
    const owners = new Map<string, string>();
    const colliding = new Set<string>();
    for (const key of fieldKeys(object)) {
      for (const spelling of new Set(Object.values(this.spell(object, key)))) {
        const owner = owners.get(spelling);
        if (owner !== undefined) colliding.add(owner).add(key);
        owners.set(spelling, key);
      }
    }
    return colliding;
  }
}

function statedSnakeName(object: Conjunction, key: string): string | undefined {
  const nodes = expandAll(declarationsOf(object, key));
  return nodes.find((node) => node.annotations["x-snake-name"] !== undefined)?.annotations[
    "x-snake-name"
  ];
}

/** Without `--source-case`, snake_case keys would silently get no camelCase side. */
export function warnIfMostlySnakeCase(nodes: Iterable<SchemaNode>, diagnostics: Diagnostics): void {
  const own = [...nodes].filter(({ file }) => !file.startsWith(EXTERNAL_PREFIX));
  const keys = own.flatMap((node) =>
    [...(node.maps.properties?.keys() ?? [])].map((key) => ({ node, key })),
  );
  const snake = keys.filter(({ key }) => WORD.snake.test(key) && !WORD.camel.test(key));
  const camel = keys.filter(({ key }) => WORD.camel.test(key) && !WORD.snake.test(key));
  if (!snake[0] || snake.length <= camel.length) return;
  diagnostics.warn(
    inside(snake[0].node, "properties", snake[0].key),
    "most keys are snake_case, like this one; pass --source-case snake to get camelCase in TypeScript, or --source-case camel to keep them as they are",
  );
}
