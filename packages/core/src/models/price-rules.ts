/** What a longer cache write costs, as a multiple of the input rate: Anthropic's, then OpenAI's. */
export const WRITE_FACTORS = { cacheWrite1h: 2, cacheWrite12h: 2.5 };

/** The names that vendors give the tier to which list prices apply, in any case. */
export const LIST_PRICE_TIERS = ["auto", "default", "on_demand", "standard"];
