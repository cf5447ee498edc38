// The runs of a thread that are loaded: the newest, kept fresh, and as many older ones as were asked for.

import { get } from "../lib/api.js";
import { UNFINISHED } from "../lib/statuses.js";

const PAGE = 30;
const FRESH_PAGE = 3;

export class History {
  thread = null;
  /** Oldest first, and with no gap. */
  turns = [];
  #id;
  #older = null;

  constructor(id) {
    this.#id = id;
  }

  get hasOlder() {
    return this.#older !== null;
  }

  /** Reads back to the first run that may have changed, and always to the one under way. */
  async refresh() {
    const unsettled = this.turns.find(({ run }) => UNFINISHED.includes(run.status)) ?? this.turns.at(-1);
    const { items, next, ...thread } = await this.#page(unsettled ? FRESH_PAGE : PAGE);
    if (this.thread && this.thread.createdAt !== thread.createdAt) {
      this.forget(); // It was erased or pruned, and begun again.
      return this.refresh();
    }
    const lacks = () =>
      items.at(-1).position > unsettled?.position ||
      (thread.currentRun && !items.some(({ run }) => run.id === thread.currentRun));
    let cursor = next;
    while (cursor && lacks()) {
      const page = await this.#page(PAGE, cursor);
      items.push(...page.items);
      cursor = page.next;
    }
    const kept = cursor ? this.turns.filter(({ position }) => position < items.at(-1).position) : [];
    if (!kept.length) this.#older = cursor;
    [this.thread, this.turns] = [thread, [...kept, ...items.reverse()]];
  }

  async loadOlder() {
    const cursor = this.#older;
    const { items, next } = await this.#page(PAGE, cursor);
    if (cursor === this.#older) [this.#older, this.turns] = [next, [...items.reverse(), ...this.turns]];
  }

  forget() {
    [this.thread, this.turns, this.#older] = [null, [], null];
  }

  #page(limit, cursor) {
    return get("thread", { id: this.#id, limit, cursor });
  }
}
