import { get, may, path, withQuery } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { keepFresh } from "../lib/polling.js";
import { randomId, starter } from "../lib/starting.js";
import { count } from "../lib/values.js";
import {
  empty,
  field,
  flowLink,
  pageLinks,
  runLink,
  select,
  table,
  threadLink,
  when,
} from "../parts/widgets.js";
import { composer } from "../thread/composer.js";

const COLUMNS = [
  ["Thread", ".id"],
  ["Flow"],
  ["Runs", ".number.wide"],
  ["Under way", ".wide"],
  ["Active", ".number"],
];

export async function threadsPage({ query, signal }) {
  if (query.has("new") && may("operator")) return newThreadPage(query.get("flow"));
  const cursor = query.get("cursor");
  const list = h("div.threads");

  await keepFresh(signal, 2000, async () => {
    const { items, next } = await get("threads", { cursor });
    const nothing = empty("No threads yet.", "A thread is a conversation that goes on across runs.");
    patch(
      list,
      h("div.card.flush", items.length ? table(COLUMNS, items.map(row)) : nothing),
      pageLinks(cursor, next, (cursor) => withQuery("#/threads", { cursor })),
    );
  });
  const starting = may("operator") && h("a.button.end", { href: "#/threads?new=1" }, "New thread");
  return [h("header.heading", h("h1", "Threads"), starting), list];
}

function row({ id, flow, runs, currentRun, updatedAt }) {
  const current = currentRun ? runLink(currentRun) : h("span.muted", "–");
  return [id, h("strong", threadLink(id)), flowLink(flow), count(runs), current, when(updatedAt)];
}

async function newThreadPage(wanted) {
  const names = (await get("flows")).map(({ flow }) => flow);
  const heading = h("header.heading", h("h1", "New thread"));
  if (!names.length) {
    return [
      heading,
      h("div.card", empty("No flows yet.", "Store one with ", h("code", "tenuto publish FILE"), ".")),
    ];
  }
  const outline = await get(path`flows/${wanted ?? names[0]}`);
  const onchange = () => location.replace(withQuery("#/threads", { new: 1, flow: flows.value }));
  const flows = select(
    names.map((name) => [name, name]),
    outline.flow,
    { onchange },
  );
  const keyed = Boolean(outline.document.threadKey);
  const id = h("input", { placeholder: keyed ? "From the flow's threadKey" : "A new one", dir: "auto" });
  const [madeUp, { start }] = [`${outline.flow}/${randomId(6)}`, starter()];

  async function send(input) {
    const thread = id.value.trim() || (keyed ? null : madeUp);
    const run = await start({ flow: outline.flow, input, thread });
    location.replace(path`#/threads/${run.thread}`);
  }

  return h(
    "div.narrow.stack",
    heading,
    h(
      "div.card.flush",
      h("div.pair", field("Flow", flows, outline.description), field("Thread id", id)),
      composer(outline, null, send),
    ),
  );
}
