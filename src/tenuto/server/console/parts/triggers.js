// A trigger's standing, its times, and what an operator may do to it.

import { may, path, post } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { count, counted, sentence } from "../lib/values.js";
import { pauseNote } from "./pauses.js";
import { actionForm, buttons, confirmDialog, dialog, field, toast } from "./widgets.js";

export function triggerAddress({ flow, name, hook }) {
  return hook ? path`#/posts?hook=${hook}&flow=${flow}` : path`#/triggers/${flow}?name=${name}`;
}

/** In the schedule's own zone, where "02:30" is what its author wrote. */
export function clockTime(time, timeZone) {
  const format = { dateStyle: "medium", timeStyle: "long", hourCycle: "h23", timeZone: timeZone ?? "UTC" };
  return h("time", { datetime: time }, new Date(time).toLocaleString(undefined, format));
}

export function triggerNotes({ paused, trouble, queued }) {
  return [
    pauseNote(paused, false),
    queued > 0 && h("p.muted", `${count(queued)} queued`),
    trouble && h("p.trouble", sentence(trouble)),
  ];
}

export function pauseOrResume(trigger, selector = "button") {
  const onclick = () => (trigger.paused ? resume : pause)(trigger);
  return mayAct(trigger) && h(selector, { onclick }, trigger.paused ? "Resume…" : "Pause…");
}

export function scheduleButtons(trigger) {
  const button = (label, act) => mayAct(trigger) && h("button", { onclick: () => act(trigger) }, label);
  return [
    button("Fire now…", fire),
    button("Backfill…", backfill),
    trigger.paused && trigger.queued > 0 && button("Skip the queue…", pause),
    pauseOrResume(trigger),
  ];
}

function mayAct({ status }) {
  return may("operator") && status !== "unpublished";
}

function send({ flow, name }, action, body) {
  return post(path`flows/${flow}/triggers/${name}/${action}`, body);
}

function confirm(verb, { name }, act, ...content) {
  confirmDialog(`${verb} ${name}`, verb, act, ...content);
}

function pause(trigger) {
  const reason = h("input", { type: "text", autofocus: true });
  confirm(
    "Pause",
    trigger,
    () => send(trigger, "pause", { reason: reason.value.trim() || null }),
    h("p", trigger.hook ? "Its posts are kept back" : "Its queued and due times are skipped", " until it is resumed. Its runs go on."),
    !trigger.paused && field("Reason", reason, "Shown with the trigger."),
  );
}

function resume(trigger) {
  const told = trigger.hook ? "It acts on the posts that were kept back." : "It goes on with its next due time.";
  confirm("Resume", trigger, () => send(trigger, "resume"), h("p", told));
}

function fire(trigger) {
  async function act() {
    const { outcome, reason } = await send(trigger, "fire");
    toast(`${sentence(outcome)}${reason ? `: ${reason}` : ""}.`);
  }

  confirm("Fire", trigger, act, h("p", `This starts a run of ${trigger.flow}, as a due time would now.`));
}

/** The first press lists the times, and the second queues that very span. */
function backfill(trigger) {
  const [since, until] = [{ required: true, autofocus: true }, {}].map((more) =>
    h("input", { type: "text", oninput: () => show(null), ...more }),
  );
  const [preview, button] = [h("div.backfill", { role: "status" }), h("button.primary", "List the times")];
  let listed = null;

  function show(plan) {
    listed = plan?.times.length ? plan.times : null;
    button.textContent = listed ? `Queue ${counted(listed.length, "run")}` : "List the times";
    patch(
      preview,
      plan?.leftOut > 0 && h("p.muted", `Left out: ${count(plan.leftOut)} that had a run or are queued.`),
      plan && !listed && h("p", "No time in this span lacks a run."),
      listed && h("ul", listed.map((time) => h("li", clockTime(time, trigger.timezone)))),
    );
  }

  async function act(close) {
    if (!listed) {
      const asked = [since.value, until.value];
      const plan = await send(trigger, "backfill", { since: asked[0], until: asked[1].trim() || null, plan: true });
      return show(since.value === asked[0] && until.value === asked[1] ? plan : null);
    }
    const end = new Date(Date.parse(listed.at(-1)) + 1).toISOString();
    const { times } = await send(trigger, "backfill", { since: listed[0], until: end });
    toast(`Queued ${counted(times.length, "run")}.`);
    close();
  }

  dialog(`Backfill ${trigger.name}`, (close) =>
    actionForm(
      () => act(close),
      field("Since", since, "How long ago (3d), a day in UTC (2030-01-31), or a time with its zone."),
      field("Until", until, "Before then. Leave it empty for now."),
      preview,
      buttons(button),
    ),
  );
}
