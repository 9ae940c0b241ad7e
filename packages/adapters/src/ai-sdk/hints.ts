// The keys that say how to read a value back. They are stored, so their names never change.

/** On a source part: it only repeats a citation, and so is not read. */
export const CITED = "~cited";

/** On a result: it stands for a denial. It holds the state of the part that it was read from. */
export const DENIED = "~denied";

/** On a call: its UI part has the type `dynamic-tool`. */
export const DYNAMIC = "~dynamic";

/** The keys that the UI's fields give, and the original did not have. */
export const OMIT = "~omit";

/** A result's place among those of its step, where that is not its call's place among the calls. */
export const POSITION = "~position";
