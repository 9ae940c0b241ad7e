import type { Loss } from "@turnwire/core";
import { isRecord } from "@turnwire/validators/internal/json";
import type { RequestFormat } from "../format.js";
import { isEmpty, nest } from "../json.js";
import type { FromRequestOptions, ReadRequest } from "../options.js";
import { addExtra, withExtra } from "../provider-data.js";
import { readSettings } from "../settings/read-settings.js";
import { Field, httpShape, startReading } from "./field.js";
import { History } from "./history.js";
import { markVerbatim } from "./verbatim.js";
import { refuse } from "./wrong-format.js";

/** How the caller makes the call, and not what it asks for. */
const CALL_KEYS = ["model", "modelId", "stream", "stream_options"];

/** The model that a request names, if its body does. */
export function modelIn(body: Field): string {
  return body.get("model").string("") || body.get("modelId").string("");
}

/** Every format's `fromRequest`. */
export function readRequest(
  format: RequestFormat,
  input: unknown,
  given: FromRequestOptions = {},
): ReadRequest {
  const losses: Loss[] = [];
  const body = new Field(
    httpShape(format, input),
    startReading(format, (loss) => losses.push(loss)),
  );
  if (!isRecord(input) || !format.isRequest(input)) refuse(format, body, "a request");
  const endpoint = { model: given.model ?? modelIn(body), provider: given.provider };
  const history = new History(format, endpoint);
  body.skip(CALL_KEYS);
  format.readRequest(body, history);
  const value = history.finish();
  const { provider, rules, serverTools, hints } = history;
  markVerbatim(value, format.name, provider, rules);

  const options = readSettings(body, format.settings, endpoint, hints);
  if (provider !== format.provider) options.provider = provider;
  let extra = body.rest(true);
  if (serverTools.length > 0) {
    extra = withExtra(
      nest(
        rules.toolsPath ?? ["tools"],
        serverTools.map(({ tool }) => tool),
      ),
      extra,
    );
    const positions = serverTools.map(({ position }) => position);
    if (positions[0] !== value.tools.length) hints["~toolPositions"] = positions;
  }
  Object.assign(extra, hints);
  if (!isEmpty(extra)) extra["~provider"] = provider;
  return { value, options: addExtra(options, format.name, extra), losses };
}
