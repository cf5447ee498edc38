// What model calls cost. The server does the sums, and the chart and the table show the same rows.

import { get, withQuery } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { keepFresh } from "../lib/polling.js";
import { costOf, count, counted, dollars, tokensOf, words } from "../lib/values.js";
import { chooser, flowOptions } from "../parts/run-filter.js";
import { empty, table } from "../parts/widgets.js";

const GROUPINGS = ["day", "flow", "model"];
const PERIODS = [
  ["0d", "Today"],
  ["6d", "Last 7 days"],
  ["", "Last 30 days"],
  ["89d", "Last 90 days"],
  ["364d", "Last 365 days"],
];
const MOST_BARS = 12;

export async function spendPage({ query, signal }) {
  const asked = { by: query.get("by") ?? "day", flow: query.get("flow"), since: query.get("since") };
  const address = (more) => withQuery("#/spend", { ...asked, ...more });
  const views = h("nav.segments", { "aria-label": "Sum by" });
  const body = h("div.stack.spending");

  async function load() {
    const before = address();
    const spend = await get("spend", asked);
    if (before !== address()) return;
    const link = (by) => h("a", { href: address({ by }), "aria-current": by === asked.by && "page" }, `By ${by}`);
    patch(views, GROUPINGS.map(link));
    patch(body, spend.total.calls ? [overview(spend), figures(spend)] : nothing(spend));
  }

  const choice = (name, label, options) =>
    chooser(label, options, asked[name], (value) => {
      asked[name] = value;
      history.replaceState(null, "", address());
      refresh();
    });
  const [flows, refresh] = await Promise.all([get("flows"), keepFresh(signal, 15_000, load)]);
  const choices = [choice("flow", "Flow", flowOptions(flows)), choice("since", "Period", PERIODS)];
  return [h("header.heading", h("h1", "Spend"), views, h("div.buttons.end", choices)), body];
}

function overview(spend) {
  const { calls, unpricedCalls, usage } = spend.total;
  return h(
    "section.card.stack",
    h(
      "div",
      h("p.total", costOf(usage)),
      h("p.muted", `${counted(calls, "model call")} ${period(spend)}`),
    ),
    unpricedCalls > 0 &&
      h(
        "p.unpriced",
        `${count(unpricedCalls)} of them had no price. Give the model's profile its prices in tenuto.toml.`,
      ),
    chart(spend),
  );
}

function chart({ by, rows, total }) {
  // With no price at all, the tokens still tell where the work went.
  const inTokens = !knownCost(total.usage);
  const size = (row) => (inTokens ? tokensOf(row.usage) : knownCost(row.usage));
  const label = (row) => (inTokens ? `${count(tokensOf(row.usage))} tokens` : costOf(row.usage) || "–");
  const shown = by === "day" ? rows : rows.slice(0, MOST_BARS);
  const top = shown.reduce((most, row) => (size(row) > size(most) ? row : most));
  const bar = (row, side) =>
    h("span.fill", {
      "data-partial": !inTokens && row.unpricedCalls > 0,
      "data-empty": !row.calls,
      style: { [side]: `${(100 * size(row)) / (size(top) || 1)}%` },
    });
  const told = `${inTokens ? "Tokens" : "Cost"} by ${by}. The highest is ${top.name}, with ${label(top)}.`;
  const picture = { role: "img", "aria-label": `${told} The table below has every figure.` };
  if (by !== "day") {
    const parts = (row) => [h("bdi.clipped", row.name), h("span", bar(row, "width")), h("span.number", label(row))];
    return h("div.bars", picture, shown.map(parts));
  }
  const column = (row) => h("span", { title: `${row.name}: ${label(row)}` }, bar(row, "height"));
  return h(
    "div.days",
    picture,
    h("small.muted", inTokens ? label(top) : dollars(size(top))),
    h("div.plot", shown.map(column)),
    h("div.ends", h("small.muted", shown[0].name), shown.length > 1 && h("small.muted", shown.at(-1).name)),
  );
}

function figures({ by, rows, total }) {
  const columns = [
    [words(by)],
    ["Calls", ".number"],
    ["Tokens in", ".number.wide"],
    ["Tokens out", ".number.wide"],
    ["Cost", ".number"],
  ];
  const cells = ({ calls, usage }) => [
    count(calls),
    count(usage.inputTokens),
    count(usage.outputTokens),
    costOf(usage) || "–",
  ];
  const listed = by === "day" ? rows.filter((row) => row.calls).reverse() : rows;
  const lines = listed.map((row) => [row.name, h("bdi", row.name), ...cells(row)]);
  return h("div.card.flush", table(columns, [...lines, ["", "Total", ...cells(total)]]));
}

function knownCost(usage) {
  return usage.costUsd ?? usage.partialCostUsd ?? 0;
}

function period({ firstDay, lastDay }) {
  return firstDay === lastDay ? `on ${firstDay} (UTC)` : `from ${firstDay} to ${lastDay} (UTC)`;
}

function nothing(spend) {
  return h("div.card", empty("Nothing was spent.", `No model was called ${period(spend)}.`));
}
