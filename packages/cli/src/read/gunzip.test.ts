import { constants, gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { runCli, scratchFile } from "#test/run-cli";

const lines = (count) =>
  Array.from(
    { length: count },
    (_, at) => `{"role":"user","content":"Hi","timestamp":${at ** 2}}\n`,
  ).join("");

it.each([3, 20_000])(
  "names the line where a gzip file is cut, after %d whole ones",
  async (count) => {
    const cut = gzipSync(`${lines(count)}{"role":"us`, { finishFlush: constants.Z_SYNC_FLUSH });
    const file = scratchFile("chat.jsonl.gz", cut);
    expect(await runCli(["validate", file])).toMatchObject({
      status: 1,
      stderr: `${file}:${count + 1}: the gzip file is cut short: unexpected end of file\n`,
    });
  },
);

it("reads gzip files that were joined", async () => {
  const file = scratchFile("chat.gz", Buffer.concat([gzipSync(lines(2)), gzipSync(lines(3))]));
  expect((await runCli(["validate", file])).stderr).toContain("5 valid, 0 invalid");
});
