// The pages that list codes, from the tables that the code itself uses.
import { banner, type EmittedFile } from "../../packages/codegen/src/emit/emitter.js";
import { LINT_RULES, REPAIRS } from "../../packages/core/src/conversations/rules.js";
import { STREAM_ERROR_CODES } from "../../packages/core/src/streams/stream-error.js";
import { ISSUE_CODES } from "../../packages/validators/src/issue.js";

const LINT_DETAILS = `
- **Results** may follow their turn in any order, with no other kind of message in between.
- **A shared id** is answered in the latest turn that used it: by tool name first, then in order. New ids are \`call_repaired_1\` and so on. A call with a blank id, or with the id of another in its turn, is reported for its id alone; if it has no result, it gets an error result as well.
- **A second result** that repeats the first in all but its timestamp is removed.
- **A result that becomes a user message** gets a first line that names the tool and the call. It keeps its images and files, its \`details\` and its unknown keys. Its cache mark moves to its last part.
- **Empty** means nothing but white space. A tool result, a file or provider part, a signed or redacted block, and a system message that changes tools or sections are never empty.
- **Surrogates** are checked in what a provider is sent: the system prompt, tools, text, citations, text files, reasoning, ids, names and arguments, but not \`details\`, \`providerData\` or provider parts. A signed block is neither reported nor changed, since any edit would void its signature. The exception is a signed call's id, which no signature covers.
- **An image or file whose \`data\` is a URL** is a badly encoded string too, so it is reported under \`lone_surrogate\`, with the \`rule\` \`data_not_base64\`. Repair turns a \`data:\` URL into base64, and any other into a file part with that \`url\`. Nothing is fetched.`;

export function emitCodeTables(): EmittedFile[] {
  const repairs: Record<string, string> = REPAIRS;
  return [
    page("issue-codes.md", "Issue codes", [
      "The `code` of an [issue](../validation.md#issues).\n",
      "| Code | Meaning |\n| --- | --- |",
      ...Object.entries(ISSUE_CODES).map(([code, meaning]) => `| \`${code}\` | ${meaning} |`),
    ]),
    page("stream-errors.md", "Stream errors", [
      "The `code` of a [`StreamError`](../streams.md#faults), in TypeScript and in Python.\n",
      "| Code | Cause |\n| --- | --- |",
      ...Object.entries(STREAM_ERROR_CODES).map(([code, cause]) => `| \`${code}\` | ${cause} |`),
    ]),
    page("lint-codes.md", "Lint codes", [
      "What [`lintContext`](../conversations.md) finds, and what `repairContext` does about it.\n",
      "| Code | Finding | Repair |\n| --- | --- | --- |",
      ...Object.entries(LINT_RULES).map(
        ([code, finding]) => `| \`${code}\` | ${finding} | ${repairs[code]} |`,
      ),
      LINT_DETAILS,
    ]),
  ];
}

function page(path: string, title: string, lines: string[]): EmittedFile {
  return {
    path,
    text: `<!-- ${banner("the code's own tables")} -->\n\n# ${title}\n\n${lines.join("\n")}\n`,
  };
}
