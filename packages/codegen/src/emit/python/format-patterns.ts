import { formatNames } from "ajv-formats/dist/formats.js";
import { formatExpression } from "../../model/formats.js";
import { pythonExpression } from "./pattern.js";
import { INDENT, literal } from "./syntax.js";

/** The runtime's table of the formats that TypeScript checks with a regular expression. */
export function formatPatterns(): string {
  const rows = formatNames.flatMap((name) => {
    const expression = formatExpression(name);
    return expression ? `${INDENT}${literal(name)}: r"${pythonExpression(expression)}",\n` : [];
  });
  const docstring = '"""The string formats that are regular expressions."""';
  return `${docstring}\n\nFORMAT_PATTERNS = {\n${rows.join("")}}\n`;
}
