/** Lists and objects inside one another. Well below where any engine's stack overflows. */
export const MAX_DEPTH = 500;

/** Issues reported for one value. */
export const MAX_ISSUES = 100;
