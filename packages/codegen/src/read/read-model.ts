import { describeValue } from "@turnwire/validators/internal/describe";
import { nearest } from "@turnwire/validators/internal/nearest";
import type { Family, Model } from "../model/model.js";
import { holdsFields } from "../model/query.js";
import { Documents } from "../normalize/documents.js";
import { linkNodes } from "../normalize/link.js";
import type { SchemaNode } from "../normalize/schema-node.js";
import { UsageError } from "../usage-error.js";
import { checkFamiliesReferOneWay } from "./check-families.js";
import { findInvalidSamples } from "./check-samples.js";
import { documentFamily, type EntryPoints, findEntryPoints } from "./entry-points.js";
import { KeyNames, warnIfMostlySnakeCase } from "./key-names.js";
import type { ReadOptions } from "./options.js";
import { readDefinition } from "./read-shape.js";
import { readRoundedIntegers } from "./rounded-integers.js";
import { Diagnostics, SchemaErrors, withinStackLimit } from "./schema-error.js";
import type { SchemaSources } from "./sources.js";
import { ownName } from "./type-names.js";
import { type Corrections, type Input, TypeTable } from "./type-table.js";
import { findUnfilledDefaults } from "./unfilled-defaults.js";

/** Turns schema files into the model. Throws `SchemaErrors` with every fault that it finds. */
export function readModel(sources: SchemaSources, options: ReadOptions = {}): Model {
  const [file = ""] = sources.files.keys();
  return withinStackLimit({ file, pointer: "" }, () => read(sources, options));
}

function read(sources: SchemaSources, options: ReadOptions): Model {
  const { document } = sources;
  const diagnostics = new Diagnostics();
  const documents = new Documents(sources, diagnostics, options.looseOneOf ?? false);
  const entryPoints = findEntryPoints(sources, documents, options, diagnostics);
  const wanted = select(entryPoints, options.only, !document);
  const nodes = linkNodes(wanted, documents, diagnostics);
  if (!options.sourceCase) warnIfMostlySnakeCase(nodes, diagnostics);
  const exactIntegers = readRoundedIntegers(documents, nodes, diagnostics);

  const input: Input = {
    options,
    isFolder: !document,
    rootFamily: document
      ? documentFamily(document.file, options)
      : (sources.rootFamily ?? "schemas"),
    keyNames: new KeyNames(options.sourceCase ?? "camel", !document, nodes),
    exactIntegers,
  };
  const build = (corrections: Corrections): TypeTable => {
    const table = new TypeTable(input, corrections, readDefinition);
    for (const { node, name } of entryPoints.all) table.names.ofNamed(node, name);
    for (const node of wanted) table.named(node);
    table.readAll();
    return table;
  };
  const draft = build({ invalidSamples: new Set(), unfilledDefaults: new Set() });
  const corrections = review(draft);
  diagnostics.add(draft.diagnostics);
  report(diagnostics, options);

  const isCorrect = Object.values(corrections).every((ids) => ids.size === 0);
  const table = isCorrect ? draft : build(corrections);
  const families = ownFamilies(table).sort(byName);
  for (const family of families) {
    const root =
      entryPoints.root && wanted.includes(entryPoints.root) ? entryPoints.root : undefined;
    if (document) family.document = { file: document.file, root: root && table.named(root) };
    family.types.sort(byName);
  }
  return { families };
}

/** Reports the faults that only finished types show, and says what to build differently. */
function review(table: TypeTable): Corrections {
  for (const [definition, place] of table.opaques) {
    const reason = "an opaque value is never renamed or defaulted, so it can hold no properties";
    if (holdsFields(definition)) table.diagnostics.error(place, reason);
  }
  checkFamiliesReferOneWay(ownFamilies(table), table.diagnostics);
  const types = [...table.families.values()].flatMap((family) => family.types);
  const unfilled = findUnfilledDefaults(types, table.input.options.sourceCase ?? "camel");
  return {
    invalidSamples: findInvalidSamples(table),
    unfilledDefaults: new Set(
      [...unfilled].flatMap((field) => table.defaults.get(field)?.id ?? []),
    ),
  };
}

function report({ errors, warnings }: Diagnostics, { strict, onWarning }: ReadOptions): void {
  const distinct = new Map(warnings.map((warning) => [warning.message, warning]));
  if (!strict) for (const warning of distinct.values()) onWarning?.(warning);
  const faults = strict ? [...errors, ...distinct.values()] : errors;
  if (faults.length > 0) throw new SchemaErrors(faults);
}

/** The entry points that `--only` names, as `Type` or, in a folder, as `family/Type`. */
function select({ all }: EntryPoints, only: string[] | undefined, isFolder: boolean): SchemaNode[] {
  if (!only) return all.map(({ node }) => node);
  const named = all.flatMap(({ node, name = ownName(node, isFolder) }) =>
    [name, isFolder ? node.file.replace(/[^/]*$/, name) : (node.step[1] ?? name)].map((id) => ({
      id,
      node,
    })),
  );
  return only.flatMap((wanted) => {
    const nodes = named.filter(({ id }) => id === wanted).map(({ node }) => node);
    if (nodes.length > 0) return nodes;
    const likely = nearest(
      wanted,
      named.map(({ id }) => id),
    );
    const advice = likely === undefined ? "" : `; did you mean ${likely}?`;
    throw new UsageError(
      `--only names ${describeValue(wanted)}, but there is no such type${advice}`,
    );
  });
}

function ownFamilies({ families }: TypeTable): Family[] {
  return [...families.values()].filter(({ external, types }) => !external && types.length > 0);
}

/** By code unit, since a locale's order would differ between machines. */
function byName(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : 1;
}
