// The pages that list the generator's settings and the rules of `diff`, from its own tables.
import schema from "../../packages/codegen/config.schema.json" with { type: "json" };
import { flagOf, type Property } from "../../packages/codegen/src/config/flags.js";
import { OPERATION_RULES } from "../../packages/codegen/src/diff/operations/rules.js";
import { type Rule, SCHEMA_RULES } from "../../packages/codegen/src/diff/rules.js";
import { banner, type EmittedFile } from "../../packages/codegen/src/emit/emitter.js";

const SETTINGS = `# The generator's settings

\`generate\` and \`diff\` read \`turnwire.config.json\` from the current folder, or the file that \`--config\` names. Its paths start at its own folder, and a flag wins over it: \`--lang\` picks among its \`outputs\`, and each switch has a \`--no-\` form. For completion in an editor, set \`"$schema"\` to \`./node_modules/@turnwire/codegen/config.schema.json\`.

| Key | Flag | Meaning | Default |
| --- | --- | --- | --- |
${Object.entries<Property>(schema.properties).flatMap(settingRow).join("\n")}

Each of \`outputs\` has \`lang\`, and may have its own \`out\`, \`typesOnly\` and \`jsonSchema\`. \`against\`, \`failOn\` and \`json\` are for \`diff\` alone.
`;

const DIFF_RULES = `# The rules of diff

What [\`diff\`](../breaking-changes.md) reports. Ids never change, and one edit can match several rules.

## Schemas

In an operation's request only \`backward\` and \`source\` apply, and in its reply only \`forward\` and \`source\`, unless the row says otherwise. "Closed" includes an object with a check that looks at the key, such as \`maxProperties\`.

${ruleTable(SCHEMA_RULES)}

## Operations

Operations are matched by method and path, a path's placeholders by position, and headers without case. Their schemas are compared by the rules above.

${ruleTable(OPERATION_RULES)}

A hook is a webhook or a callback. A client reads its body and parameters, which therefore have the rules of a reply and its headers. The client's answer has the rules of a request. A callback may change its name.

A URL without a scheme or a host matches any, so \`/v1\` may become \`https://shop.example/v1\`.

Links, and extensions such as \`x-sunset\` are not compared.

## Paths

\`path\` is the place inside the type or operation, and is empty for the whole. A schema's keys are camelCase in it.

| Step | Stands for |
| --- | --- |
| \`[]\`, \`[0]\` | A list's items, and a tuple's first item |
| \`{}\`, \`{key}\`, \`{"^x-"}\` | The values of a map or of extra keys, a map's keys, and the values under a key pattern |
| \`("card")\`, \`(Address)\` | A union's member, by its tag or else by its name; or one of several media types |
| \`query.limit\`, \`body\`, \`404\` | An operation's parameter, its request's body, and its reply with that status |

A top-level type is one that data is stored as: a file's own type, or, in a file that has none, each definition or component.

## Where a break is assumed

| Case | Verdict |
| --- | --- |
| A \`pattern\` or \`format\` replaces another | Both ways |
| A check such as \`if\`, \`not\`, \`contains\` or \`propertyNames\` is edited, or a type that it refers to is | Both ways. \`dependentRequired\`, and \`not\` with an \`enum\`, are compared entry by entry. |
| The members of a union may overlap, and one is edited, added or moved | A value may now fit two members of a \`oneOf\`, or be read by an earlier member of an \`anyOf\`. |
| A key pattern is added or removed | Its shape is compared with that of the other extra keys, and of each pattern that may match the same keys. |
| A reference leads to another type, and the two differ more than 200 levels down | All three |
| Whether one member or extra key takes another's values is not settled after 300 pairs of shapes | It is taken not to. |

Members that a required tag or a required key tells apart do not overlap, and take near linear time. Others are compared in pairs.
`;

export function emitCodegenTables(): EmittedFile[] {
  const header = `<!-- ${banner("packages/codegen")} -->\n\n`;
  return [
    { path: "settings.md", text: header + SETTINGS },
    { path: "diff-rules.md", text: header + DIFF_RULES },
  ];
}

function settingRow([name, property]: [string, Property]): string[] {
  const { description, default: fallback, enum: choices } = property;
  if (description === undefined) return [];
  const flag = name === "outputs" ? "" : `\`--${fallback === true ? "no-" : ""}${flagOf(name)}\``;
  const meaning = description.replace(/<.*json|{.*}/, "`$&`");
  const values = choices ? `: \`${choices.join("`, `")}\`` : "";
  return [
    `| \`${name}\` | ${flag} | ${meaning}${values} | ${fallback === undefined ? "" : `\`${fallback}\``} |`,
  ];
}

function ruleTable(rules: Record<string, Rule>): string {
  const rows = Object.entries(rules).map(
    ([id, rule]) => `| \`${id}\` | ${rule.edit} | ${verdictOf(rule)} |`,
  );
  return ["| Rule | Edit | Breaks |", "| --- | --- | --- |", ...rows].join("\n");
}

function verdictOf({ breaks, also = {}, request, reply }: Rule): string {
  const conditional = Object.entries(also).map(([kind, when]) => `${kind} if ${when}`);
  const exceptions = Object.entries({ request, reply }).flatMap(([direction, kinds]) => {
    const words = Object.entries(kinds ?? {}).map(([kind, holds]) =>
      holds ? kind : `not ${kind}`,
    );
    return words.length > 0 ? `in a ${direction}, ${words.join(" and ")}` : [];
  });
  return [
    [breaks.join(", "), ...conditional].filter(Boolean).join("; ") || "nothing",
    ...exceptions,
  ].join("; ");
}
