import { memoize } from "../model/graph.js";
import type { Family } from "../model/model.js";
import { pascalCase } from "../model/names.js";
import { isNamed, type SchemaNode } from "../normalize/schema-node.js";
import { type Alternatives, alternativesOf, type Branch, typesOf } from "./choices.js";
import { expand } from "./conjunction.js";
import type { Direction } from "./directions.js";
import type { Diagnostics } from "./schema-error.js";
import { fileStem } from "./sources.js";

const TYPE_NAME = /^[A-Z][A-Za-z0-9]*$/;
/** A name made from a deep place is cut, since it also names a file. */
const MAX_MADE_UP_LENGTH = 100;

/** Hands out the names of types, each once in its family. */
export class TypeNames {
  private readonly byNode = new Map<SchemaNode, string>();
  private readonly families = new Map<Family, { exact: Set<string>; folded: Set<string> }>();

  constructor(
    private readonly isFolder: boolean,
    private readonly familyOf: (node: SchemaNode) => Family,
    private readonly diagnostics: Diagnostics,
  ) {}

  /** The name of a file's own type or of a definition. The first to ask for a name gets it. */
  ofNamed(node: SchemaNode, preferred?: string): string {
    const known = this.byNode.get(node);
    if (known) return known;
    const family = this.familyOf(node);
    const isFolderLayout = this.isFolder || family.external;
    const { placeName } = node;
    if (placeName !== undefined) {
      const second = placeName.replace(/(Params|Body|Response|Error|Event)$/, "Operation$1");
      return this.remember(node, this.ofInline(family, placeName, second));
    }
    const place = node.baseOf
      ? `${this.ofNamed(node.baseOf)}Base`
      : isFolderLayout && node.parent && this.ofPlace(node);
    const name = place
      ? this.ofInline(family, node.annotations.title, place)
      : this.claim(node, preferred ?? ownName(node, isFolderLayout));
    return this.remember(node, name);
  }

  /** The name of a type's copy for one direction, such as `CardRequest`. */
  ofCopy(family: Family, original: string, direction: Direction): string {
    const suffix = pascalCase(direction);
    return this.ofInline(family, original + suffix, `${original}In${suffix}`);
  }

  /** An inline type takes its title if that is free, and otherwise a name made from its place. */
  ofInline(family: Family, title: string | undefined, place: string): string {
    const { folded } = this.namesIn(family);
    const isFree = (name: string): boolean => derived(name).every((form) => !folded.has(form));
    const base = place.slice(0, MAX_MADE_UP_LENGTH);
    const isUsableTitle = title !== undefined && TYPE_NAME.test(title) && title !== "Index";
    let name = [...(isUsableTitle ? [title] : []), base, `${base}Object`].find(isFree);
    for (let number = 2; !name; number++) name = [`${base}${number}`].find(isFree);
    return this.take(family, name);
  }

  /** `Order` and `/properties/lines/items` give `OrderLinesItem`. */
  ofPlace(node: SchemaNode): string {
    const { parent, placeName } = node;
    if (placeName !== undefined) return this.byNode.get(node) ?? placeName;
    if (!parent || (isNamed(node) && !this.isFolder)) return this.ofNamed(node);
    return this.ofPlace(parent) + pascalCase(wordFor(node, parent));
  }

  private remember(node: SchemaNode, name: string): string {
    this.byNode.set(node, name);
    return name;
  }

  private claim(node: SchemaNode, wanted: string): string {
    const family = this.familyOf(node);
    let name = wanted;
    for (let number = 2; this.namesIn(family).exact.has(name); number++)
      name = `${wanted}${number}`;
    if (name !== wanted)
      this.diagnostics.warn(node, `the name ${wanted} is taken, so this type is ${name}`);
    return this.take(family, name);
  }

  private take(family: Family, name: string): string {
    const { exact, folded } = this.namesIn(family);
    exact.add(name);
    for (const form of derived(name)) folded.add(form);
    return name;
  }

  private namesIn(family: Family): { exact: Set<string>; folded: Set<string> } {
    const names = this.families.get(family) ?? { exact: new Set(), folded: new Set() };
    this.families.set(family, names);
    return names;
  }
}

export function typeName(text: string): string {
  const name = pascalCase(text);
  return TYPE_NAME.test(name) ? name : `Type${name}`;
}

export function ownName(node: SchemaNode, isFolder: boolean): string {
  if (node.parent) return typeName(node.step[1] ?? "");
  const title = isFolder ? undefined : node.annotations.title;
  return typeName(title && pascalCase(title) ? title : fileStem(node.file));
}

/** Each type `X` also gives `XInput` and `XSnake`, and some file systems ignore case. */
function derived(name: string): string[] {
  return ["", "input", "snake"].map((suffix) => name.toLowerCase() + suffix);
}

function wordFor(node: SchemaNode, parent: SchemaNode): string {
  const [keyword = "", key = ""] = node.step;
  if (parent.choice && parent.parent) {
    const alternatives = alternativesOf(expand(parent.parent));
    const branch = alternatives && branchesByMember(alternatives).get(node);
    return alternatives && branch ? branchWord(branch, alternatives) : "";
  }
  if (parent.prefixItems?.includes(node)) return `Item${Number(key) + 1}`;
  if (keyword === "items") return "Item";
  if (/^(additional|pattern|unevaluated)Properties$/.test(keyword)) return "Value";
  return keyword === "allOf" ? "" : key;
}

/** A member goes by its tag if it has one, so that adding or moving another does not rename it. */
export function branchWord(branch: Branch, alternatives: Alternatives): string {
  const [value] = alternatives.tag?.values.get(branch) ?? [];
  if (value !== undefined) return alternativesOf(branch.nodes) ? "" : pascalCase(String(value));
  const alike = branchesOfTypes(
    alternatives,
    typesOf(branch.nodes).filter((type) => type !== "null"),
  );
  if (alike.size < 2) return "";
  const target = branch.member.ref?.target;
  return target?.parent && isNamed(target) ? ownName(target, false) : `Option${alike.get(branch)}`;
}

const numberings = memoize((_: Alternatives) => new Map<string, Map<Branch, number>>());

/** The branches that can have one of these types, numbered from 1. */
function branchesOfTypes(alternatives: Alternatives, types: string[]): Map<Branch, number> {
  const known = numberings(alternatives).get(types.join());
  if (known) return known;
  const alike = alternatives.branches.filter(({ nodes }) =>
    typesOf(nodes).some((type) => types.includes(type)),
  );
  const numbering = new Map(alike.map((branch, index) => [branch, index + 1]));
  numberings(alternatives).set(types.join(), numbering);
  return numbering;
}

const branchesByMember = memoize(
  ({ branches }: Alternatives) => new Map(branches.map((branch) => [branch.member, branch])),
);
