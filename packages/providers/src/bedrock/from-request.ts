import { addProviderData } from "@turnwire/core/internal";
import { styleHint } from "../shared/cache-styles.js";
import { type FormatData, parentHint } from "../shared/provider-data.js";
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
  const system = pairMarks(body.get("system").items());
  history.system(system.map((block) => readPart(block, history)));
  history.trace?.note(body.get("system"), fieldsOf(system));
  for (const message of body.get("messages").items()) readMessage(message, history);
  if (!body.get("inferenceConfig").filled) body.skip(["inferenceConfig"]);
}

export function readTools(body: Field, history: History): void {
  for (const tool of pairMarks(body.get("toolConfig").get("tools").items()))
    readTool(tool, history);
}

function fieldsOf(blocks: MarkedBlock[]): Field[] {
  return blocks.map(({ block }) => block);
}

function markHint({ mark }: MarkedBlock, { rules }: History): FormatData {
  return styleHint(mark, CACHE_POINT, rules.cacheStyle);
}

function readPart(marked: MarkedBlock, history: History): InputPart {
  const part = { ...readInputBlock(marked.block), ...marked.mark };
  return addProviderData(part, "bedrock", markHint(marked, history));
}

function readMessage(message: Field, history: History): void {
  const role = message.get("role");
  const blocks = pairMarks(message.get("content").items());
  role.take();
  const formatData = message.rest();
  switch (role.value) {
    case "system":
      history.system(
        blocks.map((block) => readPart(block, history)),
        formatData,
        false,
      );
      history.trace?.note(message, fieldsOf(blocks));
      break;
    case "user": {
      const results = blocks.filter(({ block }) => block.get("toolResult").present);
      const others = blocks.filter(({ block }) => !block.get("toolResult").present);
      for (const result of results)
        readResult(result, result === results[0] ? parentHint(formatData) : {}, history);
      if (others.length === 0 && results.length > 0) break;
      history.user(
        others.map((block) => readPart(block, history)),
        results.length > 0 ? {} : formatData,
      );
      history.trace?.note(message, fieldsOf(others));
      break;
    }
    case "assistant": {
      const reply = history.reply();
      for (const block of blocks) readReplyBlock(block, reply, history.rules.cacheStyle);
      Object.assign(reply.formatData, formatData);
      history.trace?.note(message, fieldsOf(blocks));
      history.endTurn();
      break;
    }
    default:
      refuseRole(role, "user, assistant or system");
  }
}

function readResult(marked: MarkedBlock, hints: FormatData, history: History): void {
  const result = marked.block.get("toolResult");
  result.get("status").is("success");
  history.result({
    id: result.get("toolUseId").string(),
    content: result.get("content").items().map(readInputBlock),
    isError: result.get("status").is("error"),
    ...marked.mark,
    formatData: { ...marked.block.rest(), ...hints, ...markHint(marked, history) },
  });
  history.trace?.note(marked.block, result.get("content"));
}

function readTool(marked: MarkedBlock, history: History): void {
  const { block, mark } = marked;
  const spec = block.get("toolSpec");
  if (!spec.present) {
    history.serverTool(block);
    if (mark.cacheControl)
      history.serverTool(block, { cachePoint: { type: "default", ...mark.cacheControl } });
    return;
  }
  const schema = spec.get("inputSchema").get("json");
  const tool = history.tool(spec, schema.present ? schema.object() : undefined);
  if (spec.get("strict").present) tool.strict = spec.get("strict").boolean();
  block.keepRest(Object.assign(tool, mark), markHint(marked, history));
}
