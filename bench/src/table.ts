export interface Table {
  title: string;
  columns: string[];
  rows: string[][];
  /** Given for a race between contenders, which the chart then shows. */
  bars?: { name: string; value: number; label: string }[];
}

export function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/** Lower is better. The first contender is Turnwire, and each ratio is to it. */
export function comparison(title: string, unit: string, values: Record<string, number>): Table {
  const [own = Number.NaN] = Object.values(values);
  const bars = Object.entries(values).map(([name, value]) => ({
    name,
    value,
    label: `${figure(value)} ${unit}`,
  }));
  const rows = bars.map(({ name, value, label }) => [name, label, `${figure(value / own)}×`]);
  return { title, columns: ["Contender", "Result", "Ratio to Turnwire"], rows, bars };
}

export function toMarkdown({ title, columns, rows }: Table): string {
  const widths = columns.map((_, at) =>
    Math.max(...[columns, ...rows].map((r) => r[at]?.length ?? 0)),
  );
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |`;
  const rule = widths.map((width) => "-".repeat(width));
  return `### ${title}\n\n${[columns, rule, ...rows].map(line).join("\n")}\n`;
}
