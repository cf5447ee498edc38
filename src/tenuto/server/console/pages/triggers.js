import { get, path, withQuery } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { keepFresh } from "../lib/polling.js";
import { count, sentence, words } from "../lib/values.js";
import { clockTime, pauseOrResume, scheduleButtons, triggerAddress, triggerNotes } from "../parts/triggers.js";
import { badge, empty, flowLink, pageLinks, runLink, table, when } from "../parts/widgets.js";

const COLUMNS = [["Trigger"], ["When", ".wide"], ["Last"], ["Next", ".wide"], ["", ".number"]];
const RECORD = [["Time"], ["Cause", ".wide"], ["Outcome"], ["Run", ".number"]];

export async function triggersPage({ signal }) {
  const list = h("div.card.flush.triggers");
  await keepFresh(signal, 5000, async () => {
    const triggers = await get("triggers");
    const advice = ["Give a flow ", h("code", "triggers"), ", and publish it."];
    patch(list, triggers.length ? table(COLUMNS, triggers.map(row)) : empty("No triggers yet.", advice));
  });
  return [h("header.heading", h("h1", "Triggers"), h("a.button.end", { href: "#/posts" }, "Posts")), list];
}

export async function schedulePage({ item: flow, query, signal }) {
  const [name, cursor] = [query.get("name") ?? "", query.get("cursor")];
  const [heading, record] = [h("header.heading.triggers"), h("div.card.flush.triggers")];
  await keepFresh(signal, 3000, async () => {
    const [triggers, { items, next }] = await Promise.all([
      get("triggers", { flow }),
      get(path`flows/${flow}/triggers/${name}/firings`, { cursor }),
    ]);
    const trigger = triggers.find((each) => each.name === name);
    const addressAt = (cursor) => withQuery(path`#/triggers/${flow}`, { name, cursor });
    patch(heading, h("h1", name), trigger ? facts(trigger) : h("p.facts", "The active release has no such schedule."));
    patch(
      record,
      items.length ? table(RECORD, items.map((each) => entry(each, trigger?.timezone))) : empty("Nothing is on record yet."),
      pageLinks(cursor, next, addressAt),
    );
  });
  return [heading, record];
}

function row(trigger) {
  const { flow, name, status, last, nextAt, timezone } = trigger;
  return [
    `${flow}/${name}`,
    [
      status !== "unpublished" ? h("a.strong", { href: triggerAddress(trigger) }, name) : h("strong", name),
      " ",
      h("span.muted", "of ", flowLink(flow)),
      h("p.muted.narrow", trigger.when),
      nextAt && h("p.muted.narrow", "Next: ", clockTime(nextAt, timezone)),
      triggerNotes(trigger),
    ],
    trigger.when,
    last && [badge((last.outcome === "started" && last.status) || last.outcome), h("p.muted", when(last.until))],
    nextAt && clockTime(nextAt, timezone),
    pauseOrResume(trigger, "button.link"),
  ];
}

function facts(trigger) {
  const { flow, release, overlap, nextAt, timezone } = trigger;
  return [
    h("div.buttons.end", scheduleButtons(trigger)),
    h(
      "p.facts",
      flowLink(flow, release),
      h("span", trigger.when),
      overlap && h("span", `Overlap: ${overlap}`),
      nextAt && h("span", "Next: ", clockTime(nextAt, timezone)),
    ),
    triggerNotes(trigger),
  ];
}

function entry({ serial, at, until, times, cause, outcome, reason, run, status }, zone) {
  const more = times !== 1 && h("p.muted", times ? count(times) : "Very many", " times, up to ", clockTime(until, zone));
  return [
    serial,
    [clockTime(at, zone), more],
    words(cause),
    [badge((outcome === "started" && status) || outcome), reason && h("p.muted", sentence(reason))],
    run && (status ? runLink(run) : h("span.mono.muted", { title: "Pruned" }, run.slice(0, 8))),
  ];
}
