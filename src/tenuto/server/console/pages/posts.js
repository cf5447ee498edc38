// What was posted to the hooks, and what their triggers made of it.

import { get, may, path, post, withQuery } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { keepFresh } from "../lib/polling.js";
import { brief, count, words } from "../lib/values.js";
import {
  badge,
  block,
  card,
  confirmDialog,
  empty,
  flowLink,
  pageLinks,
  runLink,
  select,
  table,
  toast,
  when,
} from "../parts/widgets.js";

const COLUMNS = [["Post", ".id"], ["Hook"], ["Status"], ["Run or reason", ".wide"], ["Came", ".number.wide"]];
const OPEN = ["failed", "paused", "early"];
const STATUSES = ["open", ...OPEN, "started", "signalled", "duplicate", "dropped", "ignored"];

export async function postsPage({ query, signal }) {
  const filter = Object.fromEntries(["hook", "flow", "status"].map((name) => [name, query.get(name)]));
  const cursor = query.get("cursor");
  const here = (change) => withQuery("#/posts", { ...filter, ...change });
  const list = h("div.posts");

  await keepFresh(signal, 2000, async () => {
    const { items, next } = await get("posts", { ...filter, cursor });
    const nothing = empty("No posts here.", "A post is what another system sends to a hook of tenuto.toml.");
    patch(
      list,
      h("div.card.flush", items.length ? table(COLUMNS, items.map(row)) : nothing),
      pageLinks(cursor, next, (cursor) => here({ cursor })),
    );
  });
  const onchange = ({ target }) => location.assign(here({ status: target.value }));
  const options = [["", "Any status"], ...STATUSES.map((each) => [each, words(each)])];
  const scope = [filter.hook && `to ${filter.hook}`, filter.flow && `for ${filter.flow}`].filter(Boolean);
  const canRetry = may("operator") && ["open", ...OPEN].includes(filter.status);
  const retryAll = () =>
    confirm("Retry all", withQuery("posts/retry", filter), "The posts of this list go to the active releases again.");
  return [
    h(
      "header.heading",
      h("h1", ["Posts", ...scope].join(" ")),
      h(
        "div.buttons.end",
        scope.length > 0 && h("a.button", { href: here({ hook: null, flow: null }) }, "All hooks"),
        select(options, filter.status ?? "", { onchange, "aria-label": "Status" }),
        canRetry && h("button", { onclick: retryAll }, "Retry all…"),
      ),
    ),
    list,
  ];
}

function row({ id, hook, event, status, outcomes, at }) {
  const leading = outcomes.filter((each) => each.status === status);
  const details = leading.map(({ run, reason }) => h("div", reason ? brief(reason, 90) : run && runLink(run)));
  const short = id.slice(0, 8);
  return [
    id,
    may("operator") ? h("a.mono", { href: path`#/posts/${id}` }, short) : h("span.mono", short),
    [hook, event && h("div.muted", h("bdi", brief(event, 40)))],
    badge(status),
    details,
    when(at),
  ];
}

export async function postPage({ item, signal }) {
  const page = h("div.stack.post");
  await keepFresh(signal, 5000, async () => patch(page, content(await get(path`posts/${item}`))));
  return page;
}

function content({ id, hook, event, senderId, at, status, outcomes, headers, body }) {
  const act = (verb, text) => {
    const onclick = () => confirm(verb, path`posts/${id}/${verb.toLowerCase()}`, text);
    return h("button", { onclick, "data-key": verb }, `${verb}…`);
  };
  const facts = [event, senderId].filter(Boolean).map((each) => [" · ", h("bdi", each)]);
  return [
    h(
      "header.heading",
      h("h1", `Post ${id.slice(0, 8)}`),
      badge(status),
      h(
        "div.buttons.end",
        [...OPEN, "dropped", "ignored"].includes(status) &&
          act("Retry", "It goes to the active releases again. No trigger acts on it twice."),
        OPEN.includes(status) && act("Drop", "The triggers that have yet to act on it give it up."),
        may("admin") && act("Erase", "It is removed for good. Its runs stay."),
      ),
    ),
    h("p.muted", "To ", h("a", { href: withQuery("#/posts", { hook }) }, hook), " ", when(at), facts),
    card("Triggers", outcomes.length ? outcomes.map(outcome) : h("p.muted", "No trigger saw it.")),
    card("Body", block(body)),
    card("Headers", block(headers)),
  ];
}

function outcome({ flow, trigger, status, run, reason }) {
  return h(
    "div.outcome",
    h("p", badge(status), " ", flowLink(flow), ` / ${trigger}`, run && [" · ", runLink(run)]),
    reason && h(status === "failed" ? "p.alarm" : "p.muted", reason),
  );
}

function confirm(verb, address, text) {
  async function act() {
    const done = await post(address);
    if (verb === "Erase") return location.assign("#/posts");
    const failed = done.filter(({ status }) => status === "failed").length;
    if (failed) toast(`${count(failed)} of ${count(done.length)} failed again.`);
  }

  confirmDialog(verb, verb, act, h("p", text));
}
