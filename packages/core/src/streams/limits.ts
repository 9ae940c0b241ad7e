import { MAX_DEPTH } from "@turnwire/validators/internal";

/** Blocks in one streamed message. */
export const MAX_BLOCKS = 10_000;

/** Leaves room for what holds the arguments: an event, its message, the content and the call. */
export const MAX_ARGUMENT_DEPTH = MAX_DEPTH - 4;

/** Characters in a number that is still arriving, which is parsed again after every piece. */
export const MAX_NUMBER_LENGTH = 1000;

/** Values in an open call's arguments, up to which each event gets a copy of its own. */
export const MAX_SNAPSHOT_VALUES = 1000;

/** Characters in one server-sent event. */
export const MAX_EVENT_LENGTH = 64 * 1024 * 1024;

/** Characters that an error quotes of what a server sent. */
export const QUOTED_LENGTH = 300;
