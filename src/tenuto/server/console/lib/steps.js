// What the API's statuses and step paths mean.

export const UNFINISHED = ["pending", "running", "waiting", "compensating"];
export const RUN_STATUSES = [...UNFINISHED, "succeeded", "failed", "cancelled", "timedOut"];

/** The id in the flow file: "draft" for "review[2].draft". */
export function stepIdOf(path) {
  return path
    .split(".")
    .at(-1)
    .replace(/\[\d+\]/g, "");
}
