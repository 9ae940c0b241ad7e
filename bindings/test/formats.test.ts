import { formatNames } from "ajv-formats/dist/formats.js";
import { it } from "vitest";
import { importValidators, modelOfDocument } from "#support/generated-project";
import { isCheckedFormat } from "../../packages/codegen/src/model/formats.js";
import { expectEach } from "./agreement.js";
import { generatePython, scratchFolder } from "./peers.js";

const folder = scratchFolder();

const SAMPLES =
  `2024-02-29 09:30:00Z 09:30:00.5+05:30 2026-05-01T06:30:00Z 2026-05-01t06:30:00.25-0100
  2026-05-01T06:30:00 P1Y2M3DT4H5M6.5S -P2W https://user@example.com:80/a%20b?c=d#e http://[::1]/
  urn:x:y ../a?b /a/{b}/{+c,d*} skipper@example.com søren@øen.example harbour.example 192.0.2.1
  2001:db8::1 fe80::1%eth0 0f8c1d52-7a3e-4b6f-9d20-5e4a1c7b3f98 /a~0/b #/a%20 1/a 0# QUJDRA== -1.50e+3`.split(
    /\s+/,
  );

/** Each sample, and each with one character gone or replaced. */
const TEXTS = [
  ...new Set(
    SAMPLES.flatMap((text) => [
      text,
      `${text}\n`,
      ...[...text].flatMap((_, at) =>
        ["", "9", " ", "é"].map((other) => text.slice(0, at) + other + text.slice(at + 1)),
      ),
    ]),
  ),
];

it.each([undefined, "pydantic"])(
  "gives each format one verdict, in the dialect %s",
  async (dialect) => {
    const formats = [...formatNames, "decimal"].filter(
      (name) => isCheckedFormat(name) && name !== "regex",
    );
    const $defs = Object.fromEntries(
      formats.map((format) => [`is-${format}`, { type: "string", format }]),
    );
    const model = modelOfDocument({ $defs }, { dialect });
    const { api } = await importValidators(model);
    const python = await generatePython(folder, dialect ? "lenient" : "strict", model);
    const jobs = model.families[0].types.flatMap((type) => TEXTS.map((input) => ({ type, input })));
    expectEach(python, jobs, (answer, { type, input }) => [
      !answer.errors,
      api[`${type.name}Schema`].is(input),
    ]);
  },
);
