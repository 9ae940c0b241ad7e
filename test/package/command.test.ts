// What only the installed command under a real shell can show: redirections, pipes and limits.
import { describe, expect, test } from "vitest";
import { userFolder } from "#support/installed-project";

const line = '{"role":"user","content":"Hi","timestamp":1}\n';
const files = { "one.jsonl": line, "many.jsonl": line.repeat(20_000) };
const output = (script, more = {}) => userFolder({ ...files, ...more }).run(script).output;
const CONVERT = "turnwire convert --to snake";

describe("exit 0 means that all the output was written", () => {
  const long = { "long.jsonl": line.replace("Hi", "x".repeat(200_000)) };

  test.each([
    CONVERT,
    "turnwire lint --fix",
    "turnwire show",
    "turnwire export --to gemini --model m",
  ])("%s exits 2 after a short write", (command) => {
    expect(output(`(ulimit -f 50; ${command} long.jsonl > out) || echo "status $?"`, long)).toMatch(
      /^error: cannot write to standard output: file too large\n(.*\n)?status 2\n$/,
    );
  });

  test("the data is whole even if standard error is closed early", () => {
    const blank =
      '{"messages":[{"role":"user","content":"Hi","timestamp":1},{"role":"assistant"}]}\n';
    const script = `turnwire export --to gemini --model m lossy.jsonl 2>&1 > out | head -n 1
      echo "status \${PIPESTATUS[0]}, $(grep -c Hi out) lines"`;
    expect(output(script, { "lossy.jsonl": blank.repeat(5000) })).toMatch(
      /^lossy.jsonl:1: .*\nstatus 0, 5000 lines\n$/,
    );
  });

  test("a reader of both streams ends an endless run by leaving", () => {
    expect(output("yes oops | turnwire validate - 2>&1 | head -n 1")).toMatch(/^<stdin>:1: .*\n$/);
  });
});

describe("a file that the shell has opened", () => {
  test.each(["-o /dev/stdout >> log", "-o /dev/fd/3 3>> log"])("is appended to by %s", (flags) => {
    const script = `echo old > log; ${CONVERT} one.jsonl ${flags} 2> /dev/null; cat log`;
    expect(output(script)).toBe(`old\n${line}`);
  });

  test.each(["many.jsonl", "- < many.jsonl"])("is not also read as %s", (input) => {
    const script = `${CONVERT} ${input} >> many.jsonl || echo "status $?"; grep -c . many.jsonl`;
    expect(output(script)).toMatch(/redirected to the same file\nstatus 2\n20000\n$/);
  });
});

describe("a .gz file", () => {
  test("is read by every command as the plain file is", () => {
    const commands = ["convert --to snake", "lint --fix", "show", "stats", "validate --json"];
    const run = (file) =>
      commands.map((each) => `turnwire ${each} ${file} 2> /dev/null`).join("\n");
    expect(output(`gzip one.jsonl\n${run("one.jsonl.gz")}`)).toBe(output(run("one.jsonl")));
  });

  test("stays gzipped when it is converted in place", () => {
    const script = `gzip -k many.jsonl; ${CONVERT} -o many.jsonl.gz many.jsonl.gz 2> /dev/null
      gunzip -c many.jsonl.gz | cmp - many.jsonl && echo same`;
    expect(output(script)).toBe("same\n");
  });

  test("is left alone if it is cut short", () => {
    const script = `gzip -c many.jsonl | head -c 900 > cut.gz; cp cut.gz before
      ${CONVERT} -o cut.gz cut.gz || echo "status $?"; cmp cut.gz before`;
    // The line is the one at which the data ends, which depends on the version of gzip.
    expect(output(script)).toMatch(
      /^cut.gz:\d{4}: the gzip file is cut short: unexpected end of file\nstatus 1\n$/,
    );
  });

  test("is named as such on standard input", () => {
    expect(output("gzip -c one.jsonl | turnwire validate -")).toContain("the file is gzipped");
  });
});

test("stats totals a file that is larger than its memory", () => {
  const reply = `{"role":"assistant","content":[{"type":"text","text":"${"x".repeat(999)}"}],"usage":{"input":2}}`;
  const script = `yes '${reply}' | head -n 100000 | NODE_OPTIONS=--max-old-space-size=32 turnwire stats --json -`;
  expect(JSON.parse(output(script)).total).toMatchObject({ replies: 1e5, usage: { input: 2e5 } });
});

test("import splits a gzipped recording, and translate, stats and show take it further", () => {
  const event = (id, content, finish_reason?) =>
    `data: ${JSON.stringify({ id, choices: [{ delta: { role: "assistant", content }, finish_reason }] })}\n\n`;
  const script = `gzip two.sse
    turnwire import --from openai-chat two.sse.gz > replies.jsonl || echo "status $?"
    turnwire show replies.jsonl | grep '^ '
    turnwire stats --json replies.jsonl | cut -c 1-22
    turnwire translate --to anthropic two.sse.gz 2> /dev/null | tail -n 1`;
  expect(output(script, { "two.sse": event("a", "Hi") + event("b", "Hello", "stop") })).toBe(
    `two.sse.gz:1: the stream ended before the reply was complete
status 1
  Hi
  ✗ error
    The stream ended before the reply was complete
  Hello
{"total":{"replies":2,
{"type":"message_stop"}
`,
  );
});
