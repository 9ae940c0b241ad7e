import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { FORMATS } from "../formats.js";

const SOURCE = new URL("../", import.meta.url);
const hintsIn = (path) => readFileSync(new URL(path, SOURCE), "utf8").match(/"~\w+"/g) ?? [];
const usedIn = (folder) =>
  readdirSync(new URL(folder, SOURCE), { recursive: true })
    .filter((name) => /(?<!\.test|hints)\.ts$/.test(name))
    .flatMap((name) => hintsIn(`${folder}/${name}`));

it.each(Object.keys(FORMATS))("%s declares the hints that it uses, and no others", (format) => {
  const [own, used] = [hintsIn(`${format}/hints.ts`), usedIn(format)];
  const declared = [...own, ...hintsIn("shared/hints.ts")];
  expect(used.filter((hint) => !declared.includes(hint))).toEqual([]);
  expect(own.filter((hint) => ![...used, ...usedIn("shared")].includes(hint))).toEqual([]);
});
