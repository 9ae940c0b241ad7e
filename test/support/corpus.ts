import { readFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.env.TURNWIRE_CORPUS;

/** For `describe.skipIf`: the corpus of real data is not part of the repository. */
export const noCorpus = !folder;

export const corpusPath = (path: string) => join(folder ?? "", path);

export const parseJsonLines = (text: string) =>
  text
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));

/** The records of a corpus file; none without the corpus, so that skipped suites still load. */
export const corpusRecords = (path: string) =>
  noCorpus ? [] : parseJsonLines(readFileSync(corpusPath(path), "utf8"));
