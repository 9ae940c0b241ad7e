import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { marked } from "marked";
import { describe, expect, it } from "vitest";
import { modelOf, root } from "#support/generated-project";
import {
  anyOf,
  closed,
  filesOf,
  integer,
  list,
  map,
  member,
  nullable,
  number,
  object,
  oneOf,
  ref,
  string,
} from "#support/schema-builders";
import { allTypes } from "../model/query.js";
import { readModel } from "../read/read-model.js";
import { loadSources } from "../read/sources.js";
import { selfContainedSchema } from "./json-schema.js";
import { emitReference } from "./reference.js";

const pagesOf = async (model) =>
  Object.fromEntries((await emitReference(model)).map(({ path, text }) => [path, text]));
const shopPage = async (types) => (await pagesOf(modelOf(filesOf(types))))["shop.md"];
const turnwire = readModel(loadSources(join(root, "schemas")));

function exampleIn(page, name) {
  const section = page.split("\n## ").find((part) => part.startsWith(`${name}\n`));
  const block = marked.lexer(section).find((token) => token.lang === "json");
  return block && JSON.parse(block.text);
}

describe("emitReference", () => {
  it("gives a type's fields in both spellings, with defaults, constraints and its example", async () => {
    const properties = {
      orderId: { ...string, minLength: 1, pattern: "^o_", description: "Starts with `o_`." },
      use3ds: {
        ...integer,
        minimum: 0,
        exclusiveMaximum: 3,
        default: 0,
        "x-snake-name": "use_3ds",
      },
      bins: { ...list(nullable(ref("../stock/Bin"))), maxItems: 2, deprecated: true },
      headers: { ...map({ ...string, writeOnly: true }), "x-opaque": true },
      reply: ref("turnwire/schemas/chat/Message"),
    };
    const Order = {
      ...closed(object(properties, "orderId")),
      description: "A sale.",
      examples: [{ orderId: "o_1" }],
    };
    const page = await shopPage({ Order, "stock/Bin": string });
    expect(page.split("## Order\n\n")[1].split("\n")).toEqual([
      "A sale.",
      "",
      "| camelCase | snake_case | Type | Default | Description |",
      "| --- | --- | --- | --- | --- |",
      "| `orderId` | `order_id` | string (length ≥ 1, matches `^o_`) | required | Starts with `o_`. |",
      "| `use3ds` | `use_3ds` | integer (≥ 0, \\< 3) | `0` |  |",
      "| `bins` | `bins` | list (length ≤ 2) of ([stock/Bin](stock.md#bin) or null) | optional | **Deprecated.** |",
      "| `headers` | `headers` | opaque map of string | optional | **Secret.** |",
      "| `reply` | `reply` | Turnwire's `chat/Message` | optional |  |",
      "",
      "Any other key is refused.",
      "",
      "```json",
      "{",
      '  "orderId": "o_1"',
      "}",
      "```",
      "",
    ]);
  });

  it("lists a union's members by tag, and an enum's values", async () => {
    const page = await shopPage({
      Pay: { ...oneOf(member("card"), member("cash")), required: ["type"] },
      Size: { enum: ["s", 2] },
    });
    expect(page).toContain(
      '| `type`, required | Type |\n| --- | --- |\n| `"card"` | [PayCard](#paycard) |',
    );
    expect(page).toContain('Type: `"s"` or `2`.');
  });

  it("leads every link of Turnwire's pages to a page and a heading", async () => {
    const pages = await pagesOf(turnwire);
    const links = Object.entries(pages).flatMap(([path, text]) =>
      [...text.matchAll(/\]\(([^#)]*)(?:#(\w+))?\)/g)].map(([, to, anchor]) => [
        to || path,
        anchor,
      ]),
    );
    expect(links.length).toBeGreaterThan(allTypes(turnwire).length);
    const leads = ([to, anchor]) =>
      pages[to]?.toLowerCase().includes(anchor ? `\n## ${anchor}\n` : "");
    expect(links.filter((link) => !leads(link))).toEqual([]);
  });

  it.each([
    ["Turnwire's types", turnwire],
    [
      "types that have none",
      modelOf(
        filesOf({
          Code: { ...string, minLength: 6, pattern: "^[0-9]+$" },
          Share: { ...number, exclusiveMinimum: 0, exclusiveMaximum: 0.5 },
          Debt: { ...integer, exclusiveMaximum: -2.5 },
          Pair: { ...list(ref("Share")), minItems: 2 },
          Sum: oneOf(
            member("add", { left: ref("Sum") }, "left"),
            object({ type: { const: "one" } }),
          ),
          Chain: object({ next: anyOf(ref("Chain"), { type: "null" }) }, "next"),
        }),
      ),
    ],
  ])("shows a valid example for %s", async (_name, model) => {
    const pages = await pagesOf(model);
    const ajv = new Ajv2020({ strict: false, validateSchema: false, code: { optimize: false } });
    const invalid = allTypes(model).filter((type) => {
      const example = exampleIn(pages[`${type.family.name}.md`], type.name);
      return example === undefined || !ajv.validate(selfContainedSchema(type, "camel"), example);
    });
    expect(invalid.map(({ name }) => name)).toEqual([]);
  });

  it("shows no example rather than an invalid one", async () => {
    const page = await shopPage({ Order: object({ id: { ...string, pattern: "^o_" } }, "id") });
    expect(exampleIn(page, "Order")).toBeUndefined();
  });

  it.each([
    "a | b \\| c",
    "<script>alert(1)</script> <!-- &amp;",
    "[link](other.md) ![image](x.png)",
    "*bold* _slanted_ ~~struck~~ snake_case",
    "# heading",
    "- item",
    "1. item",
    "> quote",
    "```json",
    "--- \\",
  ])("renders %j as the text that it is", async (text) => {
    const field = { ...string, description: text, default: text, "x-snake-name": text };
    const page = await shopPage({ Order: { ...object({ [text]: field }), description: text } });
    const html = marked.parse(page);
    const shown = (tag) =>
      [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, "g"))].map(([, inner]) =>
        plain(inner),
      );
    expect(shown("td")).toEqual([text, text, "string", JSON.stringify(text), text]);
    expect(shown("p")).toContain(text);
    expect(html).not.toMatch(/<(script|img|em|strong|del|li|blockquote|hr)|href="other/);
    expect(exampleIn(page, "Order")).toEqual({ [text]: text });
  });

  it("keeps a field's line breaks and control characters out of its row", async () => {
    const page = await shopPage({ Order: object({ "a\n": { description: "one\n\ntwo\u001b" } }) });
    expect(page).toContain("| `a\\u000a` | `a\\u000a` | any JSON | optional | one two\\\\u001b |");
  });
});

function plain(html) {
  const entities = { lt: "<", gt: ">", amp: "&", quot: '"', "#39": "'", "#124": "|" };
  return html.replace(/<\/?code>/g, "").replace(/&([\w#]+);/g, (_, name) => entities[name]);
}
