// JSON, numbers and times as people read and type them.

// These would hide text or change its order, and so could make a value look like another.
const UNSEEN = /[\u007f-\u009f\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const COSTS = ["costUsd", "partialCostUsd"];
const UNITS = [
  [86_400_000, "d"],
  [3_600_000, "h"],
  [60_000, "min"],
  [1000, "s"],
];

/** Keeps the digits of a number that JavaScript would change, such as a 64-bit id. Costs are for sums. */
export function parseJson(text) {
  return JSON.parse(text, (key, value, { source } = {}) => {
    const changed = typeof value === "number" && source && String(value) !== source;
    return changed && !COSTS.includes(key) ? JSON.rawJSON(source) : value;
  });
}

export function isObject(value) {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

export function asJson(value, indent = 2) {
  const escaped = (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value ?? null, null, indent).replace(UNSEEN, escaped);
}

export function asText(value, indent) {
  return typeof value === "string" ? value : asJson(value, indent);
}

export function brief(value, most = 160) {
  const text = asText(value, 0);
  return text.slice(0, most).replace(/\s+/g, " ") + (text.length > most ? "…" : "");
}

/** "timedOut" becomes "Timed out". */
export function words(name) {
  return sentence(name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).trim());
}

export function sentence(text) {
  if (/^\S+@/.test(text)) return text; // Somebody's address.
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function count(number) {
  return number.toLocaleString("en");
}

/** As in "1 run" and "1,200 runs". */
export function counted(number, noun) {
  return `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
}

export function tokensOf(usage) {
  return usage.inputTokens + usage.outputTokens;
}

/** With at least two digits that are not padding, so that a small cost never looks like none. */
export function dollars(cost) {
  const places = cost > 0 && cost < 1 ? Math.min(Math.max(4, 1 - Math.floor(Math.log10(cost))), 20) : 2;
  return `$${cost.toLocaleString("en", { minimumFractionDigits: places, maximumFractionDigits: places })}`;
}

/** What a usage cost, in words that do not pass a part off as the whole. Empty if no model was called. */
export function costOf(usage) {
  if (usage.costUsd !== null) return dollars(usage.costUsd);
  if ("partialCostUsd" in usage) return `at least ${dollars(usage.partialCostUsd)}`;
  return tokensOf(usage) ? "no price" : "";
}

export function duration(ms) {
  const [size, unit] = UNITS.find(([size]) => ms >= size) ?? [1, "ms"];
  return `${Number((ms / size).toFixed(ms < 10 * size ? 1 : 0))} ${unit}`;
}

export function fromNow(time) {
  const ms = Date.now() - Date.parse(time);
  if (ms > -5000 && ms < 60_000) return "just now"; // The server's clock may be a little ahead.
  const [size, unit] = UNITS.find(([size]) => Math.abs(ms) >= size);
  const amount = `${Math.floor(Math.abs(ms) / size)} ${unit}`;
  return ms > 0 ? `${amount} ago` : `in ${amount}`;
}
