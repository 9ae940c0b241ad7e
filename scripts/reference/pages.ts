import type { EntryPoint, PublicName } from "./public-api.js";

const BANNER = "<!-- Generated from the JSDoc by the `reference` script. DO NOT EDIT. -->";
const SECTIONS = { function: "Functions", class: "Classes", type: "Types" };

type HomeOf = (name: PublicName) => EntryPoint;

/** An index and a page for each entry point, by file name. */
export function renderPages(entries: EntryPoint[]): Map<string, string> {
  // A name that several entry points export is written out on the first of their pages.
  const homes = new Map<string, EntryPoint>();
  for (const entry of entries) {
    for (const { id } of entry.names) homes.set(id, homes.get(id) ?? entry);
  }
  const homeOf: HomeOf = ({ id }) => homes.get(id) as EntryPoint;
  return new Map([
    ["README.md", page(index(entries, homeOf))],
    ...entries.map((entry) => [fileOf(entry), page(entryPage(entry, homeOf))] as const),
  ]);
}

function page(blocks: string[]): string {
  return `${[BANNER, ...blocks].filter(Boolean).join("\n\n")}\n`;
}

function index(entries: EntryPoint[], homeOf: HomeOf): string[] {
  const rows = entries.map((entry) => {
    const values = sorted(entry.names).filter(({ kind }) => kind !== "type");
    const links = values.map((value) => link(value, homeOf(value))).join(", ");
    return `| [\`turnwire/${entry.path}\`](${fileOf(entry)}) | ${links} |`;
  });
  return [
    "# Functions",
    "Every public function and class, by import path. The types that the schemas give, such as " +
      "`Message`, have [a reference of their own](../README.md), and the methods of their " +
      "validators are those of [`Schema`](validators.md#schema).",
    ["| Import from | Exports |", "| --- | --- |", ...rows].join("\n"),
  ];
}

function entryPage(entry: EntryPoint, homeOf: HomeOf): string[] {
  const sections = Object.entries(SECTIONS).flatMap(([kind, title]) => {
    const names = sorted(entry.names).filter((name) => name.kind === kind);
    if (names.length === 0) return [];
    const shared = names.filter((name) => homeOf(name) !== entry);
    const links = shared.map((name) => link(name, homeOf(name))).join(", ");
    return [
      `## ${title}`,
      links && `Shared with other import paths: ${links}.`,
      ...names.filter((name) => !shared.includes(name)).flatMap(nameBlocks),
    ];
  });
  return [`# turnwire/${entry.path}`, "[All functions](README.md)", ...sections];
}

function nameBlocks({ name, doc, declaration }: PublicName): string[] {
  return [`### ${name}`, doc, `\`\`\`ts\n${declaration}\n\`\`\``];
}

function link({ name }: PublicName, entry: EntryPoint): string {
  return `[\`${name}\`](${fileOf(entry)}#${name.toLowerCase()})`;
}

function fileOf({ path }: EntryPoint): string {
  return `${path.replaceAll("/", "-")}.md`;
}

function sorted(names: PublicName[]): PublicName[] {
  return names.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
}
