import type {
  LLMCompletion,
  LLMCompletionPartial,
  LLMOutput,
  LLMOutputPartial,
} from "@turnwire/types/output";
import { expectTypeOf } from "vitest";
import { didError, firstCompletion, firstText, noText } from "./accessors.js";

declare const output: LLMOutput;
declare const partial: LLMOutputPartial;

expectTypeOf(firstCompletion(output)).toEqualTypeOf<LLMCompletion | undefined>();
expectTypeOf(firstCompletion(partial)).toEqualTypeOf<LLMCompletionPartial | undefined>();
expectTypeOf(firstText(partial)).toEqualTypeOf<string | undefined>();
expectTypeOf(didError({ model: "m", errors: [] })).toBeBoolean();
expectTypeOf(noText({ toolCalls: [] })).toBeBoolean();
