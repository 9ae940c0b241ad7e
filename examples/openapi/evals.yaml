# The form in which FastAPI exports pydantic models.
openapi: 3.1.0
info: { title: Evals, version: "1" }
paths: {}
components:
  schemas:
    EvalRun:
      type: object
      description: One run of an evaluation.
      required: [run_id, started_at, grader]
      properties:
        run_id: { type: string, format: uuid }
        started_at: { type: string, format: date-time }
        max_retries: { type: integer, minimum: 0, default: 2, description: Tries after the first. }
        grader:
          anyOf:
            - $ref: "#/components/schemas/ExactMatch"
            - $ref: "#/components/schemas/ModelJudge"
    ExactMatch:
      type: object
      required: [expected_text]
      properties:
        expected_text: { type: string }
    ModelJudge:
      type: object
      required: [judge_model]
      properties:
        judge_model: { type: string }
