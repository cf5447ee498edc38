// Small pieces that several pages share.

import { path, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { isSettling, unsettle } from "../lib/settling.js";
import { asText, count, fromNow, sentence, words } from "../lib/values.js";

const MOST_CHARACTERS = 100_000;
const TOAST_MS = 5000;

export function badge(status) {
  return h("span.badge", { "data-status": status }, words(status));
}

export function when(time) {
  return h("time", { datetime: time, title: new Date(time).toLocaleString() }, fromNow(time));
}

export function runLink(id) {
  return h("a.mono", { href: path`#/runs/${id}` }, id.slice(0, 8));
}

export function threadLink(id) {
  return h("a", { href: path`#/threads/${id}` }, h("bdi", id));
}

export function flowLink(flow, release) {
  const href = withQuery(path`#/flows/${flow}`, { release });
  return h("a.quiet", { href }, flow, release && h("span.muted", `@${release}`));
}

/** Any value in full, up to what a browser lays out without freezing. */
export function block(value) {
  const text = asText(value);
  const rest = text.length - MOST_CHARACTERS;
  const cut = rest > 0 && h("em.muted", `\n… and ${count(rest)} more characters, which the API has`);
  return h(typeof value === "string" ? "pre.prose" : "pre", text.slice(0, MOST_CHARACTERS), cut);
}

export function labelled(title, ...content) {
  return h("div.labelled", h("h3", title), content);
}

export function card(title, ...content) {
  return h("section.card", h("h2", title), content);
}

export function empty(title, ...advice) {
  return h("div.empty", h("strong", title), h("p", advice));
}

export function errorNote({ code, message }) {
  return h("p.alarm", code && [h("code", code), " "], message);
}

export function problemNote({ message, faults = [] }) {
  const told = faults.map(({ line, message, advice }) =>
    h("li", line !== null && `Line ${line}: `, message, advice && `; ${advice}`),
  );
  return h("div.alarm", { role: "alert" }, told.length ? h("ul", told) : sentence(message));
}

/** A column is its title and, if any, its classes: `number` aligns right, and `wide` is not for a phone. */
export function table(columns, rows) {
  const cell = (tag, content, place) => h(tag + (columns[place][1] ?? ""), content);
  return h(
    "table",
    h(
      "thead",
      h(
        "tr",
        columns.map(([title], place) => cell("th", title, place)),
      ),
    ),
    h(
      "tbody",
      rows.map(([key, ...cells]) =>
        h(
          "tr",
          { "data-key": key },
          cells.map((content, place) => cell("td", content, place)),
        ),
      ),
    ),
  );
}

/** An option is a value and its label. */
export function select(options, chosen, attributes = {}) {
  const listed = options.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  return h("select", attributes, listed);
}

export function field(label, control, hint) {
  return h("label.field", h("span", label), control, hint && h("small.muted", hint));
}

export function toast(text) {
  const note = document.querySelector(".toasts").appendChild(h("p", text));
  setTimeout(() => note.remove(), TOAST_MS);
}

/**
 * Does `act(button)` once at a time, after its uploads. It shows what went wrong above its last child, and
 * at the fields that the server names.
 */
export function actionForm(act, ...children) {
  const trouble = h("div");
  const within = (selector) => [...form.querySelectorAll(selector)];
  let busy = false;
  let sent = false; // And not edited since.

  async function onsubmit(event) {
    event.preventDefault();
    const submitters = within("button:enabled:not([type=button])");
    if (busy || (sent && submitters.some(isSettling))) return;
    form.ariaBusy = busy = true;
    trouble.replaceChildren();
    showWrong([]);
    try {
      await Promise.all(within(".upload").map((each) => each.settled));
      sent = true;
      await act(event.submitter);
    } catch (error) {
      sent = false;
      const wrong = error.wrongValues ?? [];
      const allShown = wrong.length > 0 && showWrong(wrong) === wrong.length;
      trouble.append(problemNote(allShown ? { message: "nothing was done; correct what is marked" } : error));
    }
    // A quick server has answered before the second half of a double tap comes.
    submitters.forEach(unsettle);
    form.ariaBusy = busy = false;
  }

  /** Gives the number of those that have a field. */
  function showWrong(wrongValues) {
    for (const editor of within(".editor")) editor.showWrong(wrongValues);
    const wrong = within("[aria-invalid]");
    wrong.forEach(unfold);
    wrong[0]?.focus();
    return within(".wrong").length;
  }

  const oninput = () => void (sent = false);
  const form = h("form.stack", { onsubmit, oninput }, children.slice(0, -1), trouble, children.at(-1));
  form.addEventListener("invalid", ({ target }) => unfold(target), true);
  return form;
}

/** A field that is folded away cannot show what is wrong with it. */
function unfold(node) {
  node.closest("details")?.setAttribute("open", "");
}

/** Opens a modal dialog. `content` gets the function that closes it. */
export function dialog(title, content) {
  const close = () => box.close();
  const box = h(
    "dialog",
    { "aria-label": title, onclose: () => box.remove() },
    h("header", h("h2", title), h("button.plain", { onclick: close, "aria-label": "Close" }, "✕")),
    content(close),
  );
  document.body.appendChild(box).showModal();
}

/** A dialog whose one button, `verb`, does `act` and then closes it. */
export function confirmDialog(title, verb, act, ...content) {
  dialog(title, (close) => actionForm(() => act().then(close), ...content, buttons(h("button.primary", verb))));
}

/** For a page that does not keep itself fresh. */
export function reloadPage() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** The links of a list that starts with the newest. `addressAt` gives a cursor's page, or else the first. */
export function pageLinks(cursor, next, addressAt) {
  const link = (label, at) => h("a.button", { href: addressAt(at) }, label);
  return buttons(cursor && link("Newest"), next && link("Older", next));
}

export function buttons(...children) {
  return h("div.buttons", children);
}
