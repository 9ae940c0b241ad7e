import { join } from "node:path";
import { describe, expect, inject, test } from "vitest";
import { userFolder } from "#support/installed-project";
import { shell, succeed } from "#support/shell";

const INSTALLERS = {
  // The pip of the tests' own Python installs into the new environment, which so needs none.
  pip: "python -m pip --python venv install --quiet --no-compile --root-user-action ignore",
  uv: "uv pip install --quiet --python venv",
};

const FILES = {
  "core.py": `
from turnwire.chat import Tool, ToolCall
from turnwire.core import ReplyWriter, create_assembler, from_sse, to_sse
from turnwire.tools import validate_tool_call

writer, assembler = ReplyWriter(), create_assembler()
for delta in from_sse(to_sse(writer.tool_call("call_1", "tides", {}) + writer.done())):
    assembler.push(delta)
call = assembler.finish().content[0]
assert isinstance(call, ToolCall)
tool = Tool(name="tides", description="Tides.", parameters={"required": ["port"]})
print(validate_tool_call([tool], call).issues[0].message)
`,
  "providers.py": `
from turnwire.providers import translate_request

body = {"model": "gpt-5", "messages": [{"role": "user", "content": "Hi"}]}
print(translate_request(body, to="gemini", model="gemini-2.5-flash").value["contents"])
`,
  "mistyped.py": `
from turnwire.core import create_assembler
from turnwire.providers import anthropic

count: int = create_assembler().finish().model
anthropic.to_request({}, model=1)
`,
};

describe.each(Object.entries(INSTALLERS))("the wheel, installed with %s", (_, install) => {
  test("works alone, gains the converters with its extra, and needs no Node", () => {
    const { folder } = userFolder(FILES);
    const alone = { PYTHONPATH: "" };
    // With an empty PATH, no other program can be started.
    const run = (file) => shell(`PATH= ${join(folder, "venv/bin/python")} ${file}`, folder, alone);

    succeed(`python -m venv --without-pip venv\n${install} "${inject("wheel")}"`, folder, alone);
    expect(run("core.py")).toEqual({ status: 0, output: "port: missing\n" });
    expect(run("providers.py").output).toMatch(/ImportError: .*'turnwire\[providers\]'\n$/);

    succeed(`${install} "${inject("wheel")}[providers]"`, folder, alone);
    expect(run("providers.py").output).toBe("[{'role': 'user', 'parts': [{'text': 'Hi'}]}]\n");
  });
});

test("the wheel is typed", () => {
  const { output } = userFolder(FILES).run("mypy --strict core.py providers.py mistyped.py");
  expect(output.match(/^\S+ error/gm)).toEqual(["mistyped.py:5: error", "mistyped.py:6: error"]);
});
