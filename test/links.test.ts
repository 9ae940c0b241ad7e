import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "#support/generated-project";

const pages = [
  "README.md",
  "CONTRIBUTING.md",
  "packages/codegen/README.md",
  "test/release/README.md",
  ...readdirSync(join(root, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];

const proseOf = (page) => readFileSync(join(root, page), "utf8").replace(/^```[\s\S]*?^```$/gm, "");

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

describe.each(pages)("%s", (page) => {
  test("every link leads to a file, and to a heading in it", () => {
    const links = new Set(proseOf(page).match(/(?<=\]\()(?!https?:)[^)]+/g));
    const broken = [...links].filter((link) => {
      const [path, anchor] = link.split("#");
      const file = path ? join(dirname(page), path) : page;
      return !existsSync(join(root, file)) || (anchor && !anchorsOf(file).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  test("every file of the repository that it names exists", () => {
    const named = proseOf(page).match(
      /(?<=`)(packages|test|scripts|docs|bench|\.ci)\/[\w./-]+(?=`)/g,
    );
    expect((named ?? []).filter((path) => !existsSync(join(root, path)))).toEqual([]);
  });
});

test("the README lists every page", () => {
  const readme = proseOf("README.md");
  const unlisted = pages.filter(
    (page) => dirname(page) === "docs" && !readme.includes(`(${page})`),
  );
  expect(unlisted).toEqual([]);
});
