import type { Operation } from "../../model/operation.js";
import type { Located } from "../documents.js";
import { type ApiReader, at, fieldsOf } from "./api-reader.js";

/** `owners` are the operation and its path. The first that lists servers replaces the document's. */
export function readServers(api: ApiReader, owners: Located[]): Operation["servers"] {
  const key = api.isSwagger ? "schemes" : "servers";
  const own = owners.find((owner) => itemsOf(at(owner, key)).length > 0);
  const listed = itemsOf(at(own ?? api.top, key));
  const urls = api.isSwagger ? swaggerUrls(api, listed) : listed.flatMap(urlsOf);
  const trimmed = urls.map((url) => url.replace(/(?<=.)\/$/, ""));
  return { urls: [...new Set(trimmed)], isOwn: own !== undefined };
}

/** No code is generated from a server, so one that is malformed is no fault. */
function itemsOf(list: Located): Located[] {
  return Array.isArray(list.value) ? list.value.map((_, index) => at(list, index)) : [];
}

/** The URL with its variables' defaults, and with each other value of one variable. */
function urlsOf(server: Located): string[] {
  const holder = at(server, "variables");
  const variables = new Map(Object.keys(fieldsOf(holder)).map((name) => [name, at(holder, name)]));
  const fill = (chosen?: string, value?: unknown): string =>
    String(fieldsOf(server).url).replace(/\{([^{}]+)\}/g, (placeholder, name: string) => {
      const variable = variables.get(name);
      return String(name === chosen ? value : variable ? fieldsOf(variable).default : placeholder);
    });
  const others = [...variables].flatMap(([name, variable]) =>
    itemsOf(at(variable, "enum")).map(({ value }) => fill(name, value)),
  );
  return [fill(), ...others];
}

function swaggerUrls(api: ApiReader, schemes: Located[]): string[] {
  const { host, basePath = "/" } = fieldsOf(api.top);
  if (host === undefined) return [String(basePath)];
  const prefixes = schemes.length > 0 ? schemes.map(({ value }) => `${value}:`) : [""];
  return prefixes.map((prefix) => `${prefix}//${host}${basePath}`);
}

/** Each warning has the place of the server's first mention, and so is reported once. */
export function warnOfServers(
  api: ApiReader,
  owner: Located,
  firstMentions: Map<unknown, Located>,
): void {
  const urlOf = (server: Located): unknown => fieldsOf(server).url;
  const [server] = itemsOf(at(owner, "servers"));
  if (!server || itemsOf(at(api.top, "servers")).map(urlOf).includes(urlOf(server))) return;
  const place = firstMentions.get(urlOf(server)) ?? server;
  firstMentions.set(urlOf(server), place);
  api.diagnostics.warn(
    place,
    "this server is passed over; a client sends every call to its baseUrl",
  );
}
