// The plan of a retry, and retrying or cancelling all the runs that a filter shows.

import { may, path, post, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { FAILED, UNFINISHED } from "../lib/statuses.js";
import { brief, count, counted, sentence } from "../lib/values.js";
import { actionForm, buttons, dialog, labelled, problemNote, runLink, table, toast } from "./widgets.js";

const MOST_LISTED = 100;
const RUNS_A_REQUEST = 100;
const ACTIONS = {
  retry: { verb: "Retry", done: "retried", statuses: FAILED, button: "button.primary" },
  cancel: { verb: "Cancel", done: "cancelled", statuses: UNFINISHED, button: "button.danger" },
};
const THEN = {
  triedAgain: "had no effect, and will be tried again",
  madeAgain: "was undone, and will be made again",
  calledAgain: "called again",
  calledIfChanged: "called again only if the step's input has changed",
  reusedIfSame: "reused. For other arguments a person is asked",
  asks: "a person is asked before it is repeated",
  undone: "will be undone",
  stands: "stands, and is not undone",
  undoneIfMade: "in doubt, and is undone if it took effect",
  standsIfMade: "in doubt, and stands if it took effect",
  mayBeUndone: "a person is asked whether to undo it",
};
const GRAVE = ["madeAgain", "stands", "standsIfMade"];
const UNREACHED = "Steps that were not reached follow, and their calls are not listed.";

export function retryPlan({ kept, resumed, rerun, calls }) {
  return h(
    "div.stack.plan",
    names("Kept", kept),
    names("Goes on from its recorded calls", resumed),
    names("Starts again", rerun),
    labelled("Tool calls", calls.length ? callList(calls) : "No finished call is made again."),
    h("p.muted", UNREACHED),
  );
}

/** For the runs list. `filter` has the query parameters that it lists by. */
export function bulkButtons(filter) {
  if (!may("operator") || !Object.values(filter).some(Boolean)) return null;
  return Object.entries(ACTIONS)
    .filter(([, { statuses }]) => !filter.status || statuses.includes(filter.status))
    .map(([action, { verb }]) =>
      h("button", { "data-key": action, onclick: () => bulkDialog(action, { ...filter }) }, `${verb} these…`),
    );
}

async function bulkDialog(action, filter) {
  const { verb, button } = ACTIONS[action];
  const shown = h("div.stack", { "aria-live": "polite" }, h("p.muted", "Making the plan…"));
  dialog(`${verb} these runs`, () => shown);
  try {
    const plan = await post(withQuery("bulk/plan", { ...filter, exact: filter.key && "true" }), { action });
    const confirm = h(button, { disabled: !plan.runs.length }, `${verb} ${counted(plan.runs.length, "run")}`);
    const whole = filter.key && h("p", "Only runs whose whole key is ", h("code", filter.key), " are included.");
    shown.replaceChildren(actionForm(() => carryOut(plan, shown), whole, bulkPlan(plan), buttons(confirm)));
  } catch (error) {
    shown.replaceChildren(problemNote(error));
  }
}

function bulkPlan({ action, runs: planned, refused, totals, childRuns, more }) {
  const calls = planned.flatMap(({ run, key, calls }) => calls.map((call) => ({ ...call, run, key })));
  const rows = planned
    .slice(0, MOST_LISTED)
    .map((each) => [each.run, named(each), each.flow, brief(each.error?.message ?? each.steps.join(", "))]);
  const columns = [["Run"], ["Flow", ".wide"], [action === "retry" ? "Failed with" : "Stops"]];
  const summed = totals.map(({ tool, then, calls }) =>
    h("li", h("code", tool), `, ${counted(calls, "call")}: `, fate(then), "."),
  );
  const none = action === "retry" ? "No finished call is made again." : "No once call of theirs stands.";
  return h(
    "div.stack.plan",
    h("p", h("strong", counted(planned.length, "run")), ` will be ${ACTIONS[action].done}.`),
    more && h("p", "More runs match than one plan holds. These are the newest."),
    childRuns > 0 && h("p", `Child runs that match are left out (${count(childRuns)}). Choose their root runs.`),
    planned.length > 0 && [
      names("Steps to compensate", [...new Set(planned.flatMap((each) => each.compensations))]),
      labelled("Tool calls", summed.length ? h("ul.effects", summed) : none),
      action === "retry" && h("p.muted", UNREACHED),
      calls.length > 0 && h("details", h("summary", "Each call"), callList(calls)),
      h("details", h("summary", "Each run"), table(columns, rows), rest(planned)),
    ],
    refusals(`Cannot be ${ACTIONS[action].done}`, refused),
  );
}

/** A few runs to a request, so that there is progress to show. Closing the dialog stops it. */
async function carryOut({ action, runs: planned, refused: before }, shown) {
  const [done, refused, box] = [[], [...before], shown.closest("dialog")];
  const bar = h("progress", { max: planned.length, value: 0, "aria-label": "Progress" });
  let [reached, trouble] = [0, null];
  shown.replaceChildren(bar, h("p.muted", "Closing this stops it, and what is done stays done."));
  try {
    while (reached < planned.length && box.open) {
      const some = planned.slice(reached, reached + RUNS_A_REQUEST).map(({ run, digest }) => ({ run, digest }));
      const report = await post("bulk/apply", { action, runs: some });
      done.push(...report.done);
      refused.push(...report.refused);
      bar.value = reached += some.length;
    }
  } catch (error) {
    trouble = error;
  }
  const verb = ACTIONS[action].done;
  const outcome = `${counted(done.length, "run")} ${verb}.`;
  if (!box.open) return toast(outcome);
  const keys = new Map(planned.map(({ run, key }) => [run, key]));
  const links = done.slice(0, MOST_LISTED).map((run) => named({ run, key: keys.get(run) }));
  shown.replaceChildren(
    h(
      "div.stack",
      h("p", h("strong", outcome)),
      trouble && [problemNote(trouble), h("p", `Plan again for the other ${counted(planned.length - reached, "run")}.`)],
      h("p.names", links, rest(done)),
      refusals(`Not ${verb}`, refused, keys),
      buttons(h("button", { onclick: () => box.close() }, "Done")),
    ),
  );
}

/** People know a run by its key. */
function named({ run, key }) {
  return key ? h("a.tag", { href: path`#/runs/${run}` }, h("bdi", brief(key, 40))) : runLink(run);
}

function refusals(title, refused, keys = new Map()) {
  const told = refused
    .slice(0, MOST_LISTED)
    .map(({ run, error }) => h("li", named({ run, key: keys.get(run) }), " ", sentence(error.message)));
  return told.length > 0 && labelled(`${title}: ${counted(refused.length, "run")}`, h("ul.effects", told), rest(refused));
}

function callList(calls) {
  const told = calls
    .slice(0, MOST_LISTED)
    .map(({ run, key, step, tool, arguments: given, then }) =>
      h("li", run && [named({ run, key }), " "], h("code", `${step}: ${tool}(${brief(given, 80)})`), " ", fate(then), "."),
    );
  return [h("ul.effects", told), rest(calls)];
}

function fate(then) {
  return h(GRAVE.includes(then) ? "strong" : "span", THEN[then] ?? then);
}

function names(title, paths) {
  const tags = paths.slice(0, MOST_LISTED).map((each) => h("span.tag.mono", each));
  return tags.length > 0 && labelled(title, h("p.names", tags, rest(paths)));
}

function rest({ length }) {
  return length > MOST_LISTED && h("span.muted", `and ${count(length - MOST_LISTED)} more`);
}
