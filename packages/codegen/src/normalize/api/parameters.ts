import { describeValue } from "@turnwire/validators/internal";
import type { ParameterLocation, ParameterStyle, Serialization } from "../../model/operation.js";
import type { Located } from "../documents.js";
import { emptyNode, type SchemaNode } from "../schema-node.js";
import { type ApiReader, at, fieldsOf } from "./api-reader.js";

/** A parameter as the document lists it. */
export interface ListedParameter {
  name: string;
  in: string;
  place: Located;
}

export interface ParameterNode extends Serialization {
  name: string;
  in: ParameterLocation;
  required: boolean;
  /** With the parameter's own description. */
  schema: SchemaNode;
}

export const FORM = "application/x-www-form-urlencoded";

/** The first is the default. */
const STYLES: Record<ParameterLocation, [ParameterStyle, ...ParameterStyle[]]> = {
  path: ["simple", "label", "matrix"],
  query: ["form", "spaceDelimited", "pipeDelimited", "deepObject"],
  header: ["simple"],
  cookie: ["form"],
};

const COLLECTION_FORMATS = new Map<unknown, ParameterStyle>([
  ["ssv", "spaceDelimited"],
  ["tsv", "tabDelimited"],
  ["pipes", "pipeDelimited"],
]);

/** The parameters of a path and of its operation, whose own replace those of the same name. */
export function listParameters(api: ApiReader, owners: Located[]): ListedParameter[] {
  const listed = new Map<string, ListedParameter>();
  for (const item of owners.flatMap((owner) => api.items(at(owner, "parameters")))) {
    const place = api.object(item);
    if (place.value === undefined) continue;
    const { name, in: location } = fieldsOf(place);
    if (typeof name !== "string" || typeof location !== "string") {
      api.diagnostics.error(place, 'a parameter needs a "name" and an "in"');
      continue;
    }
    const key = location === "header" ? name.toLowerCase() : name;
    listed.set(`${location} ${key}`, { name, in: location, place });
  }
  return [...listed.values()];
}

/** The parameters outside the body. Each `{name}` in the path is one, even if it is not listed. */
export function readParameters(
  api: ApiReader,
  listed: ListedParameter[],
  path: string,
  operation: Located,
): ParameterNode[] {
  const unlisted = new Set([...path.matchAll(/\{([^{}]+)\}/g)].map(([, name = ""]) => name));
  const parameters: ParameterNode[] = [];
  for (const { name, in: location, place } of listed) {
    if (api.isSwagger && (location === "body" || location === "formData")) continue;
    if (location === "querystring") {
      // OpenAPI 3.2's whole query string. As a form, it is written like an exploded object.
      if (FORM in fieldsOf(at(place, "content")))
        parameters.push(readParameter(api, name, "query", place));
      else api.diagnostics.warn(place, `a whole query string is passed over unless it is ${FORM}`);
    } else if (!isLocation(location)) {
      const reason = `expected path, query, header or cookie, got ${describeValue(location)}`;
      api.diagnostics.error(at(place, "in"), reason);
    } else if (location === "path" && !unlisted.delete(name)) {
      api.diagnostics.warn(place, `the path has no {${name}}, so this parameter is passed over`);
    } else {
      parameters.push(readParameter(api, name, location, place));
    }
  }
  for (const name of unlisted) {
    api.diagnostics.warn(
      operation,
      `no parameter describes {${name}}, so it is taken for a string`,
    );
    const schema = emptyNode(operation, api.document.root);
    schema.assertions.type = ["string"];
    parameters.push({ name, in: "path", required: true, style: "simple", explode: false, schema });
  }
  return parameters;
}

function isLocation(text: string): text is ParameterLocation {
  return Object.hasOwn(STYLES, text);
}

function readParameter(
  api: ApiReader,
  name: string,
  location: ParameterLocation,
  place: Located,
): ParameterNode {
  const [mediaType, media] = api.entries(at(place, "content"))[0] ?? [];
  const serialization = readSerialization(api, place, location);
  return {
    name,
    in: location,
    required: location === "path" || fieldsOf(place).required === true,
    ...(mediaType?.includes("json") ? { style: "json", explode: false } : serialization),
    schema: parameterSchema(api, place, media && api.object(media)),
  };
}

export function parameterSchema(api: ApiReader, place: Located, holder = place): SchemaNode {
  const { required: _, description, deprecated, ...own } = fieldsOf(place);
  // Swagger writes the schema's keywords on the parameter itself.
  const isInline = api.isSwagger && !("schema" in own);
  const node = emptyNode(place, api.document.root);
  node.allOf = [
    api.schema(isInline ? { ...place, value: own } : at(holder, "schema"), "Parameter"),
  ];
  if (typeof description === "string") node.annotations.description = description;
  if (deprecated === true) node.annotations.deprecated = true;
  return node;
}

/** `place` is a parameter, or an entry of a form's `encoding`, which has a query's styles. */
export function readSerialization(
  api: ApiReader,
  place: Located,
  location: ParameterLocation,
): Serialization {
  const allowed = STYLES[location];
  const { style: written = allowed[0], explode, collectionFormat } = fieldsOf(place);
  if (api.isSwagger) {
    const style = COLLECTION_FORMATS.get(collectionFormat) ?? allowed[0];
    return { style, explode: collectionFormat === "multi" };
  }
  const stated = allowed.find((each) => each === written);
  if (!stated && !(location === "cookie" && written === "cookie")) {
    const reason = `expected ${allowed.join(", ")} here, got ${describeValue(written)}; "${allowed[0]}" is used`;
    api.diagnostics.warn(at(place, "style"), reason);
  }
  const style = stated ?? allowed[0];
  return { style, explode: typeof explode === "boolean" ? explode : style === "form" };
}
