import { readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { it } from "vitest";
import { parseJsonLines } from "#support/corpus";
import { root, writeFiles } from "#support/generated-project";
import { fieldsOf } from "../../packages/codegen/src/emit/object-view.js";
import { quicktypeEmitter } from "../../packages/codegen/src/emit/quicktype/emit-quicktype.js";
import { pascalCase } from "../../packages/codegen/src/model/names.js";
import { allTypes, typeId } from "../../packages/codegen/src/model/query.js";
import { readModel } from "../../packages/codegen/src/read/read-model.js";
import { loadSources } from "../../packages/codegen/src/read/sources.js";
import { expectEach } from "./agreement.js";
import { run, scratchFolder } from "./peers.js";

const model = readModel(loadSources(join(root, "schemas")), { builtIn: true });
const types = allTypes(model).filter(({ examples }) => examples.length > 0);
const jobs = types.flatMap((type) => type.examples.map((input) => ({ type, input })));
const folder = scratchFolder();

/** `LLMOutput` is `LlmOutput`. */
const rustName = ({ name }) =>
  name.replace(/(?<=[A-Z])[A-Z]+(?=[A-Z])/g, (run) => run.toLowerCase());

async function emitInto(target: string, lang: string) {
  const files = await (await quicktypeEmitter(lang))(model);
  writeFiles(target, Object.fromEntries(files.map(({ path, text }) => [path, text])));
}

/** Both languages take a null under a key that is not required for its absence. */
function withoutOptionalNulls({ type, input }) {
  const isDropped = ({ name, presence }) => presence !== "required" && input[name] === null;
  const dropped = fieldsOf(type)
    .filter(isDropped)
    .map(({ name }) => [name, undefined]);
  return dropped.length > 0 ? { ...input, ...Object.fromEntries(dropped) } : input;
}

/** The program reads lines of a type's id and a value, and writes each value back. */
function expectEcho(cwd: string, command: string[]) {
  const lines = jobs.map(({ type, input }) => `${typeId(type)} ${JSON.stringify(input)}\n`);
  const peer = () => parseJsonLines(run(cwd, command, lines.join("")));
  expectEach(peer, jobs, (answer, job) => [answer, withoutOptionalNulls(job)]);
}

it("gives Rust that writes back each of Turnwire's examples", async () => {
  const crate = join(folder, "rust");
  await emitInto(join(crate, "src"), "rust");
  const modules = model.families.map(
    ({ name }) => `#[path = "${name}/${pascalCase(name)}.rs"] pub mod ${name};`,
  );
  const arms = types.map(
    (type) => `"${typeId(type)}" => echo::<${type.family.name}::${rustName(type)}>(text),`,
  );
  writeFiles(crate, {
    "Cargo.toml": `[package]
      name = "echo"
      edition = "2021"
      [dependencies]
      serde = { version = "1", features = ["derive"] }
      serde_json = { version = "1", features = ["float_roundtrip"] }
      [profile.dev]
      debug = false
      incremental = false`,
    "src/main.rs": `${modules.join("\n")}
      fn echo<T: serde::Serialize + serde::de::DeserializeOwned>(text: &str) -> String {
        serde_json::to_string(&serde_json::from_str::<T>(text).expect(text)).unwrap()
      }
      fn main() {
        for line in std::io::stdin().lines().map(Result::unwrap) {
          let (name, text) = line.split_once(' ').unwrap();
          println!("{}", match name { ${arms.join("\n")} _ => unreachable!() });
        }
      }`,
  });
  expectEcho(crate, ["cargo", "run", "--quiet"]);
});

it("gives Java that writes back each of Turnwire's examples", async () => {
  const project = join(folder, "java");
  await emitInto(join(project, "src/main/java"), "java");
  const cases = types.map((type) => {
    const method = `${type.family.name}.Converter.${type.name}`;
    return `case "${typeId(type)}": return ${method}ToJsonString(${method}FromJsonString(text));`;
  });
  const jackson = (group, artifact) => `<dependency>
    <groupId>com.fasterxml.jackson.${group}</groupId>
    <artifactId>jackson-${artifact}</artifactId><version>2.18.2</version></dependency>`;
  writeFiles(project, {
    "pom.xml": `<project><modelVersion>4.0.0</modelVersion>
      <groupId>example</groupId><artifactId>echo</artifactId><version>1</version>
      <dependencies>${jackson("core", "databind")}${jackson("datatype", "datatype-jsr310")}</dependencies>
      </project>`,
    "src/main/java/Echo.java": `import java.io.*;
      public class Echo {
        static String echo(String name, String text) throws IOException {
          switch (name) { ${cases.join("\n")} default: throw new IOException(name); }
        }
        public static void main(String[] args) throws IOException {
          var lines = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
          var out = new PrintStream(System.out, true, "UTF-8");
          for (String line; (line = lines.readLine()) != null; ) {
            String[] parts = line.split(" ", 2);
            out.println(echo(parts[0], parts[1]));
          }
        }
      }`,
  });
  const copy = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies";
  run(project, ["mvn", "--quiet", "--batch-mode", copy]);
  const classPath = ["classes", "target/dependency/*"].join(delimiter);
  const sources = readdirSync(project, { recursive: true }).filter((file) =>
    file.endsWith(".java"),
  );
  run(project, ["javac", "-encoding", "UTF-8", "-cp", classPath, "-d", "classes", ...sources]);
  expectEcho(project, ["java", "-cp", classPath, "Echo"]);
});
