// One run of a thread: the message that was sent, and what came of it.

import { h } from "../lib/dom.js";
import { filesIn, isOnlyFiles } from "../lib/files.js";
import { UNFINISHED } from "../lib/statuses.js";
import { asJson, brief, isObject, parseJson } from "../lib/values.js";
import { fileLinks } from "../parts/files.js";
import { badge, block, runLink, when } from "../parts/widgets.js";

/**
 * `field` is the one of the input that holds the message. `live` has the entries of the run's journal so far,
 * since its messages reach the thread only when it ends.
 */
export function turn({ position, run, input, messages }, field, live, voices, onStop) {
  const unfinished = UNFINISHED.includes(run.status);
  const told = unfinished ? fromJournal(live) : fromThread(messages);
  // The prompt is usually just the message, which is in view already.
  const echo = told.find(({ kind, text }) => kind === "prompt" && (input === null || repeats(text, input)));
  const entries = told.filter((entry) => entry !== echo);
  if (run.output !== null && !entries.some(({ text }) => repeats(text, run.output, false))) {
    entries.push({ kind: "result", who: "Output", text: run.output });
  }
  if (run.error && run.status !== "cancelled") entries.push({ kind: "fault", text: "", error: run.error });
  return h(
    "section.turn",
    { "data-key": position, "aria-label": `Message ${position}` },
    sent(input ?? echo?.text ?? "", field ?? "message", echo?.files, run.id),
    h(
      "ol.conversation",
      entries.map((entry) => voices.entry(entry, run.id)),
    ),
    h(
      "footer.facts",
      run.status !== "succeeded" && badge(run.status),
      h("span", "run ", runLink(run.id)),
      when(run.createdAt),
      run.behind && h("span", "waits behind run ", runLink(run.behind)),
      unfinished &&
        onStop &&
        h("button.acts", { onclick: () => onStop(run) }, run.behind ? "Withdraw" : "Stop"),
    ),
  );
}

function sent(input, field, attached, run) {
  const fields = isObject(input) && !isOnlyFiles(input) ? Object.entries(input) : [];
  const main = fields.some(([name, value]) => name === field && typeof value === "string") && field;
  const text = main ? input[main] : fields.length || isOnlyFiles(input) ? "" : input;
  const others = fields.filter(([name, value]) => name !== main && !isOnlyFiles(value));
  return h(
    "div.sent",
    text !== "" && block(text),
    fileLinks(filesIn([input, attached]), run),
    others.map(([name, value]) => h("small.muted", name, ": ", h("bdi", brief(value)))),
  );
}

/** The thread's page has other ways to show the queue, the open requests and the output. */
function fromJournal(entries) {
  const isShown = ({ kind }) => !["queue", "question", "result"].includes(kind);
  return placed(entries.filter(isShown));
}

function fromThread(messages) {
  const entries = messages.map(({ conversation, role, agent, text, calls, files }) => ({
    kind: { user: "prompt", assistant: "agent" }[role] ?? role,
    who: agent ?? (role === "user" ? "Prompt" : "Note"),
    step: conversation,
    text,
    files,
    calls: calls.map(({ error, result, ...call }) => ({
      ...call,
      ...(error === null ? { result } : { error: { message: error } }),
    })),
  }));
  return placed(entries);
}

/** Where something was said matters only if there are several places. */
function placed(entries) {
  const several = new Set(entries.map(({ step }) => step).filter(Boolean)).size > 1;
  return several ? entries : entries.map((entry) => ({ ...entry, step: null }));
}

/** Whether the text is the value, or its JSON, or else one of its fields. */
function repeats(text, value, orField = true) {
  if (text === value || (orField && isObject(value) && Object.values(value).includes(text))) return true;
  try {
    return asJson(parseJson(text), 0) === asJson(value, 0);
  } catch {
    return false;
  }
}
