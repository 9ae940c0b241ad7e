import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatProblem } from "../problem.js";
import { Input } from "./input.js";
import { MAX_RECORD_BYTES } from "./piece.js";

async function* chunked(bytes: Buffer, size: number) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

/** Each record as `[line, value]`, or as its printed fault. */
async function drain(input: Input) {
  const seen = [];
  for await (const record of input.records()) {
    if (record.problem) seen.push(...input.locate(record, [record.problem]).map(formatProblem));
    else seen.push([record.line, record.value]);
  }
  return seen;
}

/** Reads `content` whole and byte by byte, which must agree. */
async function read(content: string | Buffer) {
  const bytes = Buffer.from(content);
  const whole = await drain(await Input.from("f", chunked(bytes, bytes.length)));
  expect(await drain(await Input.from("f", chunked(bytes, 1)))).toEqual(whole);
  return whole;
}

const a = { a: 1 };
const b = { b: 2 };

describe("layouts", () => {
  it.each([
    ["JSON Lines", '{"a":1}\n{"b":2}\n', 1, 2],
    ["no last newline", '{"a":1}\n{"b":2}', 1, 2],
    ["a byte-order mark and CRLF", '\ufeff{"a":1}\r\n{"b":2}\r\n', 1, 2],
    ["two marked files joined", '\ufeff{"a":1}\n\ufeff{"b":2}\n', 1, 2],
    ["blank lines", '\ufeff\n \t\n{"a":1}\r\n\r\n{"b":2}\n\n', 3, 5],
    ["a compact array", '\ufeff[{"a":1},{"b":2}]', 1, 1],
    ["an indented array", '\n[\n  {\n    "a": 1\n  },\n  {\n    "b": 2\n  }\n]\n', 3, 6],
    ["an array with a record per line", '[{"a":1},\r\n{"b":2}]\r\n', 1, 2],
    ["an array with leading commas", '[ {"a":1}\n, {"b":2}\n]', 1, 2],
    ["indented values in a row", '\ufeff{\n  "a": 1\n}\n{\n  "b": 2\n}\n', 1, 4],
  ])("reads %s", async (_, content, first, second) => {
    expect(await read(content)).toEqual([
      [first, a],
      [second, b],
    ]);
  });

  it("reads one value that is wrapped anywhere", async () => {
    expect(await read('{"list": [\n{"a":1}\n]}')).toEqual([[1, { list: [a] }]]);
    expect(await read('{"one": {"a":1}\n}')).toEqual([[1, { one: a }]]);
  });

  it("tells an empty array from an empty file", async () => {
    expect(await read("[\n]\n")).toEqual([]);
    expect(await read(" \n")).toEqual(["f:1: the file is empty"]);
  });

  it("gives the same records for any values, layout and chunk size", async () => {
    const text = fc.string({ unit: fc.constantFrom(...'"\\[]{},:\n é😀') });
    const record = fc.dictionary(text, fc.oneof(text, fc.array(fc.dictionary(text, text))));
    const layouts = fc.constantFrom<(records: unknown[]) => string>(
      (records) => records.map((each) => JSON.stringify(each)).join("\n"),
      (records) => records.map((each) => JSON.stringify(each, null, 2)).join("\n"),
      (records) => JSON.stringify(records),
      (records) => JSON.stringify(records, null, "\t"),
    );
    const records = fc.array(
      record.filter((each) => Object.keys(each).length > 0),
      { minLength: 1, maxLength: 4 },
    );
    await fc.assert(
      fc.asyncProperty(
        records,
        layouts,
        fc.integer({ min: 1, max: 99 }),
        async (all, lay, size) => {
          const seen = await drain(await Input.from("f", chunked(Buffer.from(lay(all)), size)));
          expect(seen.map(([, value]) => value)).toEqual(all);
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });

  it.each([
    ["JSON Lines", "", "\n"],
    ["an array on one line", "[", ","],
  ])("yields records of %s that never ends, and then lets go of it", async (_, opening, joint) => {
    let isOpen = true;
    async function* endless() {
      try {
        yield Buffer.from(opening);
        for (;;) yield Buffer.from(`{"a":1}${joint}`.repeat(5000));
      } finally {
        isOpen = false;
      }
    }
    for await (const record of (await Input.from("f", endless())).records()) {
      expect(record.value).toEqual(a);
      break;
    }
    expect(isOpen).toBe(false);
  });
});

describe("bad JSON", () => {
  it.each(['{"a":', '{"a":[', '{"a":"cut', '{"a":1,', "[INFO] starting", "title"])(
    "goes on after a first line of %s",
    async (line) => {
      expect(await read(`${line}\n{"a":1}\n{"b":2}\n`)).toEqual([
        expect.stringMatching(/^f:1: invalid JSON at column \d+: /),
        [2, a],
        [3, b],
      ]);
    },
  );

  it.each([
    ['{"a":1', "7: the record ends too soon; is it cut short?"],
    ['{"a":"sk-secret', "6: the string is not closed; is the line cut short?"],
    ['{"a":sk-secret}', "6: unexpected character"],
    ['{"a":NaN}', "6: NaN is not a JSON value"],
    ['{"a":-Infinity}', "6: -Infinity is not a JSON value"],
    ["{'a': None}", "2: JSON strings take straight double quotes"],
    ['{"a":1,}', "8: a comma comes before the closing bracket"],
    ['{"a":1 "b":2}', '8: expected ","'],
    ['{"a":1}{"b":2}', "8: text follows the end of the record"],
    ['{"a":1}\r{"b":2}', "9: lines must end with LF or CRLF, not with CR alone"],
    ['{"a":1} // note', "9: JSON has no comments"],
    ['{"a":"C:\\data"}', "6: unknown escape in the string; write a backslash as \\\\"],
    ['{"a":"\u001b[2J"}', "6: the string holds a raw tab or other control character"],
  ])("explains %j without quoting the data", async (line, explanation) => {
    expect(await read(line)).toEqual([`f:1: invalid JSON at column ${explanation}`]);
  });

  it("reports one fault for indented JSON in a Markdown fence", async () => {
    expect(await read('```json\n{\n  "a": 1\n}\n```\n')).toEqual([
      "f:1: invalid JSON at column 1: remove the Markdown fence around the JSON",
    ]);
  });

  it("reports one fault, at its own line, in an indented value", async () => {
    expect(await read('{\n  "a": 1\n  "b": 2\n}\n')).toEqual([
      'f:3: invalid JSON at column 3: expected ","',
    ]);
  });

  it.each([
    ['[{"a":1}', "f:1: invalid JSON: the array is never closed; is the file cut short?"],
    ['[{"a":1},\n', "f:1: invalid JSON: the array is never closed; is the file cut short?"],
    ['[{"a":1},]', "f:1: invalid JSON: the array has a stray comma"],
    ['[{"a":1},,{"b":2}]', "f:1: invalid JSON: the array has a stray comma"],
    ['[{"a":1}] x', "f:1: invalid JSON: text follows the array's end"],
    ['[{"a":1}][{"b":2}]', "f:1: invalid JSON: text follows the array's end"],
    [
      '[{"a":1},{"b":2}}',
      "f:1: [1]: invalid JSON at character 8: text follows the end of the record",
    ],
  ])("refuses the array %j", async (content, fault) => {
    expect(await read(content)).toEqual([[1, a], fault]);
  });
});

describe("bytes that are not UTF-8", () => {
  it("are refused on their line, never replaced", async () => {
    expect(await read(Buffer.from('{"a":"café"}\n{"b":2}', "latin1"))).toEqual([
      "f:1: the text is not valid UTF-8; save the file as UTF-8",
      [2, b],
    ]);
  });

  it.each(["\ufeff", ""])("give one message for a UTF-16 file", async (mark) => {
    expect(await read(Buffer.from(`${mark}{"a":1}\n{"b":2}\n`, "utf16le"))).toEqual([
      "f:1: the file is binary or UTF-16; save it as UTF-8 text",
    ]);
  });
});

describe("limits", () => {
  const nested = (depth: number) => `{"a":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;

  it("names the depth limit one level past it, and counts no bracket in a string", async () => {
    const text = { a: "[".repeat(600) };
    expect(await read([nested(500), nested(501), JSON.stringify(text)].join("\n"))).toEqual([
      [1, JSON.parse(nested(500))],
      "f:2: the record is nested deeper than the limit of 500 levels",
      [3, text],
    ]);
  });

  it("refuses a record as soon as it passes the size limit, and goes on", async () => {
    const filler = Buffer.alloc(1024 * 1024, "x");
    let sent = 0;
    async function* huge() {
      yield Buffer.from('{"a":"');
      for (; sent < MAX_RECORD_BYTES * 2; sent += filler.length) yield filler;
      yield Buffer.from('"}\n{"b":2}');
    }
    const records = (await Input.from("f", huge())).records();
    expect((await records.next()).value?.problem).toMatchObject({
      code: "limit_exceeded",
      path: [],
      message: "the record is larger than the limit of 256 MiB",
    });
    expect(sent).toBeLessThanOrEqual(MAX_RECORD_BYTES);
    expect((await records.next()).value).toMatchObject({ line: 2, value: b });
  });
});
