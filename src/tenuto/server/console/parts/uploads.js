// Controls that take files. A file is uploaded as soon as it is chosen, and its form waits for that.

import { upload } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { isFile } from "../lib/files.js";
import { asJson, sentence } from "../lib/values.js";
import { fileLabel } from "./files.js";

/** A control as in form/controls.js that can also `clear` the files last read. `label` is for a screen reader. */
export function filePicker({ accept, many }, label, initial, required, caption) {
  const input = h("input", { type: "file", hidden: true, accept: accept.join(), multiple: many, onchange });
  input.ariaLabel = label;
  const text = caption ?? (many ? "Add files…" : "Choose a file…");
  const onclick = () => input.click();
  const choose = h("button", { type: "button", "data-key": "", "aria-description": label, onclick }, text);
  const list = h("div.files");
  const node = h("div.upload", input, list);
  let chosen = [initial]
    .flat()
    .filter(isFile)
    .map((file) => ({ file, described: file }));
  let touched = false;
  let lastRead = [];

  function onchange() {
    if (!many && input.files.length) remove(...chosen);
    for (const file of input.files) chosen.push(begin(file));
    input.value = "";
    touched = true;
    paint();
  }

  function begin(file) {
    const each = { file, share: 0, stopping: new AbortController() };
    const progress = (share) => {
      each.share = share;
      paint();
    };
    each.settled = upload(file, progress, each.stopping.signal)
      .then(
        (described) => (each.described = described),
        (error) => (each.error = error),
      )
      .then(paint);
    return each;
  }

  function remove(...gone) {
    for (const each of gone) each.stopping?.abort();
    chosen = chosen.filter((each) => !gone.includes(each));
    touched = true;
    paint();
  }

  function paint() {
    node.settled = Promise.all(chosen.map((each) => each.settled));
    const failed = chosen.filter((each) => each.error);
    patch(
      list,
      choose,
      chosen.map((each) => chip(each, () => remove(each))),
      failed.map(({ error }) => h("p.alarm", sentence(error.message))),
    );
    if (touched) node.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function read() {
    const lacking = chosen.find((each) => !each.described);
    if (lacking?.error)
      throw new Error(`${lacking.file.name} was not uploaded; choose it again, or remove it`);
    if (lacking) throw new Error(`${lacking.file.name} is still being uploaded`);
    lastRead = [...chosen];
    if (!touched && initial !== undefined) return initial;
    const files = chosen.map((each) => each.described);
    if (many) return files.length || required ? files : undefined;
    return files[0];
  }

  paint();
  return { node, read, clear: () => remove(...lastRead) };
}

function chip({ file, described, error, share }, onclick) {
  return h(
    "span.file",
    { "data-status": error && "failed" },
    h(
      "span.name",
      fileLabel(file),
      h("button.plain", { type: "button", onclick, "aria-label": `Remove ${file.name}` }, "✕"),
    ),
    !described && !error && h("progress", { value: share }),
  );
}

/** For a file that lies too deep in a value to have a control of its own. */
export function fileInserter(textarea) {
  const input = h("input", { type: "file", hidden: true, onchange, "aria-label": "File to insert" });
  const state = h("small.muted", { role: "status" });
  const insert = h("button.link", { type: "button", onclick: () => input.click() }, "Insert a file…");
  const node = h("div.upload.buttons", input, insert, state);

  function onchange() {
    const [file] = input.files;
    input.value = "";
    node.settled = upload(file, (share) => (state.textContent = `${Math.floor(100 * share)}%`)).then(
      (described) => {
        textarea.setRangeText(asJson(described, 0), textarea.selectionStart, textarea.selectionEnd, "end");
        textarea.dispatchEvent(new Event("input", { bubbles: true }));
        state.textContent = "";
      },
      (error) => (state.textContent = sentence(error.message)),
    );
  }

  return node;
}
