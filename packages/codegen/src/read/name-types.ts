import { posix } from "node:path";
import type { Family } from "../model/model.js";
import { pascalCase } from "../model/names.js";
import { leafMembers } from "../model/query.js";
import { DEFINITION_KEYWORDS } from "./keywords.js";
import { toPointer } from "./parse-json.js";
import type { Entry } from "./registry.js";
import { checkEach } from "./schema-error.js";
import type { SchemaNode } from "./schema-node.js";

const TYPE_NAME = /^[A-Z][A-Za-z0-9]*$/;

/** Each type `X` also gives the TypeScript types `XInput` and `XSnake`. */
const FORMS = ["", "Input", "Snake"];

export function fileTypeName(file: string): string {
  return posix.basename(file, ".schema.json");
}

export function checkTitle(root: SchemaNode): void {
  const name = fileTypeName(root.file);
  const title = root.text("title");
  if (title !== name) {
    const found = title === undefined ? "there is none" : `it is ${JSON.stringify(title)}`;
    root.fail(`the title must be the file's name, "${name}", but ${found}`, "title");
  }
  if (!TYPE_NAME.test(name) || name === "Index") {
    root.fail('a type\'s name is PascalCase, in letters and digits, and is not "Index"', "title");
  }
}

/** Files are named first, so that a name made up for an inline object never displaces one. */
export function nameTypes(entries: Entry[]): void {
  const taken = new Map<Family, Map<string, Entry>>();
  const tags = memberTags(entries);
  const ordered = entries.toSorted((a, b) => a.node.path.length - b.node.path.length);
  checkEach(ordered, (entry) => {
    const { type, node } = entry;
    const owners = taken.get(type.family) ?? new Map<string, Entry>();
    taken.set(type.family, owners);
    // Some file systems ignore case.
    const forms = (name: string): string[] => FORMS.map((form) => (name + form).toLowerCase());
    const ownerOf = (name: string): Entry | undefined =>
      forms(name)
        .map((form) => owners.get(form))
        .find(Boolean);

    const title = node.text("title") ?? "";
    let name = TYPE_NAME.test(title) && title !== "Index" ? title : nameFromPlace(node, tags);
    const owner = ownerOf(name);
    if (owner && node.path.length === 0 && owner.node.file !== node.file) {
      const clash = `${name} clashes with ${owner.type.name}`;
      node.fail(`${clash}, since each type X also gives XInput and XSnake; rename one`, "title");
    }
    if (owner) name = nameFromPlace(node, tags);
    while (ownerOf(name)) name += "Object";
    type.name = name;
    for (const form of forms(name)) owners.set(form, entry);
  });
}

/**
 * `Order` and `/properties/lines/items` give `OrderLinesItem`. A union's member goes by its tag,
 * never by its position, so adding or moving one renames no other.
 */
function nameFromPlace(node: SchemaNode, tags: Map<string, string>): string {
  const words = [fileTypeName(node.file)];
  const rest = node.path.map(String);
  for (let step = rest.shift(); step !== undefined; step = rest.shift()) {
    if (step === "items") words.push("Item");
    else if (step === "additionalProperties") words.push("Value");
    else if (step === "properties" || DEFINITION_KEYWORDS.includes(step)) {
      words.push(rest.shift() ?? "");
    } else {
      rest.shift();
      const option = toPointer(node.path.slice(0, node.path.length - rest.length));
      words.push(tags.get(`${node.file}#${option}`) ?? "");
    }
  }
  return words.map(pascalCase).join("");
}

/** The first tag of each object that is a union's member, by the object's address. */
function memberTags(entries: Entry[]): Map<string, string> {
  return new Map(
    entries
      .flatMap(({ type: { definition } }) =>
        definition.kind === "union" ? leafMembers(definition) : [],
      )
      .map(({ type, tags }) => [`${type.file}#${type.pointer}`, String(tags[0])]),
  );
}
