// A flow's steps as a graph, coloured by a run if there is one.

import { h } from "../lib/dom.js";
import { stepIdOf } from "../lib/steps.js";
import { words } from "../lib/values.js";
import { CASE_TITLE } from "./layout.js";

// A step inside a loop has run many times, and shows the first of these that any of them has.
const URGENCY = [
  "running",
  "waiting",
  "pending",
  "failed",
  "timedOut",
  "compensated",
  "cancelled",
  "succeeded",
];

/** `ran` is the run's steps, and `onOpen` gets the path of the one that was clicked. */
export function graph(layout, ran = null, onOpen = null) {
  const byId = Map.groupBy(ran ?? [], ({ id }) => stepIdOf(id));

  function group({ width, height, boxes, edges, x, y }) {
    return h(
      "div.group",
      { style: pixels({ width, height, left: x, top: y }) },
      h(
        "svg",
        { width, height, "aria-hidden": "true" },
        edges.map((d) => h("path", { d })),
      ),
      boxes.map(box),
    );
  }

  function box({ step, groups, width, height, x, y }) {
    const { status, shown, progress } = standing(byId.get(step.id) ?? []);
    const title = [
      step.if && `if ${step.if}`,
      step.forEach && `for each of ${step.forEach}`,
      step.participants.join(", "),
    ]
      .filter(Boolean)
      .join("\n");
    const face = { title, disabled: ran && !shown, onclick: shown && (() => onOpen(shown.id)) };
    const style = pixels({ width, height, left: x, top: y });
    return h(
      "div.box",
      { "data-key": step.id, "data-status": status ?? (ran && "ahead"), style },
      h(
        ran ? "button.face" : "div.face",
        face,
        h("span", h("strong.clipped", step.id), h("span.state", status && words(status))),
        h(
          "span",
          h("small.clipped", step.kind, step.uses && ` · ${step.uses}`),
          h("small.marks", progress || marksOf(step)),
        ),
      ),
      groups.map((inner) => [step.kind === "switch" && caseTitle(inner), group(inner)]),
    );
  }

  return h("div.graph", group(layout));
}

function standing(runs) {
  const whole = runs.filter(({ id }) => !id.endsWith("]"));
  const parts = whole.length < runs.length ? runs.filter(({ id }) => id.endsWith("]")) : whole;
  const status = URGENCY.find((each) => whole.some((step) => step.status === each)) ?? whole[0]?.status;
  const done = parts.filter((step) => step.status === "succeeded").length;
  return {
    status,
    shown: whole.findLast((step) => step.status === status),
    progress: runs.length > 1 && `${done}/${parts.length}`,
  };
}

function marksOf(step) {
  const marks = [
    step.if && "if",
    step.forEach && "each",
    step.maxPasses && "loop",
    step.compensate && "undo",
  ];
  return marks.filter(Boolean).join(" ");
}

function caseTitle({ condition, x, y, width }) {
  const style = pixels({ left: x, top: y - CASE_TITLE, width });
  return h("small.case.clipped", { style, title: condition }, condition ? `if ${condition}` : "otherwise");
}

function pixels(sizes) {
  return Object.fromEntries(Object.entries(sizes).map(([name, size]) => [name, `${size ?? 0}px`]));
}
