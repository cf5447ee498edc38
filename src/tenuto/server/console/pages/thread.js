import { get, may, path } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { keepFresh } from "../lib/polling.js";
import { starter } from "../lib/starting.js";
import { counted } from "../lib/values.js";
import { requestList } from "../parts/requests.js";
import { Voices } from "../parts/said.js";
import { empty, flowLink, toast, when } from "../parts/widgets.js";
import { stopTurn } from "../run/actions.js";
import { entriesOf } from "../run/conversation.js";
import { bell, Part } from "../run/following.js";
import { composer } from "../thread/composer.js";
import { History } from "../thread/history.js";
import { turn } from "../thread/turn.js";

export async function threadPage({ item: id, signal }) {
  const [history, voices, requests] = [new History(id), new Voices(), requestList()];
  let outline = null;
  const [head, log] = [h("header.heading"), h("div.turns")];
  const scroller = h("div.log", { tabindex: 0, role: "region", "aria-label": "Conversation" }, log);
  const onStop = may("operator") && stopTurn;
  const current = () => history.turns.find(({ run }) => run.id === history.thread.currentRun)?.run;
  let refresh = () => {};
  let live = null; // The one run that is followed. Those behind it have nothing to say yet.
  const heard = bell(() => refresh(), signal);
  requests.node.dataset.key = "requests";

  function paint() {
    // The log grows upwards, which would slide a new request's buttons under a pointer that has just answered.
    const held = log.querySelector(".request:hover");
    const top = held?.getBoundingClientRect().top;
    patch(head, heading(id, history.thread));
    requests.show(current()?.requests ?? []);
    paintTurns();
    if (held?.isConnected) scroller.scrollTop += held.getBoundingClientRect().top - top;
  }

  function paintTurns() {
    if (!history.thread) return patch(log, empty("This thread is gone.", "It was erased or pruned."));
    const more = history.hasOlder && h("button", { onclick: showEarlier }, "Show earlier");
    const { field } = outline.message;
    const turns = history.turns.map((each) =>
      each.run.id === live?.run
        ? [turn(each, field, live.entries, voices, onStop), requests.node]
        : turn(each, field, [], voices, onStop),
    );
    patch(log, h("div.more", more), turns);
  }

  function showEarlier() {
    history.loadOlder().then(paint, (error) => toast(error.message));
  }

  async function watch(run) {
    if (run?.id !== live?.run) {
      live = run && { run: run.id, part: new Part(path`runs/${run.id}/conversation`), entries: [] };
    }
    // The thread can be read without it, and the run's own page tells what is wrong.
    const said = await live?.part.at(run.lastSeq).catch(() => null);
    if (said) live.entries = entriesOf(said.items);
    heard(run);
  }

  refresh = await keepFresh(signal, 2000, async () => {
    await history.refresh().catch((error) => {
      if (error.status !== 404 || !head.firstChild) throw error;
      history.forget();
    });
    outline ??= await get(path`flows/${history.thread.flow}`);
    await watch(current());
    paint();
  });

  const { flow } = history.thread;
  const { start, forget } = starter();
  let known = null; // The runs from before the first try to send the present message.

  async function send(input) {
    known ??= history.turns.map(({ run }) => run.id);
    const run = await start({ flow, input, thread: id });
    const isRepeat = known.includes(run.id);
    known = null;
    forget(); // The same words may be the next message too.
    if (isRepeat) throw new Error("the flow's runKey takes this for a repeat of an earlier message");
    scroller.scrollTop = 0; // Its end, since it is laid out from there.
  }

  const form = may("operator")
    ? composer(outline, history.turns.at(-1)?.input, send)
    : h("p.composer.muted", "A viewer cannot send messages.");
  return h("div.narrow.stack.chat", head, h("div.card.flush", scroller, form));
}

function heading(id, thread) {
  return [
    h("h1", h("bdi", id)),
    thread &&
      h(
        "p.facts",
        flowLink(thread.flow),
        h("span", counted(thread.runs, "run")),
        h("span", "started ", when(thread.createdAt)),
      ),
  ];
}
