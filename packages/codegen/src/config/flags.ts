import { type Command, InvalidArgumentError, Option } from "commander";
import schema from "../../config.schema.json" with { type: "json" };
import { CONFIG_FILE } from "./config-file.js";
import { type SettingName, splitNames } from "./settings.js";

export interface Property {
  description?: string;
  type?: string | string[];
  enum?: string[];
  items?: { type?: string; enum?: string[] };
  default?: string | boolean;
}

const PLACEHOLDERS: Partial<Record<SettingName, string>> = {
  schemas: "path",
  out: "dir",
  against: "ref",
  failOn: "breaks",
};

/** Adds a flag for each setting. None has a default, which would hide the config file's value. */
export function addFlags(command: Command, names: SettingName[]): Command {
  command.option("--config <file>", `the settings (default: ${CONFIG_FILE}, if it is there)`);
  for (const name of names) {
    const property: Property = schema.properties[name];
    const flag = flagOf(name);
    const options =
      property.type === "boolean"
        ? switches(flag, property)
        : [valueFlag(flag, property, PLACEHOLDERS[name])];
    for (const option of options) command.addOption(option);
  }
  return command;
}

/** `sourceCase` gives `source-case`. */
export function flagOf(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** Either form overrides the config file. Help shows only the one that changes the default. */
function switches(flag: string, { description, default: isOn }: Property): Option[] {
  return [
    new Option(`--${flag}`, description).hideHelp(isOn === true),
    new Option(`--no-${flag}`, `do not ${description}`).hideHelp(isOn !== true),
  ];
}

function valueFlag(flag: string, property: Property, placeholder?: string): Option {
  const { description, items, default: fallback } = property;
  const help = fallback ? `${description} (default: ${fallback})` : description;
  const option = new Option(`--${flag} <${placeholder ?? (items ? "names" : "name")}>`, help);
  if (property.enum) return option.choices(property.enum);
  if (!items) return option;
  return option.argParser((list: string, earlier: string[] = []) => {
    const names = splitNames(list);
    if (items.enum && names.some((name) => !items.enum?.includes(name))) {
      throw new InvalidArgumentError(`Allowed choices are ${items.enum.join(", ")}.`);
    }
    return [...earlier, ...names];
  });
}
