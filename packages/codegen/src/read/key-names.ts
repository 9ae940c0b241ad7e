import { memoize } from "../model/graph.js";
import type { Key, Spelling } from "../model/model.js";
import { camelCase, snakeCase, snakeCases } from "../model/names.js";
import { spellings } from "../model/query.js";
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

/** The keys that must do without a spelling, because another key has it. */
interface Collisions {
  /** These keep the source's spelling alone. */
  keys: Set<string>;
  /** These lose only their alias. */
  aliases: Set<string>;
  /** These lose only their variants. */
  variants: Set<string>;
}

/** Gives each key of the source its spellings. */
export class KeyNames {
  /** The collisions among the branches of each untagged union, by the objects in it. */
  private readonly inUnions = new Map<SchemaNode, Collisions[]>();

  constructor(
    private readonly sourceCase: Spelling,
    private readonly isFolder: boolean,
    nodes: Iterable<SchemaNode>,
  ) {
    for (const node of nodes) {
      if (!node.choice || node.choice.isJoined || !node.parent) continue;
      if (alternativesOf(expand(node.parent))?.tag) continue;
      const collisions = this.collisionsIn(expand(node.parent));
      if (Object.values(collisions).every(({ size }) => size === 0)) continue;
      const reached = new Set(expand(node.parent));
      for (const each of reached) {
        for (const branch of expandAll(branchesOf(each))) reached.add(branch);
        this.inUnions.set(each, [...(this.inUnions.get(each) ?? []), collisions]);
      }
    }
  }

  /** The spellings of every key of one object. Keys that would collide keep their one spelling. */
  keysOf(object: Conjunction): Map<string, Key> {
    const keys = new Map(this.spellAll(object));
    const inUnions = object.flatMap((node) => this.inUnions.get(node) ?? []);
    for (const collisions of [this.collisionsIn(object), ...inUnions]) {
      for (const key of collisions.variants) {
        const spelled = keys.get(key);
        if (spelled) keys.set(key, { ...spelled, variants: undefined });
      }
      for (const key of collisions.aliases) {
        const spelled = keys.get(key);
        if (spelled) keys.set(key, { name: spelled.name, snakeName: spelled.snakeName });
      }
      for (const key of collisions.keys) {
        if (keys.has(key) && statedSnakeName(object, key) === undefined)
          keys.set(key, { name: key, snakeName: key });
      }
    }
    return keys;
  }

  /** A word in the source's case is renamed. Any other key is written as the source has it. */
  spell(object: Conjunction, key: string): Key {
    const [declaration] = declarationsOf(object, key);
    const isCamel = this.sourceCase === "camel" || declaration?.file.startsWith(EXTERNAL_PREFIX);
    const stated = statedSnakeName(object, key);
    const snake = stated ?? (WORD.camel.test(key) ? snakeCase(key) : key);
    const camel = WORD.snake.test(key) ? camelCase(key) : key;
    if (isCamel && (stated !== undefined || snake !== key)) return { name: key, snakeName: snake };
    if (!isCamel && camel !== key) return { name: camel, snakeName: key };
    // Stored records of a camelCase folder may have even a key that is no word in snake_case.
    const stored = isCamel && this.isFolder ? snakeCase(key) : key;
    const alias = [camel, snake, stored].find((each) => each !== key);
    return { name: key, snakeName: key, ...(alias !== undefined && { alias }) };
  }

  /** A former name is the key as it was spelled, so its alias is not read. */
  ofFormerName(key: string): Key {
    const { name, snakeName, alias } = this.spell([], key);
    return { name, snakeName, ...(!isWord(key) && alias !== undefined && { alias }) };
  }

  private readonly spellAll = memoize((object: Conjunction) =>
    fieldKeys(object).map((key) => [key, this.spellField(object, key)] as const),
  );

  private spellField(object: Conjunction, key: string): Key {
    const spelled = this.spell(object, key);
    const isWordWithDigit = /\d/.test(key) && WORD.camel.test(key);
    if (!isWordWithDigit || statedSnakeName(object, key) !== undefined) return spelled;
    const variants = snakeCases(key).filter((each) => !spellings(spelled).includes(each));
    return variants.length > 0 ? { ...spelled, variants } : spelled;
  }

  private collisionsIn(object: Conjunction): Collisions {
    const collisions: Collisions = { keys: new Set(), aliases: new Set(), variants: new Set() };
    const owners = new Map<string, string>();
    const claim = (spelling: string, key: string, colliding?: Set<string>): void => {
      const owner = owners.get(spelling);
      if (owner === undefined) owners.set(spelling, key);
      else if (owner !== key) colliding?.add(owner).add(key);
    };
    const spelled = this.spellAll(object);
    for (const [key, { name, snakeName }] of spelled) {
      claim(name, key, collisions.keys);
      claim(snakeName, key, collisions.keys);
    }
    for (const name of retiredKeys(object)) {
      for (const spelling of spellings(this.ofFormerName(name))) claim(spelling, name);
    }
    for (const [key, { alias }] of spelled) if (alias) claim(alias, key, collisions.aliases);
    for (const [key, { variants = [] }] of spelled) {
      for (const variant of variants) claim(variant, key, collisions.variants);
    }
    return collisions;
  }
}

function isWord(key: string): boolean {
  return WORD.camel.test(key) || WORD.snake.test(key);
}

/** The keys under `x-former-names` and `x-removed`. */
function retiredKeys(object: Conjunction): string[] {
  return object.flatMap(({ assertions, maps }) => [
    ...Object.keys(assertions["x-removed"] ?? {}),
    ...[...(maps.properties?.values() ?? [])].flatMap(
      (node) => node.annotations["x-former-names"] ?? [],
    ),
  ]);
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
