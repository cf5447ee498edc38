// What the run's `once` tools did, and whether it stands. That there is none is said only if the run went wrong.

import { get, path } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { keepFresh } from "../lib/polling.js";
import { brief, count, counted } from "../lib/values.js";
import { block, labelled, runLink, when } from "../parts/widgets.js";

const FIRST_SHOWN = 5;
const PAGE = 100;
const WENT_WRONG = ["failed", "timedOut", "cancelled"];
// The most pressing first.
const STATUSES = {
  undoFailed: "Failed to undo",
  inDoubt: "In doubt",
  standing: "Standing",
  undone: "Undone",
};

/** It polls too, since a child run or another run can change an effect with no event in this one. */
export async function effectsPanel(run, signal) {
  const node = h("section.card.effects", { "aria-label": "Effects", hidden: true });
  const view = { status: null, most: FIRST_SHOWN };
  const change = (changes) => Object.assign(view, changes) && refresh();

  const refresh = await keepFresh(signal, 3000, async () => {
    const { items, counts, tools, next } = await firstOf(run.id, view);
    const isEmpty = !items.length && !view.status;
    node.hidden = isEmpty && !WENT_WRONG.includes(run.status);
    node.toggleAttribute("data-left", run.effectsLeft > 0);
    patch(
      node,
      h("header", h("h2", "Effects"), filters(counts, view.status, change)),
      isEmpty && h("p.muted", "None. No ", h("code", "once"), " call took effect."),
      next && byTool(tools),
      h(
        "div",
        items.map((effect) => row(effect, run)),
      ),
      next && h("button.plain", { onclick: () => change({ most: view.most + PAGE }) }, "Show more"),
    );
  });

  function follow(now) {
    const hasMoved = now.lastSeq !== run.lastSeq;
    run = now;
    if (hasMoved) refresh();
  }

  return { node, follow };
}

/** For a run that did not succeed: that it has left effects behind. */
export function leftBehind({ effectsLeft: left }) {
  return left > 0 && h("span.left", `${counted(left, "effect")} not undone`);
}

export function effectBadge({ status, compensates }) {
  const isRefund = compensates && status === "standing";
  return h("span.fate", { "data-fate": isRefund ? "undone" : status }, isRefund ? "Compensation" : STATUSES[status]);
}

export function callOf({ tool, arguments: given, erased }) {
  return h("code", `${tool}(${erased ? "erased" : brief(given, 120)})`);
}

export function sourceOf({ source, madeBy }) {
  return source !== "made" && h("span", `${source} from run `, runLink(madeBy));
}

async function firstOf(run, { status, most }) {
  const items = [];
  for (let cursor = null; ; ) {
    const limit = Math.min(most - items.length, PAGE);
    const page = await get(path`runs/${run}/effects`, { status, limit, cursor });
    items.push(...page.items);
    if (!(cursor = page.next) || items.length >= most) return { ...page, items };
  }
}

function filters(counts, chosen, change) {
  const present = Object.entries(STATUSES).filter(([status]) => counts[status] || status === chosen);
  return present.map(([status, label]) =>
    h(
      "button.fate",
      {
        "data-key": status,
        "data-fate": status,
        "aria-pressed": String(status === chosen),
        onclick: () => change({ status: status === chosen ? null : status }),
      },
      `${count(counts[status])} ${label.toLowerCase()}`,
    ),
  );
}

/** Or many vouchers would hide the one payment. */
function byTool(tools) {
  const told = ({ tool, status, count: calls }) =>
    h("span", h("code", tool), `: ${count(calls)} ${STATUSES[status].toLowerCase()}`);
  return h("p.facts", tools.map(told));
}

function row(effect, run) {
  const { key, undoError, skippedBy } = effect;
  const facts = [
    h("span.mono", effect.step),
    h("span", when(effect.at)),
    effect.generation < run.generation && h("span", `before a restore, in generation ${effect.generation}`),
    sourceOf(effect),
    effect.undoRequest && h("span", "waits for a person"),
    skippedBy && h("span", `undo skipped by ${skippedBy}`),
  ];
  return h(
    "details.effect",
    { "data-key": effect.id },
    h("summary", effectBadge(effect), h("div", callOf(effect), h("p.facts", facts))),
    h(
      "div.stack",
      undoError && labelled("Why it is not undone", block(undoError.message)),
      effect.erased ? h("p.muted", "Its arguments and result were erased.") : contentOf(effect),
      key !== null && labelled("Business key", block(key)),
      labelled("Idempotency key", block(effect.idempotencyKey)),
      effect.run !== run.id && h("p", "In child run ", runLink(effect.run)),
    ),
  );
}

function contentOf({ arguments: given, result, status }) {
  return [labelled("Arguments", block(given)), status !== "inDoubt" && labelled("Result", block(result))];
}
