// The sources that many rules share.
export const PI_AI = "pi-ai 1.11";
export const PYDANTIC_AI = "Pydantic AI 2.85";
export const LITELLM = "LiteLLM 1.115";
export const LITELLM_MODELS = "LiteLLM 1.115, its list of models";

/** A link to a public report that quotes the API's error. `place` is `owner/repository/issues/1`. */
export function apiError(place: string): string {
  return `[API error](https://github.com/${place})`;
}
