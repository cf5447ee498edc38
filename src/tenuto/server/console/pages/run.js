import { get, may, path } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { keepFresh } from "../lib/polling.js";
import { UNFINISHED } from "../lib/statuses.js";
import { costOf, count, tokensOf } from "../lib/values.js";
import { graph } from "../parts/graph.js";
import { layOut } from "../parts/layout.js";
import { pauseNote } from "../parts/pauses.js";
import { placeWait } from "../parts/places.js";
import { requestList } from "../parts/requests.js";
import {
  badge,
  card,
  errorNote,
  flowLink,
  problemNote,
  runLink,
  threadLink,
  when,
} from "../parts/widgets.js";
import { cancelDialog, forkDialog, restoreDialog, retryButton } from "../run/actions.js";
import { effectsPanel, leftBehind } from "../run/effects.js";
import { bell, Part } from "../run/following.js";
import { runPanel } from "../run/panel.js";
import { Place } from "../run/place.js";
import { signalDialog } from "../run/signals.js";
import { statusCounts } from "../run/step-list.js";
import { stepDialog } from "../run/steps.js";
import { runViews } from "../run/views.js";

// The page shows without its graph's colours if they take longer, as for a large run that is not in memory.
const PATIENCE_MS = 400;

export async function runPage({ item, query, signal }) {
  let run = await get(path`runs/${item}/overview`);
  const outline = await get(path`flows/${run.flow}`, { release: run.release });
  const [layout, place] = [layOut(outline.graph), new Place(run.id, query, signal)];
  const [head, requests, moreRequests] = [h("header.heading"), requestList(), h("p.muted")];
  const [counts, steps] = [h("div.counts"), h("div", graph(layout, []))];
  const openStep = (step) => stepDialog(run, step, place, panel.show);
  const listSteps = (step, status) => panel.show({ tab: "steps", step, status });
  const openBox = (step) => (step.path ? openStep(step.path) : listSteps(step.id, step.trouble));
  const panel = runPanel(
    place,
    runViews(() => run, place, openStep),
    signal,
  );
  const progress = new Part(path`runs/${run.id}/progress`);
  let [unused, takesSignals, refresh] = [run, false, () => {}];
  const heard = bell(() => refresh(), signal);

  async function showProgress() {
    const now = await progress.at(run.lastSeq);
    takesSignals = now.signals.length + now.signalTemplates.length > 0;
    patch(head, heading(run, takesSignals));
    patch(
      counts,
      statusCounts(now.counts, (status) => listSteps(null, status)),
    );
    patch(steps, graph(layout, now.steps, openBox));
  }

  const effects = await effectsPanel(run, signal);
  const following = keepFresh(signal, 3000, async () => {
    [run, unused] = [unused ?? (await get(path`runs/${run.id}/overview`)), null];
    patch(head, heading(run, takesSignals));
    effects.follow(run);
    requests.show(run.requests);
    const more = run.openRequests - run.requests.length;
    patch(
      moreRequests,
      more > 0 && [`${count(more)} more wait in the `, h("a", { href: "#/inbox" }, "inbox"), "."],
    );
    moreRequests.hidden = more <= 0;
    await panel.refresh(); // First, since it is quick, and would have to share the server with a long fold.
    await showProgress().catch((error) => error.passing || patch(counts, problemNote(error)));
    heard(UNFINISHED.includes(run.status) ? run : null);
  }).then((ask) => (refresh = ask));
  await Promise.race([following, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  if (place.open) openStep(place.open);
  const beside = h("div.stack", requests.node, moreRequests, panel.node);
  return [head, effects.node, h("div.columns", card("Steps", counts, steps), beside)];
}

function heading(run, takesSignals) {
  const { usage, parent, forkOf, generation } = run;
  const facts = [
    h("span.mono", run.id),
    run.key && ["key ", h("bdi.strong", run.key)],
    ["started ", when(run.createdAt)],
    `${count(tokensOf(usage))} tokens`,
    costOf(usage) || null,
    generation > 1 && `generation ${generation}`,
    run.thread && ["on thread ", threadLink(run.thread)],
    run.behind && ["waits behind run ", runLink(run.behind)],
    parent && ["child of ", runLink(parent)],
    forkOf && ["fork of ", runLink(forkOf)],
    run.scripted && "scripted replies",
  ];
  const action = (label, open) => h("button", { "data-key": label, onclick: () => open(run) }, label);
  return [
    h("h1", flowLink(run.flow, run.release)),
    badge(run.status),
    leftBehind(run),
    may("operator") &&
      h(
        "div.buttons.end",
        takesSignals && action("Signal…", signalDialog),
        retryButton(run),
        !parent && action("Restore…", restoreDialog),
        action("Fork…", forkDialog),
        UNFINISHED.includes(run.status) && action("Cancel…", cancelDialog),
      ),
    h(
      "p.facts",
      facts.filter(Boolean).map((fact) => h("span", fact)),
    ),
    pauseNote(run.paused),
    run.queued && h("p.paused", placeWait(run)),
    run.error && errorNote(run.error),
  ];
}
