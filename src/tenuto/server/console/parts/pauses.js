// Pausing a flow, and saying that it is paused.

import { may, path, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { confirmDialog, field, flowLink, reloadPage, when } from "./widgets.js";

export function pauseNote(pause, namesFlow = true) {
  if (!pause) return null;
  const { flow, by, at, reason } = pause;
  return h(
    "p.paused",
    namesFlow && ["The flow ", flowLink(flow), " is "],
    h("strong", namesFlow ? "paused" : "Paused"),
    by && [" by ", h("bdi", by)],
    ", ",
    when(at),
    reason && [": ", h("bdi", reason)],
  );
}

export function pauseButton(flow, pause, selector = "button") {
  const onclick = () => (pause ? unpause(flow) : askToPause(flow));
  return may("operator") && h(selector, { onclick }, pause ? "Unpause…" : "Pause…");
}

function askToPause(flow) {
  const reason = h("input", { type: "text", autofocus: true });
  confirm(
    "Pause",
    flow,
    () => post(path`flows/${flow}/pause`, { reason: reason.value.trim() || null }),
    h("p", "Its steps are held on every worker, and new runs queue. Calls in flight finish. Nothing is lost."),
    field("Reason", reason, "Shown with its runs."),
  );
}

function unpause(flow) {
  confirm("Unpause", flow, () => post(path`flows/${flow}/unpause`), h("p", "Its held steps go on."));
}

function confirm(verb, flow, send, ...content) {
  confirmDialog(`${verb} ${flow}`, verb, () => send().then(reloadPage), ...content);
}
