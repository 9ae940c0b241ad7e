import type { Table } from "./table.js";

const [WIDTH, NAMES, BARS, ROW] = [760, 300, 370, 20];

/** One panel of bars for each comparison, each on a linear scale of its own. */
export function toChart(tables: Table[]): string {
  const parts: string[] = [];
  let y = 0;
  for (const { title, bars } of tables) {
    if (!bars) continue;
    y += ROW * 1.6;
    parts.push(`<text x="12" y="${y}" font-weight="bold">${title.replaceAll("`", "")}</text>`);
    const longest = Math.max(...bars.map((bar) => bar.value));
    for (const { name, value, label } of bars) {
      y += ROW;
      const length = Math.max(1, Math.round((value / longest) * BARS));
      const fill = name.startsWith("Turnwire") ? "#0969da" : "#afb8c1";
      parts.push(
        `<text x="${NAMES - 8}" y="${y}" text-anchor="end">${name.replaceAll("`", "")}</text>`,
        `<rect x="${NAMES}" y="${y - 11}" width="${length}" height="14" fill="${fill}"/>`,
        `<text x="${NAMES + length + 6}" y="${y}">${label}</text>`,
      );
    }
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + ROW}" font-family="sans-serif" font-size="12">
<title>Turnwire beside its peers. Shorter is better.</title>
<rect width="100%" height="100%" fill="#fff"/>
${parts.join("\n")}
</svg>
`;
}
