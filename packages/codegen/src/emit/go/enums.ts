import { assignNames } from "./names.js";
import type { GoEnum, PackageTypes } from "./package-types.js";
import { block, comment, table } from "./syntax.js";

/** Constants share the package's namespace, so each starts with its type's name. */
export function enumDeclarations({ enums, taken }: PackageTypes): string[][] {
  const requestsOf = ({ name, constants }: GoEnum) =>
    constants.map((constant) => ({ text: `${name} ${constant.name}`, owner: name, constant }));
  const requests = new Map(enums.map((each) => [each, requestsOf(each)]));
  const names = assignNames([...requests.values()].flat(), taken);
  return [...requests].flatMap(([{ name, description, base }, constants]) => {
    const rows = constants.map((each): [string, string] => [
      `${names.get(each)}`,
      `${name} = ${each.constant.literal}`,
    ]);
    const comments = constants.map(({ constant }) => comment(constant.description));
    // gofmt aligns only lines that no blank line separates.
    const lines = comments.some(({ length }) => length > 0)
      ? rows.flatMap((row, index) => ["", ...(comments[index] ?? []), row.join(" ")]).slice(1)
      : table(rows);
    return [[...comment(description), `type ${name} ${base}`], block("const (", lines, ")")];
  });
}
