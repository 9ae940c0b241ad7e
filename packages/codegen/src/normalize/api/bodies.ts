import type { Located } from "../documents.js";
import { emptyNode, type SchemaNode } from "../schema-node.js";
import { type ApiReader, at, fieldsOf, type Noun } from "./api-reader.js";
import { type ContentNode, contentsOf, readContents } from "./contents.js";
import { FORM, type ListedParameter, parameterSchema, readSerialization } from "./parameters.js";

export interface BodyNode {
  required: boolean;
  contents: ContentNode[];
}

export interface ResponseNode {
  status: string;
  success: boolean;
  contents: ContentNode[];
  headers: { name: string; required: boolean; schema: SchemaNode }[];
}

const MULTIPART = "multipart/form-data";

export function readBody(
  api: ApiReader,
  operation: Located,
  parameters: ListedParameter[],
): BodyNode | undefined {
  const fields = parameters.filter((each) => each.in === "formData");
  if (api.isSwagger && fields.length > 0) return swaggerForm(api, operation, fields);
  const body = api.isSwagger
    ? parameters.find((each) => each.in === "body")?.place
    : api.object(at(operation, "requestBody"));
  if (!body) return undefined;
  const contents = api.isSwagger
    ? contentsOf(
        api,
        mediaTypesOf(api, operation, "consumes").map((type) => [type, body]),
        "Body",
      )
    : readContents(api, body, "Body");
  return contents.length > 0 ? { required: fieldsOf(body).required === true, contents } : undefined;
}

export function readResponses(api: ApiReader, operation: Located): ResponseNode[] {
  const entries = api.entries(at(operation, "responses")).filter(([key]) => !key.startsWith("x-"));
  const hasOutcome = entries.some(([status]) => /^[23]/.test(status));
  return entries.flatMap(([status, place]) => {
    if (!/^([1-5](\d\d|[xX]{2})|default)$/.test(status)) {
      api.diagnostics.warn(
        place,
        'this is no status such as "200", "4XX" or "default", so it is passed over',
      );
      return [];
    }
    const response = api.object(place);
    const headers = api.entries(at(response, "headers")).map(([name, header]) => ({
      name,
      required: fieldsOf(api.peek(header)).required === true,
      schema: parameterSchema(api, api.peek(header)),
    }));
    const success = status.startsWith("2") || (status === "default" && !hasOutcome);
    const noun = success ? "Response" : "Error";
    return {
      status: status.replaceAll("x", "X"),
      success,
      contents: api.isSwagger
        ? swaggerReply(api, operation, response, noun)
        : readContents(api, response, noun),
      headers,
    };
  });
}

function swaggerReply(
  api: ApiReader,
  operation: Located,
  response: Located,
  noun: Noun,
): ContentNode[] {
  if (fieldsOf(response).schema === undefined) return [];
  const mediaTypes = mediaTypesOf(api, operation, "produces");
  return contentsOf(
    api,
    mediaTypes.map((type) => [type, response]),
    noun,
  );
}

/** Swagger lists a form's fields as parameters. */
function swaggerForm(api: ApiReader, operation: Located, fields: ListedParameter[]): BodyNode {
  const required = fields.filter(({ place }) => fieldsOf(place).required === true);
  const schema = emptyNode(at(operation, "parameters"), api.document.root);
  schema.assertions.type = ["object"];
  if (required.length > 0) schema.assertions.required = required.map(({ name }) => name);
  schema.maps.properties = new Map(
    fields.map(({ name, place }) => [name, parameterSchema(api, place)]),
  );

  const typed = (type: string): ListedParameter[] =>
    fields.filter(({ place }) => fieldsOf(place).type === type);
  const lists = typed("array").map(({ name, place }) => [
    name,
    readSerialization(api, place, "query"),
  ]);
  const consumed = mediaTypesOf(api, operation, "consumes");
  const isMultipart =
    typed("file").length > 0 || (consumed.includes(MULTIPART) && !consumed.includes(FORM));
  const content: ContentNode = {
    mediaType: isMultipart ? MULTIPART : FORM,
    encoding: isMultipart ? "multipart" : "form",
    ...(lists.length > 0 && { styles: Object.fromEntries(lists) }),
    schema,
    identity: "form",
  };
  return { required: required.length > 0, contents: [content] };
}

function mediaTypesOf(api: ApiReader, operation: Located, key: "consumes" | "produces"): string[] {
  const stated = api.texts(at(key in fieldsOf(operation) ? operation : api.top, key));
  return stated.length > 0 ? stated : ["application/json"];
}
