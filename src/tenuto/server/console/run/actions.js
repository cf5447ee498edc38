// Cancel, retry, restore and fork. Each shows what it will do before it can be confirmed.

import { get, path, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { FAILED } from "../lib/statuses.js";
import { retryPlan } from "../parts/recovery.js";
import { actionForm, buttons, dialog, field, problemNote, select, toast } from "../parts/widgets.js";
import { cancelPlan, goingBackPlan } from "./plans.js";

const MOST_STEPS = 200;

export function cancelDialog(run) {
  planned("Cancel", run, {
    told: cancelPlan,
    confirm: h("button.danger", "Cancel the run"),
    decline: "Keep it",
  });
}

/** Cancels at once, unless that would undo something. Then it shows the plan first. */
export async function stopTurn(run) {
  const address = path`runs/${run.id}/cancel`;
  try {
    const { compensations, digest } = await post(address, { plan: true });
    if (compensations.length) cancelDialog(run);
    else await post(address, { expect: digest });
  } catch (error) {
    if (isStale(error)) cancelDialog(run);
    else tell(error);
  }
}

export function retryButton(run) {
  const onDone = () => toast("The retry is recorded.");
  const onclick = () => planned("Retry", run, { told: retryPlan, onDone });
  return FAILED.includes(run.status) && !run.parent && h("button.primary", { "data-key": "retry", onclick }, "Retry…");
}

export async function restoreDialog(run) {
  const onDone = () => toast("The restore is recorded.");
  const steps = await firstSteps(run).catch(tell);
  if (steps?.next) {
    const step = stepField(steps);
    return planned("Restore", run, { fields: [step.node], target: () => ({ from: step.read() }), onDone });
  }
  const checkpoints = steps && (await get(path`runs/${run.id}/checkpoints`).catch(tell));
  if (!checkpoints) return;
  const point = select(
    checkpoints.map(({ id, step, label }) => [id, label.startsWith("before ") ? label : `${step}, ${label}`]),
    checkpoints.at(-1)?.id,
  );
  planned("Restore", run, {
    fields: [field("Go back to", point)],
    target: () => ({ to: point.value }),
    onDone,
  });
}

export async function forkDialog(run) {
  const releases = await get(path`flows/${run.flow}/releases`).catch(tell);
  const steps = releases && (await firstSteps(run).catch(tell));
  if (!steps) return;
  const step = stepField(steps);
  const release = select(
    releases.map(({ number, active }) => [number, `${run.flow}@${number}${active ? " (active)" : ""}`]),
    run.release,
  );
  planned("Fork", run, {
    fields: [step.node, field("Release", release)],
    target: () => ({ from: step.read(), flow: `${run.flow}@${release.value}` }),
    onDone: ({ id }) => (location.hash = path`#/runs/${id}`),
  });
}

/** With a `next` if the run has too many to choose from a list. It then has its failed steps. */
async function firstSteps(run) {
  const address = path`runs/${run.id}/steps`;
  const page = await get(address, { limit: MOST_STEPS });
  if (!page.next) return page;
  const failed = await get(address, { status: "failed" });
  return { ...page, items: failed.total ? failed.items : page.items.slice(0, 1) };
}

function stepField({ items, next }) {
  const paths = items.map(({ id }) => id).filter((id) => !id.includes(":"));
  const options = paths.map((id) => [id, id]);
  const control = next ? h("input", { value: paths.at(-1), list: "paths" }) : select(options, paths.at(-1));
  const offered =
    next &&
    h(
      "datalist",
      { id: "paths" },
      paths.map((value) => h("option", { value })),
    );
  return { node: [field("Start from", control), offered], read: () => control.value.trim() };
}

/** The command names the plan that is shown, and the server refuses it if that plan has changed. */
function planned(verb, run, options) {
  const { fields, target = () => ({}), told = goingBackPlan, onDone, decline } = options;
  const address = path`runs/${run.id}/${verb.toLowerCase()}`;
  const confirm = options.confirm ?? h("button.primary", verb);
  const [warning, plan] = [h("div"), h("div.stack", { "aria-live": "polite" })];
  const allow = (allowed) => (confirm.disabled = !allowed);
  let [latest, digest, timesStale] = [null, null, 0];

  async function showPlan(wasStale) {
    allow(false);
    const asked = (latest = post(address, { ...target(), plan: true }));
    const [content, given] = await asked.then(
      (each) => [told(each), each.digest],
      (error) => [problemNote(error)],
    );
    if (asked !== latest) return;
    digest = given;
    plan.replaceChildren(content);
    warning.replaceChildren();
    if (digest && wasStale) warnOfChange();
    else allow(digest);
  }

  // The tick keeps the second half of a double click from confirming a plan that nobody has seen.
  function warnOfChange() {
    const tick = h("input", { type: "checkbox", onchange: () => allow(tick.checked) });
    warning.append(
      h("p.alarm", { role: "alert" }, "The run has moved on, so nothing was done. This is the new plan."),
    );
    plan.append(h("label.read", tick, "I have read the new plan"));
    // A run that pays again and again may never keep one plan for as long as it takes to read it.
    if (++timesStale > 1) warning.append(h("p", `To make the run hold still, pause the flow ${run.flow} first.`));
    warning.scrollIntoView({ block: "nearest" });
  }

  dialog(`${verb} this run`, (close) =>
    actionForm(
      async () => {
        try {
          const done = await post(address, { ...target(), expect: digest });
          onDone?.(done);
          close();
        } catch (error) {
          if (error.status !== 409) throw error;
          await showPlan(isStale(error)); // A run that has ended has no plan, and the old one must not stay.
          if (digest && !isStale(error)) throw error;
        }
      },
      fields && h("div.stack", { onchange: () => showPlan(false) }, fields),
      warning,
      plan,
      buttons(confirm, decline && h("button", { type: "button", onclick: close }, decline)),
    ),
  );
  showPlan(false);
}

function isStale(error) {
  return error.code === "plan_stale";
}

function tell(error) {
  toast(error.message);
}
