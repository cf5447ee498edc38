import { get, Problem, withQuery } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { keepFresh } from "../lib/polling.js";
import { brief, costOf, count, sentence, tokensOf } from "../lib/values.js";
import { placeWait } from "../parts/places.js";
import { FILTER_NAMES, filterBar } from "../parts/run-filter.js";
import { bulkButtons } from "../parts/recovery.js";
import {
  badge,
  empty,
  flowLink,
  pageLinks,
  problemNote,
  runLink,
  table,
  threadLink,
  when,
} from "../parts/widgets.js";
import { leftBehind } from "../run/effects.js";

const COLUMNS = [
  ["Run"],
  ["Flow"],
  ["Status"],
  ["Key", ".key"],
  ["Details", ".details"],
  ["Tokens", ".number.wide"],
  ["Cost", ".number.wide"],
  ["Started", ".number"],
];
const MOST_STUCK = 500;

export async function runsPage({ query, signal }) {
  let { cursor, attention } = Object.fromEntries(query);
  const filter = Object.fromEntries(FILTER_NAMES.map((name) => [name, query.get(name)]));
  const list = h("div.runs");
  const address = (more) => withQuery("#/runs", { attention, ...filter, ...more });
  const views = h("nav.segments", { "aria-label": "Which runs" });
  const actions = h("div.buttons.end");

  async function load() {
    const asked = address({ cursor });
    const asking = attention ? stuckRuns(filter) : get("runs", { ...filter, cursor });
    const { items, next, problem } = await asking.catch(refusal);
    if (asked !== address({ cursor })) return;
    patch(
      views,
      h("a", { href: address({ attention: null }), "aria-current": !attention && "page" }, "All"),
      h("a", { href: address({ attention: 1 }), "aria-current": !!attention && "page" }, "Needs attention"),
    );
    patch(actions, !attention && items?.length > 0 && bulkButtons(filter));
    if (problem) return patch(list, problemNote(problem));
    patch(
      list,
      h("div.card.flush", items.length ? table(COLUMNS, items.map(row)) : nothing(attention, filter, cursor)),
      pageLinks(cursor, next, (cursor) => address({ cursor })),
    );
  }

  function onChange() {
    // In place, so that the control keeps the focus.
    cursor = null;
    history.replaceState(null, "", address());
    refresh();
  }

  const [flows, refresh] = await Promise.all([get("flows"), keepFresh(signal, 2000, load)]);
  return [h("header.heading", h("h1", "Runs"), views, actions), filterBar(filter, flows, onChange), list];
}

async function stuckRuns(filter) {
  return { items: await get("stuck", { ...filter, limit: MOST_STUCK }) };
}

/** A filter that the server refuses must not leave the list of an earlier one in view. */
function refusal(error) {
  if (error instanceof Problem && !error.passing && error.status !== 401) return { problem: error };
  throw error;
}

function row(run) {
  const tokens = tokensOf(run.ownUsage);
  const key = run.matchedKey ?? run.key ?? run.rootKey;
  return [
    run.id,
    runLink(run.id),
    flowLink(run.flow, run.release),
    h("div.statuses", badge(run.status), leftBehind(run)),
    key && h("bdi.clipped", { title: key }, key),
    detailsOf(run),
    tokens ? count(tokens) : "–",
    costOf(run.ownUsage) || "–",
    when(run.createdAt),
  ];
}

function detailsOf(run) {
  const { reason, error, requests, output, parent, forkOf, thread, behind, paused, awaitedLimit, queued } = run;
  if (reason) return sentence(reason);
  const origin = (parent ?? forkOf) && h("span.tag", parent ? "child" : "fork");
  const told = behind
    ? ["Waits behind run ", runLink(behind)]
    : queued && !requests.length
      ? placeWait(run)
      : brief(error?.message ?? requests[0]?.prompt ?? output ?? "");
  const held = paused ? h("span.tag", "paused") : awaitedLimit && h("span.tag", `waits for ${awaitedLimit}`);
  return h("div.clipped", origin, held, thread && h("span.tag.thread.clipped", threadLink(thread)), told);
}

function nothing(attention, filter, cursor) {
  if (filter.key) return empty("No run matches.", "A key is matched from its start.");
  if (cursor || Object.values(filter).some(Boolean)) return empty("No run matches.");
  if (attention) return empty("Nothing needs attention.", "Runs that cannot go on by themselves show here.");
  return empty("No runs yet.", "Start one from ", h("a", { href: "#/flows" }, "Flows"), ".");
}
