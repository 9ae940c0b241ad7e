import camelcaseKeys from "camelcase-keys";
import { MessageSchema } from "turnwire/validators/chat";
import { is } from "valibot";
import { compile, validate } from "zod";
import type { Messages } from "./messages.js";
import * as arktype from "./peers/arktype.js";
import * as typebox from "./peers/typebox.js";
import * as valibot from "./peers/valibot.js";
import * as zod from "./peers/zod.js";
import * as zodMini from "./peers/zod-mini.js";

export interface Contest {
  values: unknown[];
  /** By name, with Turnwire first. Each takes one value. */
  contenders: Record<string, (value: unknown) => unknown>;
}

const OPAQUE = { deep: true, stopPaths: ["content.arguments", "details"] };
const fromSnake = compile(zodMini.message, { strict: true });
const fromCamel = compile(zod.message, { strict: true });

export function snakeContest({ snake }: Messages): Contest {
  return {
    values: snake.map((line) => JSON.parse(line)),
    contenders: {
      Turnwire: (value) => MessageSchema.parse(value),
      "zod, compiled, with hand-written transforms": (value) => fromSnake.parse(value),
      "camelcase-keys + zod": (value) => zod.message.parse(camelcaseKeys(value as object, OPAQUE)),
    },
  };
}

export function camelContest({ camel }: Messages): Contest {
  return {
    values: camel.map((line) => JSON.parse(line)),
    contenders: {
      Turnwire: (value) => MessageSchema.parse(value),
      "zod, compiled": (value) => fromCamel.parse(value),
      zod: (value) => zod.message.parse(value),
    },
  };
}

export function guardContest({ camel }: Messages): Contest {
  const filled = camel.map((line) => MessageSchema.parse(JSON.parse(line)));
  return {
    // Through JSON again, so that the objects are not laid out by Turnwire's own code.
    values: filled.map((message) => JSON.parse(JSON.stringify(message))),
    contenders: {
      Turnwire: (value) => MessageSchema.is(value),
      ArkType: (value) => arktype.message.allows(value),
      "TypeBox, compiled": (value) => typebox.message.Check(value),
      "zod, compiled": (value) => validate(fromCamel, value),
      zod: (value) => validate(zod.message, value),
      Valibot: (value) => is(valibot.message, value),
    },
  };
}
