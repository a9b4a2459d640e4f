// Paints a heat map. Its cells pan and zoom like a map, and its names stay at the edges.

const BAND = 9; // pixels, for the colour of each row's category

// Writes a score as the window does. What rounds to zero has no sign.
function asScore(value, decimals = 3) {
  return value.toFixed(decimals).replace(/^-(?=[0.]+$)/, "");
}

class GridPainter {
  constructor(view) {
    this.view = view;
    this.count = view.labels.length;
    this.bounds = [0, -this.count, this.count, 0];
    this.stretch = 1;
    this.hovered = null;
    this.picked = null;
    const context = document.createElement("canvas").getContext("2d");
    context.font = font(13);
    this.widest = Math.max(...view.labels.map((label) => context.measureText(label).width));
    this.band = view.bands.length ? BAND : 0;
  }

  mark(picked) {
    this.picked = picked;
  }

  area(width, height) {
    this.room = Math.min(this.widest, 150, 0.24 * Math.min(width, height));
    const edge = this.room + this.band + 14;
    return [edge, edge - 6, width - 10, height - 6];
  }

  /** A few cells are not blown up to fill the screen. */
  home([left, top, right, bottom]) {
    const spare = Math.max(0, Math.min(right - left, bottom - top) / 72 - this.count) / 2;
    return [-spare, -this.count - spare, this.count + spare, spare];
  }

  value(row, column) {
    return this.view.values[row * this.count + column];
  }

  /** Return the pixels that the cells fill. */
  cells(camera) {
    const [x0, y0] = nearestIn(camera.area, camera.x(0), camera.y(0));
    return [x0, y0, ...nearestIn(camera.area, camera.x(this.count), camera.y(-this.count))];
  }

  /** Return the row and the column of the cell at a pixel, or only the row whose name is there, or else null. */
  pick(x, y, camera) {
    const [left, top, right, bottom] = this.cells(camera);
    const row = Math.floor(-camera.plotY(y));
    const column = Math.floor(camera.plotX(x));
    const reach = this.room + this.band + 8;
    if (x >= right || y >= bottom || x < left - reach || y < top - reach || (x < left && y < top)) return null;
    if (x < left) return { point: row };
    return y < top ? { point: column } : { point: row, column };
  }

  paint(context, camera) {
    const { low, high, bands, labels } = this.view;
    const ramp = this.view.palette[theme.name];
    const pitch = camera.scaleX;
    const [left, top, right, bottom] = this.cells(camera);
    const range = (from, to) => [...labels.keys()].slice(Math.max(0, Math.floor(from)), Math.max(0, Math.ceil(to)));
    const rows = range(-camera.plotY(top), -camera.plotY(bottom));
    const columns = range(camera.plotX(left), camera.plotX(right));
    const gap = pitch > 14 ? 1 : -0.5; // small cells overlap, so that no seams show
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.font = font(clamp(Math.floor(pitch / 2.7), 8, 14));
    for (const row of rows) {
      for (const column of columns) {
        const value = this.value(row, column);
        const colour = ramp[Math.round(clamp((value - low) / (high - low), 0, 1) * (ramp.length - 1))];
        const isBlank = row === column && this.view.isSimilarity; // a word's cosine with itself says nothing
        context.fillStyle = isBlank ? theme.panel : colour;
        context.fillRect(camera.x(column), camera.y(-row), pitch - gap, pitch - gap);
        if (pitch < 22 || isBlank) continue;
        const [red, green, blue] = channels(colour);
        const ink = 11 * red + 16 * green + 5 * blue < 32 * 135 ? "#ffffff" : "#000000";
        write(
          context,
          asScore(value, 2),
          camera.x(column + 0.5),
          camera.y(-row - 0.5),
          ink,
          "center",
        );
      }
    }
    context.lineWidth = 2;
    context.strokeStyle = theme.negative;
    if (this.picked !== null) context.strokeRect(camera.x(0), camera.y(-this.picked), pitch * this.count, pitch);
    if (this.hovered?.column !== undefined)
      context.strokeRect(camera.x(this.hovered.column), camera.y(-this.hovered.point), pitch, pitch);
    context.restore();

    const every = Math.ceil(7 / pitch); // rows that are too thin for a name each take turns
    const name = (at, isStrong, draw) => {
      context.font = font(clamp(Math.floor(pitch * every) - 1, 7, 13), isStrong);
      if (at % every === 0) draw(fitted(context, labels[at], this.room + 6), isStrong ? theme.accent : theme.text);
    };
    const paintBand = (at, ...box) => {
      context.fillStyle = theme.categories[bands[at]];
      if (this.band) context.fillRect(...box);
    };
    for (const row of rows.filter((at) => boxHolds(camera.area, left, camera.y(-at - 0.5)))) {
      const isStrong = row === this.picked || row === this.hovered?.point;
      paintBand(row, left - BAND, camera.y(-row), BAND - 2, pitch + 0.5);
      name(row, isStrong, (text, ink) =>
        write(context, text, left - this.band - 6, camera.y(-row - 0.5), ink, "right"),
      );
    }
    for (const column of columns.filter((at) => boxHolds(camera.area, camera.x(at + 0.5), top))) {
      const isStrong = column === this.hovered?.column;
      paintBand(column, camera.x(column), top - BAND, pitch + 0.5, BAND - 2);
      name(column, isStrong, (text, ink) =>
        writeUpward(context, text, camera.x(column + 0.5), top - this.band - 6, ink, "left"),
      );
    }
  }
}
