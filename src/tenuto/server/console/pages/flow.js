import { get, may, path, post, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { starter } from "../lib/starting.js";
import { valueEditor } from "../parts/forms.js";
import { graph } from "../parts/graph.js";
import { layOut } from "../parts/layout.js";
import { pauseButton, pauseNote } from "../parts/pauses.js";
import {
  actionForm,
  block,
  buttons,
  card,
  confirmDialog,
  reloadPage,
  table,
  when,
} from "../parts/widgets.js";

const COLUMNS = [["Release"], ["Digest", ".wide"], ["Stored"], ["", ".number"]];

export async function flowPage({ item: flow, query }) {
  const [outline, releases, flows] = await Promise.all([
    get(path`flows/${flow}`, { release: query.get("release") }),
    get(path`flows/${flow}/releases`),
    get("flows"),
  ]);
  const paused = flows.find((each) => each.flow === flow)?.paused;
  const rows = releases.toReversed().map((release) => row(release, outline.number));
  return [
    h(
      "header.heading",
      h("h1", flow),
      h("span.tag", `release ${outline.number}`, !outline.active && ", not active"),
      h(
        "div.buttons.end",
        pauseButton(flow, paused),
        may("operator") && h("a.button", { href: withQuery("#/threads", { new: 1, flow }) }, "Chat"),
        h("a.button", { href: withQuery("#/runs", { flow }) }, "Runs of this flow"),
      ),
      outline.description && h("p.facts", outline.description),
      pauseNote(paused, false),
    ),
    h(
      "div.columns",
      card("Steps", graph(layOut(outline.graph))),
      h(
        "div.stack",
        may("operator") && card("Start a run", startForm(outline)),
        h("section.card.flush", h("h2", "Releases"), table(COLUMNS, rows)),
        h("details.card", h("summary", "Definition"), block(outline.document)),
      ),
    ),
  ];
}

/** A release that was shown as not active is started on purpose. */
function startForm({ flow, number, active, inputSchema }) {
  const [editor, { start }] = [valueEditor(inputSchema, "Input"), starter()];
  const onward = h("button", { type: "button", onclick: () => showActive(flow) }, "Open the active release");
  const offered = buttons(h("button.primary", active ? "Start" : `Start the inactive release ${number}`));

  async function send() {
    try {
      const run = await start({ flow: `${flow}@${number}`, input: editor.read(), ifActive: active });
      location.hash = path`#/runs/${run.id}`;
    } catch (error) {
      if (error.code === "release_withdrawn") offered.append(onward);
      throw error;
    }
  }

  return actionForm(send, editor.node, offered);
}

function showActive(flow) {
  history.replaceState(null, "", path`#/flows/${flow}`);
  reloadPage();
}

function row({ flow, number, digest, createdAt, active }, shown) {
  const href = withQuery(path`#/flows/${flow}`, { release: number });
  const activating = may("admin") && h("button.link", { onclick: () => activate(flow, number) }, "Activate…");
  return [
    number,
    number === shown ? h("strong", `@${number}`) : h("a", { href }, `@${number}`),
    h("span.mono.muted", digest.slice(0, 12)),
    when(createdAt),
    active ? h("span.badge", { "data-status": "succeeded" }, "Active") : activating,
  ];
}

function activate(flow, number) {
  confirmDialog(
    `Activate release ${number}`,
    "Activate",
    () => post(path`flows/${flow}/releases/${number}/activate`).then(reloadPage),
    h("p", `New runs of ${flow} will start from it. Runs in flight keep their own release.`),
  );
}
