// The controls that pick runs. Their values are named as the API's parameters are.

import { h } from "../lib/dom.js";
import { RUN_STATUSES } from "../lib/statuses.js";
import { words } from "../lib/values.js";
import { select } from "./widgets.js";

export const FILTER_NAMES = ["key", "exact", "status", "flow", "since", "until", "thread"];

const PERIODS = [
  ["1h", "Last hour"],
  ["6h", "Last 6 hours"],
  ["1d", "Last 24 hours"],
  ["7d", "Last 7 days"],
  ["30d", "Last 30 days"],
];
const TYPING_MS = 200;

/** Changes `filter` in place, and then calls `onChange`. */
export function filterBar(filter, flows, onChange) {
  let timer;
  const change = (values) => {
    Object.assign(filter, values);
    onChange();
  };
  const choice = (name, label, options) =>
    chooser(label, options, filter[name], (value) => change({ [name]: value }));

  function search() {
    clearTimeout(timer);
    if (!box.isConnected) return; // The address is another page's by now.
    const key = box.value.trim();
    if (key !== (filter.key ?? "")) change({ key, exact: key && whole.checked && "true" });
    only.hidden = !key;
  }

  const box = h("input", {
    type: "search",
    value: filter.key,
    placeholder: "Find by ticket or other key",
    "aria-label": "Search by key",
    maxlength: 512,
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
    oninput() {
      clearTimeout(timer);
      timer = setTimeout(search, TYPING_MS);
    },
  });
  const whole = h("input", {
    type: "checkbox",
    checked: filter.exact === "true",
    onchange: () => change({ exact: whole.checked && "true" }),
  });
  const only = h("label.whole", { hidden: !filter.key }, whole, "Whole key");
  const onsubmit = (event) => {
    event.preventDefault();
    search();
  };
  // These come only with an address. They are shown, since they narrow what a bulk action does.
  const others = ["until", "thread"].filter((name) => filter[name]);
  return h(
    "form.filters",
    { role: "search", onsubmit },
    box,
    only,
    choice("status", "Status", [["", "Any status"], ...RUN_STATUSES.map((each) => [each, words(each)])]),
    choice("flow", "Flow", flowOptions(flows)),
    choice("since", "Started", [["", "Any time"], ...PERIODS]),
    others.map((name) =>
      choice(name, words(name), [
        ["", `No ${name} filter`],
        [filter[name], `${words(name)} ${filter[name]}`],
      ]),
    ),
  );
}

export function flowOptions(flows) {
  return [["", "Any flow"], ...flows.map((each) => [each.flow, each.flow])];
}

/** A select that also offers the value of the address, which may be none of the usual ones. */
export function chooser(label, options, chosen, onChoose) {
  const all = !chosen || options.some(([value]) => value === chosen) ? options : [...options, [chosen, chosen]];
  return select(all, chosen ?? "", { "aria-label": label, onchange: ({ target }) => onChoose(target.value) });
}
