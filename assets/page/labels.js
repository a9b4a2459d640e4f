// Finds room for labels, so that none covers another. All is in pixels.

const CELL = 32;
const FURTHEST = 240; // from a label to its point

/** The boxes that are in use, filed under the cells of a grid that they touch. */
class Room {
  constructor() {
    this.cells = new Map();
  }

  /** Call `test` with the key of each cell under a box, until it is true. */
  someCell([x0, y0, x1, y1], test) {
    for (let column = Math.floor(x0 / CELL); column <= x1 / CELL; column++) {
      for (let row = Math.floor(y0 / CELL); row <= y1 / CELL; row++) {
        if (test(4096 * column + row)) return true;
      }
    }
    return false;
  }

  take(box) {
    this.someCell(box, (key) => {
      if (!this.cells.has(key)) this.cells.set(key, []);
      this.cells.get(key).push(box);
    });
  }

  isFree(box) {
    const overlaps = (other) => box[0] < other[2] && other[0] < box[2] && box[1] < other[3] && other[1] < box[3];
    return !this.someCell(box, (key) => this.cells.get(key)?.some(overlaps));
  }
}

const boxAround = (x, y, across, up = across) => [x - across, y - up, x + across, y + up];
const boxHolds = (box, x, y) => box[0] <= x && x <= box[2] && box[1] <= y && y <= box[3];
const nearestIn = (box, x, y) => [clamp(x, box[0], box[2]), clamp(y, box[1], box[3])];

/** Return a line as a chain of small boxes. */
function boxesAlong([x0, y0], [x1, y1], reach) {
  const steps = Math.min(2000, Math.ceil(Math.hypot(x1 - x0, y1 - y0) / 3));
  const at = (step) => boxAround(x0 + ((x1 - x0) * step) / steps, y0 + ((y1 - y0) * step) / steps, reach);
  return Array.from({ length: steps }, (_, step) => at(step));
}

/** Yield where a label's middle may lie, from its point: beside it first, and then ever further off. */
function* offsetsOf({ width, height, gap, isNeeded }) {
  const across = width / 2 + gap;
  const up = height / 2 + gap;
  yield* [
    [across, 0],
    [-across, 0],
    [0, -up],
    [0, up],
  ];
  if (!isNeeded) return;
  for (let reach = 0; reach < FURTHEST; reach += 4 + reach / 8) {
    for (let turn = 0; turn < 24; turn++) {
      const x = Math.cos((turn * Math.PI) / 12);
      const y = Math.sin((turn * Math.PI) / 12);
      const length = reach + 1 / Math.max(Math.abs(x) / across, Math.abs(y) / up);
      yield [x * length, y * length];
    }
  }
}

class Layout {
  constructor(area) {
    this.area = area;
    this.obstacles = new Room(); // dots and arrows
    this.texts = new Room();
    this.leaders = new Room();
  }

  /**
   * Put a label at the first of the offsets that is free, and return it with its `offset` and `box`, or else null.
   * A label has x, y, width, height and `air`, the room that it keeps round itself.
   * If it `isTidy`, no leader line may run through a label.
   */
  place(label, offsets, isTidy = false) {
    const { x, y, width, height, air } = label;
    for (const offset of offsets) {
      const box = boxAround(x + offset[0], y + offset[1], width / 2, height / 2);
      if (!boxHolds(this.area, box[0], box[1]) || !boxHolds(this.area, box[2], box[3])) continue;
      if (!this.texts.isFree(box) || !this.obstacles.isFree(box)) continue;
      const leader = label.isNeeded ? boxesAlong([x, y], nearestIn(box, x, y), 0.5) : [];
      if (isTidy && !(this.leaders.isFree(box) && leader.every((part) => this.texts.isFree(part)))) continue;
      this.texts.take(boxAround(x + offset[0], y + offset[1], width / 2 + air, height / 2 + air / 2));
      for (const part of leader) this.leaders.take(part);
      return { ...label, offset, box };
    }
    return null;
  }

  /** Place labels in their order. Those with an offset in `wishes`, by point, are tried there before the rest. */
  placeAll(labels, wishes) {
    const wished = labels.map((label) => wishes.has(label.point) && this.place(label, [wishes.get(label.point)]));
    const placed = labels.map((label, at) => {
      const tidy = wished[at] || this.place(label, offsetsOf(label), true);
      return tidy || (label.isNeeded && this.place(label, offsetsOf(label)));
    });
    return placed.filter(Boolean);
  }
}
