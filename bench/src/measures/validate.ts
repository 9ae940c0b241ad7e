import { runNode, TURNWIRE, withFile } from "../child.js";
import type { Messages } from "../messages.js";
import { figure, type Table } from "../table.js";
import { median } from "../timing.js";

const BARE_LOOP = `
  const input = require("node:fs").createReadStream(process.argv[1]);
  require("node:readline").createInterface({ input }).on("line", (line) => JSON.parse(line));`;

export function measureValidate({ snake }: Messages): Table[] {
  const copies = Math.ceil(1e9 / Buffer.byteLength(snake.join("\n")));
  const rounds = withFile(snake, copies, (file) =>
    [1, 2, 3].map(() => ({
      Turnwire: runNode([TURNWIRE, "validate", file]),
      "readline and `JSON.parse`": runNode(["--eval", BARE_LOOP, file]),
    })),
  );
  const own = median(rounds.map((round) => round.Turnwire.seconds));
  const rows = (["Turnwire", "readline and `JSON.parse`"] as const).map((name) => {
    const seconds = median(rounds.map((round) => round[name].seconds));
    const peak = Math.max(...rounds.map((round) => round[name].megabytes));
    return [name, `${figure(seconds)} s`, `${figure(seconds / own)}×`, `${figure(peak)} MB`];
  });
  const columns = ["Contender", "Time", "Ratio to Turnwire", "Peak memory"];
  return [{ title: "`turnwire validate` on 1 GB of JSON Lines", columns, rows }];
}
