import { DIALECT_ADVICE, PYDANTIC_FORMATS } from "@turnwire/validators/internal";
import { _, type CodeKeywordDefinition } from "ajv";
import { formatExpression, isCheckedFormat } from "../../model/formats.js";
import type { Dialect } from "../../model/model.js";
import { pascalCase } from "../../model/names.js";
import { call } from "./ajv-keywords.js";
import type { CodecModule } from "./codec-module.js";

/** The function that checks a format. */
export function formatTest(module: CodecModule, format: string, dialect?: Dialect): string {
  const lenient = dialect && pydanticTest(module, format);
  if (lenient) return lenient;
  const expression = format !== "duration" && formatExpression(format);
  if (!expression) return module.runtime(`is${pascalCase(format)}`);
  return module.helper(
    "format",
    format,
    (name) => `function ${name}(text: string): boolean {\nreturn ${expression}.test(text);\n}`,
  );
}

/** The same under `--dialect pydantic`, if that accepts more. */
export function pydanticTest(module: CodecModule, format: string): string | undefined {
  return format in PYDANTIC_FORMATS ? module.runtime(`isPydantic${pascalCase(format)}`) : undefined;
}

/** `format`, for the checks. */
export function formatKeyword(module: CodecModule): CodeKeywordDefinition {
  const { dialect } = module.type.family;
  return {
    keyword: "format",
    type: "string",
    error: {
      message({ schema: format, data }) {
        const message = `must be in the format ${format}`;
        const lenient = !dialect && pydanticTest(module, format);
        if (!lenient) return message;
        return _`(${call(lenient, data)} ? ${`${message}; ${DIALECT_ADVICE}`} : ${message})`;
      },
    },
    code(cxt) {
      if (isCheckedFormat(cxt.schema))
        cxt.pass(call(formatTest(module, cxt.schema, dialect), cxt.data));
    },
  };
}
