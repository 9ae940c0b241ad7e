"""As a script, this answers each `[function, input]` line of standard input with its result."""

import dataclasses
import json
import sys

from pydantic import BaseModel, ValidationError
from pydantic.alias_generators import to_snake

from turnwire import core
from turnwire.tools import validate_tool_call


def as_json(value):
    """Numbers become what JavaScript would read, and write."""

    def dump(item):
        if isinstance(item, BaseModel):
            return item.model_dump(by_alias=True)
        return {field.name: getattr(item, field.name) for field in dataclasses.fields(item)}

    def read_int(digits):
        return int(digits) if len(digits) < 16 else float(digits)

    text = json.dumps(value, default=dump)
    return json.loads(text, parse_int=read_int, parse_constant=lambda _: None)


def assemble(deltas):
    assembler = core.create_assembler()
    for delta in deltas:
        assembler.push(delta)
    return assembler.finish()


def assemble_live(deltas):
    assembler = core.create_assembler()
    seen = []
    for delta in deltas:
        assembler.push(delta)
        seen.append(as_json(assembler.message.content))
    return seen


def as_keywords(options):
    return {to_snake(key): value for key, value in options.items()}


def write_reply(meta, calls):
    writer = core.ReplyWriter(**as_keywords(meta))
    return [
        delta
        for method, args, options in calls
        for delta in getattr(writer, to_snake(method))(*args, **as_keywords(options))
    ]


def calculate_cost(model, usage, options):
    unpriced = []
    cost = core.calculate_cost(model, usage, **as_keywords(options), on_unpriced=unpriced.append)
    return {"cost": cost, "unpriced": unpriced}


def finalize(partial):
    warnings = []
    try:
        output = core.finalize_llm_output_partial(partial, on_warning=warnings.append)
    except (core.LLMError, core.IncompleteToolCallError) as error:
        return {"thrown": type(error).__name__, "message": str(error)}
    return {"value": output, "warnings": warnings}


def read_output(output):
    first = core.first_completion(output)
    no_text = first and core.no_text(first)
    return [core.non_empty(output), core.first_text(output), core.did_error(output), no_text]


def error_from_id(id):
    error = core.error_from_id(id)
    return [type(error).__name__, error.error_type_id, str(error)]


def check_call(parameters, call):
    tool = {"name": "tides", "description": "", "parameters": parameters}
    issues = validate_tool_call([tool], {"name": "tides"} | call).issues
    return [f"{issue.code} {issue.message}" for issue in issues]


FUNCTIONS = {
    "calculateCost": calculate_cost,
    "errorFromId": error_from_id,
    "finalizeLLMOutputPartial": finalize,
    "readOutput": read_output,
    "sumUsage": core.sum_usage,
    "validateToolCall": check_call,
    "assemble": assemble,
    "assembleLive": assemble_live,
    "checkOrder": lambda stream: list(core.check_order(stream)),
    "fromSSE": lambda chunks: list(core.from_sse(chunk.encode() for chunk in chunks)),
    "migrate": lambda records: list(core.migrate(records)),
    "partsOf": core.parts_of,
    "ReplyWriter": write_reply,
    "toDeltas": lambda events: list(core.to_deltas(events)),
    "toEvents": lambda deltas: [as_json(event) for event in core.to_events(deltas)],
    "toPi": core.to_pi,
    "toSSE": lambda deltas: b"".join(core.to_sse(deltas)).decode(),
    "withParts": core.with_parts,
}


def run(name, arguments):
    """A case's `output` or `error`."""
    try:
        return as_json({"output": FUNCTIONS[name](*arguments)})
    except ValidationError as error:
        return {"error": {"code": error.errors()[0]["type"]}}
    except core.StreamError as error:
        fault = {"code": error.code, "position": error.position, "partial": error.partial}
        return as_json({"error": fault})


if __name__ == "__main__":
    for line in sys.stdin.buffer:
        print(json.dumps(run(*json.loads(line))))
