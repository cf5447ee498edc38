// Keeping a page fresh.

import { Problem, server } from "./api.js";

const LEAST_REST_MS = 150;
const REST_FOR_EACH_MS = 3;

/**
 * Calls `load` now, and then every so often while the tab is in view, until `signal` aborts. It rejects if
 * the first call does. The result asks for a call soon. A slow `load` rests longer, to spare the server.
 */
export async function keepFresh(signal, everyMs, load) {
  let timer;
  let busy = false;
  let wanted = false;

  async function refresh() {
    wanted = true;
    if (busy || document.hidden || signal.aborted) return;
    [busy, wanted] = [true, false];
    clearTimeout(timer);
    const began = performance.now();
    try {
      await load();
    } catch (error) {
      if (!(error instanceof Problem)) reportError(error);
    }
    const rest = Math.max(LEAST_REST_MS, REST_FOR_EACH_MS * (performance.now() - began));
    await new Promise((resolve) => setTimeout(resolve, Math.min(rest, 5 * everyMs)));
    busy = false;
    timer = setTimeout(refresh, wanted ? 0 : everyMs);
  }

  await load();
  timer = setTimeout(refresh, everyMs);
  document.addEventListener("visibilitychange", refresh, { signal });
  server.addEventListener("changed", refresh, { signal });
  return refresh;
}
