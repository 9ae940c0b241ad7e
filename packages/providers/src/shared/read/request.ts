import type { Loss } from "@turnwire/core";
import { addProviderData } from "@turnwire/core/internal";
import { isRecord } from "@turnwire/validators/internal";
import type { RequestFormat } from "../format.js";
import { isEmpty, nest } from "../json.js";
import type { FromRequestOptions, ReadRequest } from "../options.js";
import { withKeptKeys } from "../provider-data.js";
import { readSettings } from "../settings/read-settings.js";
import { isSameModel } from "../write/same-model.js";
import { Field, httpShape, startReading } from "./field.js";
import { History, type Translating } from "./history.js";
import { breaksRules, markUnlistedFiles, markVerbatim } from "./verbatim.js";
import { refuse } from "./wrong-format.js";

/** How the caller makes the call, and not what it asks for. */
const CALL_KEYS = ["model", "modelId", "stream", "stream_options"];

/** The model that a request names, if its body does. */
function modelIn(body: Field): string {
  return body.get("model").string("") || body.get("modelId").string("");
}

/** Every format's `fromRequest`. */
export function readRequest(
  format: RequestFormat,
  input: unknown,
  given: FromRequestOptions = {},
  translating?: Translating,
): ReadRequest {
  const losses: Loss[] = [];
  const body = new Field(
    httpShape(format, input),
    startReading(format, (loss) => losses.push(loss)),
  );
  if (!isRecord(input) || !format.isRequest(input)) refuse(format, body, "a request");
  const endpoint = { model: given.model ?? modelIn(body), provider: given.provider };
  const history = new History(format, endpoint, translating);
  body.skip(CALL_KEYS);
  format.readRequest(body, history);
  format.readTools(body, history);
  const value = history.finish();
  const { provider, rules, serverTools, hints } = history;
  // A body shows what its own model takes, and nothing of another.
  const asked = translating?.model;
  if (!asked || !endpoint.model || isSameModel(asked, endpoint.model))
    markVerbatim(value, format, provider, rules);
  else markUnlistedFiles(value, format, provider, format.requestRules(endpoint));

  const options = readSettings(body, format.settings, endpoint, history);
  if (provider !== format.provider) options.provider = provider;
  let formatData = body.rest(true);
  if (serverTools.length > 0) {
    formatData = withKeptKeys(
      nest(
        rules.toolsPath ?? ["tools"],
        serverTools.map(({ tool }) => tool),
      ),
      formatData,
    );
    const positions = serverTools.map(({ position }) => position);
    if (positions[0] !== value.tools.length) hints["~toolPositions"] = positions;
  }
  Object.assign(formatData, hints);
  // Some hosts take what the model's maker refuses, so these settings go back to this model as they are.
  // A request that is being translated has not been accepted by any.
  if (translating) delete formatData["~verbatim"];
  else if (
    breaksRules(
      value,
      options,
      formatData,
      { format: format.name, model: endpoint.model, provider: endpoint.provider },
      rules,
    )
  )
    formatData["~verbatim"] = endpoint.model;
  if (!isEmpty(formatData)) formatData["~provider"] = provider;
  return { value, options: addProviderData(options, format.name, formatData), losses };
}
