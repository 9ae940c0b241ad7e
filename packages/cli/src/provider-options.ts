import { FORMATS } from "@turnwire/providers/internal/formats";
import { InvalidArgumentError, Option } from "commander";

export function formatOption(flag: "--from" | "--to", description: string): Option {
  return new Option(`${flag} <format>`, description).choices(Object.keys(FORMATS).sort());
}

export function modelOption(description: string): Option {
  return new Option("--model <id>", description).argParser(notBlank);
}

export function providerOption(): Option {
  const description = "who serves the format, if not its vendor (deepseek, say)";
  return new Option("--provider <name>", description).argParser(notBlank);
}

/** An unset shell variable would otherwise end up in the output as a name. */
function notBlank(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError("It is empty.");
  return text;
}
