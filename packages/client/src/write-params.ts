import { getOwn } from "@turnwire/validators/internal";
import type { Location, Operation, Style } from "./operation.js";
import {
  entriesOf,
  FORM,
  flatten,
  itemsOf,
  joinItems,
  pathText,
  queryPairs,
  SIMPLE,
  styleOf,
} from "./styles.js";

/** A call's parameters, with the keys that they have on the wire. */
export type Params = Partial<Record<Location, Record<string, unknown>>>;

const PLACEHOLDER = /\{([^{}]+)\}/g;

/** The call's URL. Some documents write a query or a fragment into the path. */
export function writeTarget(baseUrl: string, operation: Operation, params: Params): string {
  const [base = "", baseQuery] = baseUrl.split("?");
  const [template = "", ownQuery] = (operation.path.split("#")[0] ?? "").split("?");
  const fill = (text: string): string =>
    text.replace(PLACEHOLDER, (_, name: string) => {
      const value = getOwn(params.path ?? {}, name);
      if (value === undefined || value === null)
        throw new TypeError(`${operation.path} needs path.${name}`);
      return pathText(name, value, styleOf(operation.styles?.path, name) ?? SIMPLE);
    });
  const segments = template.split("/").map((segment) => {
    const text = fill(segment);
    // A URL drops these segments however they are escaped, so the call would reach another route.
    if (text !== segment && /^\.{0,2}$/.test(text)) {
      throw new TypeError(`${segment} in ${operation.path} cannot be ${JSON.stringify(text)}`);
    }
    return text;
  });
  const pairs = entriesOf(params.query).flatMap(([name, value]) =>
    queryPairs(name, value, styleOf(operation.styles?.query, name) ?? FORM),
  );
  const query = [baseQuery, ownQuery && fill(ownQuery), ...pairs].filter(Boolean).join("&");
  return base.replace(/\/$/, "") + segments.join("/") + (query && `?${query}`);
}

export function writeHeaders(headers: Headers, { styles }: Operation, params: Params): void {
  for (const [name, value] of entriesOf(params.header)) {
    const text = headerText(name, value, styleOf(styles?.header, name) ?? SIMPLE);
    // `Headers` would trim such a value in silence, or quote it in its error.
    if (/^[\t ]|[\t ]$|[^\t -~\x80-\xff]/.test(text)) {
      throw new TypeError(
        `the header ${name} takes one line of Latin-1 text, with no space at either end`,
      );
    }
    headers.set(name, text);
  }
  const cookies = entriesOf(params.cookie)
    .flatMap(([name, value]) => queryPairs(name, value, styleOf(styles?.cookie, name) ?? FORM))
    .map((pair) => pair.replace(NEEDLESS_IN_COOKIE, decodeURIComponent));
  if (cookies.length > 0)
    headers.set("cookie", [headers.get("cookie"), ...cookies].filter(Boolean).join("; "));
}

/** Many servers do not unescape cookies, so a token's `+`, `/`, `:`, `=` and `@` go as they are. */
const NEEDLESS_IN_COOKIE = /%(2B|2F|3A|3D|40)/g;

function headerText(name: string, value: unknown, style: Style): string {
  const flat = flatten(name, value, style);
  if (typeof flat === "string") return flat;
  const isPairs = style.explode && !Array.isArray(flat);
  return joinItems(
    name,
    isPairs ? Object.entries(flat).map((pair) => pair.join("=")) : itemsOf(flat),
    ",",
  );
}
