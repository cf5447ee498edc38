// Where the steps of a graph go: in rows from top to bottom, each below all that it needs.

const STEP = { width: 208, height: 48 };
const LANE = { width: 0, height: 0 }; // Lets an edge pass a row without crossing a step.
const GAP = { across: 16, down: 22 };
const PADDING = 12;
export const CASE_TITLE = 22;

/** Gives {width, height, boxes, edges}. A box has its step, its place and size, and its laid out groups. */
export function layOut(steps) {
  const boxes = new Map(steps.map((step) => [step.id, boxOf(step)]));
  const rows = [];
  const routes = [];
  const put = (slot, row) => {
    (rows[row] ??= []).push(Object.assign(slot, { row }));
    return slot;
  };

  function place(box) {
    if (box.row !== undefined) return box;
    const needed = box.step.needs.map((id) => place(boxes.get(id)));
    put(box, Math.max(-1, ...needed.map(({ row }) => row)) + 1);
    box.above = needed.map((from) => {
      const route = [from];
      for (let row = from.row + 1; row < box.row; row++) {
        route.push(put({ ...LANE, above: [route.at(-1)] }, row));
      }
      routes.push([...route, box]);
      return route.at(-1);
    });
    return box;
  }

  boxes.forEach(place);
  const width = Math.max(0, ...rows.map(widthOf));
  let y = 0;
  for (const row of rows) {
    const bottom = y + Math.max(...row.map(({ height }) => height));
    let x = (width - widthOf(row)) / 2;
    for (const slot of row.sort((a, b) => pull(a) - pull(b))) {
      Object.assign(slot, { x, y, bottom, middle: x + slot.width / 2 });
      x += slot.width + GAP.across;
    }
    y = bottom + GAP.down;
  }
  return { width, height: Math.max(0, y - GAP.down), boxes: [...boxes.values()], edges: routes.map(curve) };
}

function boxOf(step) {
  if (!step.groups.length) return { step, groups: [], ...STEP };
  const top = STEP.height + (step.kind === "switch" ? CASE_TITLE : 0);
  let x = PADDING;
  const groups = step.groups.map((group) => {
    const inner = { ...layOut(group.steps), condition: group.if, x, y: top };
    x += inner.width + PADDING;
    return inner;
  });
  return { step, groups, width: x, height: top + Math.max(...groups.map(({ height }) => height)) + PADDING };
}

function widthOf(row) {
  return row.reduce((sum, { width }) => sum + width + GAP.across, -GAP.across);
}

function pull({ above }) {
  return above.reduce((sum, { middle }) => sum + middle / above.length, 0);
}

function curve([first, ...rest]) {
  let line = `M${first.middle} ${first.y + first.height}`;
  let from = first;
  for (const to of rest) {
    const bend = from.bottom + GAP.down / 2;
    line += `V${from.bottom}C${from.middle} ${bend} ${to.middle} ${bend} ${to.middle} ${to.y}`;
    from = to;
  }
  return line;
}
