// What the API's statuses mean.

export const UNFINISHED = ["pending", "running", "waiting", "compensating"];
export const RUN_STATUSES = [...UNFINISHED, "succeeded", "failed", "cancelled", "timedOut"];
export const FAILED = ["failed", "timedOut"];
