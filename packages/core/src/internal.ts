export { createLoss } from "./loss.js";
export { type ParsedArguments, parseArguments, stringifyArguments } from "./messages/arguments.js";
export { inCamelCase } from "./messages/camel-case.js";
export { type LocatedPart, locateParts, storeParts } from "./messages/parts.js";
export { countTokens } from "./models/usage.js";
export { parseJson } from "./parse-json.js";
export { drive, type Transformer } from "./streams/drive.js";
export { MessageBuilder } from "./streams/message-builder.js";
export { unreachable } from "./unreachable.js";
