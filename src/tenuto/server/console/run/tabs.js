// The panel of a run's page. Only the view in sight is built, and of a long one only a part.

import { h, patch } from "../lib/dom.js";

const PAGE = 200;
const NEAR_THE_END = 40;
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

/** A view gets `most`, which cuts a list to what may be shown. Those in `growing` stay at their end. */
export function tabs(views, growing) {
  const names = Object.keys(views);
  const list = h("div.tabs", { role: "tablist", onkeydown });
  const panel = h("div.panel", { role: "tabpanel", tabindex: 0 });
  let [current, limit] = [names[0], PAGE];

  function choose(name) {
    [current, limit] = [name, PAGE];
    panel.replaceChildren();
    paint();
  }

  function onkeydown({ key }) {
    if (!ARROWS[key]) return;
    choose(names.at((names.indexOf(current) + ARROWS[key]) % names.length));
    list.querySelector("[aria-selected=true]").focus();
  }

  function showMore() {
    limit += PAGE;
    paint();
  }

  function paint() {
    const atEnd = panel.scrollHeight - panel.scrollTop - panel.clientHeight < NEAR_THE_END;
    let cut = false;
    const view = views[current]((items) => {
      cut = items.length > limit;
      return items.slice(-limit);
    });
    patch(
      list,
      names.map((name) =>
        h(
          "button",
          {
            role: "tab",
            "aria-selected": String(name === current),
            tabindex: name === current ? 0 : -1,
            onclick: () => choose(name),
          },
          name,
        ),
      ),
    );
    panel.ariaLabel = current;
    patch(panel, h("div.more", cut && h("button", { onclick: showMore }, "Show earlier")), view);
    if (atEnd && growing.includes(current)) panel.scrollTop = panel.scrollHeight;
  }

  return { node: h("section.card.flush", list, panel), paint };
}
