import type { Family, Model } from "../model/model.js";
import { holdsFields } from "../model/query.js";
import { Documents } from "../normalize/documents.js";
import { linkNodes } from "../normalize/link.js";
import { checkFamiliesReferOneWay } from "./check-families.js";
import { findInvalidSamples } from "./check-samples.js";
import { findTwoWayKeys } from "./directions.js";
import { documentFamily, findEntryPoints } from "./entry-points.js";
import { KeyNames, warnIfMostlySnakeCase } from "./key-names.js";
import { schemasOf } from "./operation-parts.js";
import type { ReadOptions } from "./options.js";
import { leaveUnfilled } from "./read-field.js";
import { queueOperations } from "./read-operations.js";
import { readDefinition } from "./read-shape.js";
import { readRoundedIntegers } from "./rounded-integers.js";
import { Diagnostics, SchemaErrors, withinStackLimit } from "./schema-error.js";
import { select } from "./select.js";
import type { SchemaSources } from "./sources.js";
import { type Input, TypeTable } from "./type-table.js";
import { findUnfilledDefaults } from "./unfilled-defaults.js";

/** Turns schema files into the model. Throws `SchemaErrors` with every fault that it finds. */
export function readModel(sources: SchemaSources, options: ReadOptions = {}): Model {
  const [file = ""] = sources.files.keys();
  return withinStackLimit({ file, pointer: "" }, () => read(sources, options));
}

function read(sources: SchemaSources, options: ReadOptions): Model {
  const { document } = sources;
  const diagnostics = new Diagnostics();
  const documents = new Documents(sources, diagnostics, options);
  const entryPoints = findEntryPoints(sources, documents, options, diagnostics);
  const { nodes: wanted, operations } = select(entryPoints, options.only, !document);
  for (const operation of operations) diagnostics.add(operation.diagnostics);
  const nodes = linkNodes([...wanted, ...operations.flatMap(schemasOf)], documents, diagnostics);
  if (!options.sourceCase) warnIfMostlySnakeCase(nodes, diagnostics);
  const exactIntegers = readRoundedIntegers(documents, nodes, options, diagnostics);

  const input: Input = {
    options,
    isFolder: !document,
    isApi: document !== undefined && documents.open(document.file)?.isApi === true,
    rootFamily: document
      ? documentFamily(document.file, options)
      : (sources.rootFamily ?? "schemas"),
    keyNames: new KeyNames(options.sourceCase ?? "camel", !document, nodes),
    exactIntegers,
    twoWayKeys: findTwoWayKeys(
      nodes,
      operations.flatMap(({ parameters }) => parameters.map(({ schema }) => schema)),
    ),
  };
  const table = new TypeTable(input, readDefinition);
  for (const { node, name } of entryPoints.all) table.names.ofNamed(node, name);
  for (const node of wanted) table.named(node);
  const readOperations = queueOperations(table, operations);
  table.readAll();
  if (document) table.familyOf({ file: document.file, pointer: "" }).operations = readOperations();
  review(table);
  diagnostics.add(table.diagnostics);
  report(diagnostics, options);

  const families = ownFamilies(table).sort(byName);
  for (const family of families) {
    const root =
      entryPoints.root && wanted.includes(entryPoints.root) ? entryPoints.root : undefined;
    if (document) family.document = { file: document.file, root: root && table.named(root) };
    family.types.sort(byName);
  }
  return { families };
}

/** Reports the faults that only finished types show, and drops the defaults that cannot be used. */
function review(table: TypeTable): void {
  for (const [definition, place] of table.opaques) {
    const reason = "an opaque value is never renamed or defaulted, so it can hold no properties";
    if (holdsFields(definition)) table.diagnostics.error(place, reason);
  }
  checkFamiliesReferOneWay(ownFamilies(table), table.diagnostics);
  const types = [...table.families.values()].flatMap((family) => family.types);
  for (const sample of findInvalidSamples(table)) sample.discard();
  for (const field of findUnfilledDefaults(types, table.input.options.sourceCase ?? "camel")) {
    leaveUnfilled(field);
  }
}

function report({ errors, warnings }: Diagnostics, { strict, onWarning }: ReadOptions): void {
  const distinct = new Map(warnings.map((warning) => [warning.message, warning]));
  if (!strict) for (const warning of distinct.values()) onWarning?.(warning);
  const faults = strict ? [...errors, ...distinct.values()] : errors;
  if (faults.length > 0) throw new SchemaErrors(faults);
}

function ownFamilies({ families }: TypeTable): Family[] {
  return [...families.values()].filter(
    ({ external, types, operations }) => !external && types.length + operations.length > 0,
  );
}

/** By code unit, since a locale's order would differ between machines. */
function byName(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : 1;
}
