// First: turnwire-codegen generate --schemas evals.yaml --source-case snake --out generated
import { EvalRunSchema } from "./generated/validators/evals/index.js";

const run = EvalRunSchema.parse({
  run_id: "7b0c6a52-3f1e-4d8a-9c57-2e64b1f0a9d3",
  started_at: "2026-01-31T12:00:00Z",
  grader: { judge_model: "small-1" },
});
console.log(run.maxRetries, run.grader);
console.log(EvalRunSchema.toSnakeCase(run).grader);
console.log(EvalRunSchema.safeParse({ ...run, runId: "17" }).issues?.[0]?.message);
