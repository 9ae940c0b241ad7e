import type { Operation } from "../../model/operation.js";
import type { Located } from "../documents.js";
import { type ApiReader, at, fieldsOf } from "./api-reader.js";

const URL_KEYS = [
  "authorizationUrl",
  "deviceAuthorizationUrl",
  "tokenUrl",
  "refreshUrl",
  "openIdConnectUrl",
];

/** `owner` is the operation, or the document whose `security` it takes. */
export function readSecurity(
  api: ApiReader,
  owner: Located,
): Pick<Operation, "security" | "loginUrls"> {
  const schemes = api.isSwagger
    ? at(api.top, "securityDefinitions")
    : at(at(api.top, "components"), "securitySchemes");
  const loginUrls = new Map<string, Map<string, string>>();
  const scopesOf = ([name, { value }]: [string, Located]): [string, string[]] => {
    const scheme = api.peek(at(schemes, name));
    loginUrls.set(name, loginUrlsOf(scheme));
    return [describeScheme(name, scheme), Array.isArray(value) ? value.map(String) : []];
  };
  const ways = api.items(at(owner, "security"));
  return {
    security: ways.map((way) => Object.fromEntries(api.entries(way).map(scopesOf))),
    loginUrls,
  };
}

/** Such as `key (header x-key)` or `token (bearer)`: the name, and where a client puts the credential. */
function describeScheme(name: string, place: Located): string {
  const { type, scheme, in: location, name: key } = fieldsOf(place);
  if (type === "apiKey")
    return `${name} (${location} ${location === "header" ? `${key}`.toLowerCase() : key})`;
  return type === undefined
    ? name
    : `${name} (${`${type === "http" ? scheme : type}`.toLowerCase()})`;
}

/** Swagger's flows, by the names that OpenAPI 3 gave them. */
const RENAMED_FLOWS = new Map<unknown, string>([
  ["application", "clientCredentials"],
  ["accessCode", "authorizationCode"],
]);

function loginUrlsOf(scheme: Located): Map<string, string> {
  const urlsIn = (holder: Located, flow: unknown): [role: string, url: string][] =>
    Object.entries(fieldsOf(holder))
      .filter(([key]) => URL_KEYS.includes(key))
      .map(([key, url]) => [`${RENAMED_FLOWS.get(flow) ?? flow ?? ""} ${key}`.trim(), String(url)]);
  const flows = at(scheme, "flows");
  return new Map([
    ...urlsIn(scheme, fieldsOf(scheme).flow),
    ...Object.keys(fieldsOf(flows)).flatMap((flow) => urlsIn(at(flows, flow), flow)),
  ]);
}
