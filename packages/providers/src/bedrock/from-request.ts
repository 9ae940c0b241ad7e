import { styleHint } from "../shared/cache-styles.js";
import { addExtra, type Extra, parentHint } from "../shared/provider-data.js";
import { type InputPart, refuseRole } from "../shared/read/content.js";
import type { Field } from "../shared/read/field.js";
import type { History } from "../shared/read/history.js";
import {
  CACHE_POINT,
  type MarkedBlock,
  pairMarks,
  readInputBlock,
  readReplyBlock,
} from "./read-blocks.js";

export function readRequest(body: Field, history: History): void {
  history.system(pairMarks(body.get("system").items()).map((block) => readPart(block, history)));
  for (const message of body.get("messages").items()) readMessage(message, history);
  for (const tool of pairMarks(body.get("toolConfig").get("tools").items()))
    readTool(tool, history);
  if (!body.get("inferenceConfig").filled) body.skip(["inferenceConfig"]);
}

function markHint({ mark }: MarkedBlock, { rules }: History): Extra {
  return styleHint(mark, CACHE_POINT, rules.cacheStyle);
}

function readPart(marked: MarkedBlock, history: History): InputPart {
  const part = { ...readInputBlock(marked.block), ...marked.mark };
  return addExtra(part, "bedrock", markHint(marked, history));
}

function readMessage(message: Field, history: History): void {
  const role = message.get("role");
  const blocks = pairMarks(message.get("content").items());
  role.take();
  const extra = message.rest();
  switch (role.value) {
    case "system":
      history.system(
        blocks.map((block) => readPart(block, history)),
        extra,
        false,
      );
      break;
    case "user": {
      const results = blocks.filter(({ block }) => block.get("toolResult").present);
      const others = blocks
        .filter(({ block }) => !block.get("toolResult").present)
        .map((block) => readPart(block, history));
      for (const result of results)
        readResult(result, result === results[0] ? parentHint(extra) : {}, history);
      if (others.length > 0 || results.length === 0)
        history.user(others, results.length > 0 ? {} : extra);
      break;
    }
    case "assistant": {
      const reply = history.reply();
      for (const block of blocks) readReplyBlock(block, reply, history.rules.cacheStyle);
      Object.assign(reply.extra, extra);
      history.endTurn();
      break;
    }
    default:
      refuseRole(role, "user, assistant or system");
  }
}

function readResult(marked: MarkedBlock, hints: Extra, history: History): void {
  const result = marked.block.get("toolResult");
  result.get("status").is("success");
  history.result({
    id: result.get("toolUseId").string(),
    content: result.get("content").items().map(readInputBlock),
    isError: result.get("status").is("error"),
    ...marked.mark,
    extra: { ...marked.block.rest(), ...hints, ...markHint(marked, history) },
  });
}

function readTool(marked: MarkedBlock, history: History): void {
  const { block, mark } = marked;
  const spec = block.get("toolSpec");
  if (!spec.present) {
    history.serverTool(block.object());
    if (mark.cacheControl)
      history.serverTool({ cachePoint: { type: "default", ...mark.cacheControl } });
    return;
  }
  const schema = spec.get("inputSchema").get("json");
  const tool = history.tool(spec, schema.present ? schema.object() : undefined);
  if (spec.get("strict").present) tool.strict = spec.get("strict").boolean();
  block.keepRest(Object.assign(tool, mark), markHint(marked, history));
}
