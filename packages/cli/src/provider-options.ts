import { FORMATS } from "@turnwire/providers/internal";
import { InvalidArgumentError, Option } from "commander";

export function formatOption(flag: "--from" | "--to", description: string): Option {
  return new Option(`${flag} <format>`, description).choices(Object.keys(FORMATS).sort());
}

export function modelOption(description: string, flag = "--model"): Option {
  return new Option(`${flag} <id>`, description).argParser(notBlank);
}

export function providerOption(
  description = "who serves the format, if not its vendor (deepseek, say)",
  flag = "--provider",
): Option {
  return new Option(`${flag} <name>`, description).argParser(notBlank);
}

/** An unset shell variable would otherwise end up in the output as a name. */
function notBlank(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError("It is empty.");
  return text;
}
