import type { Family } from "../model/model.js";
import { pascalCase } from "../model/names.js";
import type { SchemaNode } from "../normalize/schema-node.js";
import { type Alternatives, alternativesOf, type Branch, typesOf } from "./choices.js";
import { expand, isNamed } from "./conjunction.js";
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
    const name =
      isFolderLayout && node.parent
        ? this.ofInline(family, node.annotations.title, this.ofPlace(node))
        : this.claim(node, preferred ?? ownName(node, isFolderLayout));
    this.byNode.set(node, name);
    return name;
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
    const { parent } = node;
    if (!parent || (isNamed(node) && !this.isFolder)) return this.ofNamed(node);
    return this.ofPlace(parent) + pascalCase(wordFor(node, parent));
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
    const branch = alternatives?.branches.find(({ member }) => member === node);
    return alternatives && branch ? branchWord(branch, alternatives) : "";
  }
  if (parent.prefixItems?.includes(node)) return `Item${Number(key) + 1}`;
  if (keyword === "items") return "Item";
  if (/^(additional|pattern|unevaluated)Properties$/.test(keyword)) return "Value";
  return keyword === "allOf" ? "" : key;
}

/** A member goes by its tag if it has one, so that adding or moving another does not rename it. */
export function branchWord(branch: Branch, { branches, tag }: Alternatives): string {
  const [value] = tag?.values.get(branch) ?? [];
  if (value !== undefined) return alternativesOf(branch.nodes) ? "" : pascalCase(String(value));
  const types: string[] = typesOf(branch.nodes).filter((type) => type !== "null");
  const alike = branches.filter(({ nodes }) => typesOf(nodes).some((type) => types.includes(type)));
  if (alike.length < 2) return "";
  const target = branch.member.ref?.target;
  return target?.parent && isNamed(target)
    ? ownName(target, false)
    : `Option${alike.indexOf(branch) + 1}`;
}
