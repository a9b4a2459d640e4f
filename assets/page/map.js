// Paints a map, or a chart of points, and says what lies under the pointer. A point is known by its place in the view.

const ALL_LABELLED = 200; // up to so many points in view, each gets a label
const CROWDED = 400; // from so many, regions are named on the map
const LABEL_SIZES = [13, 12, 11, 10, 9];
const LONGEST_LABEL = 32;
// Each of these is the side in pixels of a typical region, as in explorer/drawing/atlas.py.
const ROOM_FOR_NAMES = 80;
const ROOM_FOR_WORDS = 135;
const WORDS_ALONE = 340;

function boundsOf(coordinates) {
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  coordinates.forEach((value, at) => {
    box[at % 2] = Math.min(box[at % 2], value);
    box[2 + (at % 2)] = Math.max(box[2 + (at % 2)], value);
  });
  return box;
}

/** Break a region's name after its comma, or else a long one at the space that is nearest its middle. */
function linesOf(name) {
  const spaces = [...name.matchAll(/ (?!&)/g)].map((found) => found.index);
  spaces.sort((a, b) => Math.abs(2 * a - name.length) - Math.abs(2 * b - name.length));
  const at = name.includes(", ") ? name.indexOf(", ") + 1 : name.length > 11 && spaces[0];
  return (at ? [name.slice(0, at), name.slice(at + 1)] : [name]).map((part) => shortened(part, 24));
}

class MapPainter {
  constructor(view) {
    this.view = view;
    this.count = view.labels.length;
    this.bounds = view.bounds;
    this.stretch = view.chart ? Infinity : view.stretch;
    this.all = Uint32Array.from(view.labels.keys());
    // From bottom to top: the commonest words lie on top, the strong end of a ramp too, and the user's groups on the rest.
    const height = (point) => (view.ramp ? view.colours[point] : Number(view.colours[point] !== view.rest));
    this.order = Array.from(this.all)
      .reverse()
      .sort((a, b) => height(a) - height(b));
    this.unlabelled = new Set(view.unlabelled);
    this.regions = view.regions.map((region, number) => {
      const box = boundsOf(region.rings.flatMap((ring) => [...ring]));
      return { ...region, number, box };
    });
    this.levels = view.memberships.map((_, level) => this.regions.filter((region) => region.level === level));
    this.ground = new Ground(this);
    this.labels = [];
    this.names = [];
    this.labelSize = LABEL_SIZES[0];
    this.hovered = null;
    this.mark(null, [], view.selected.length ? new Set(view.selected) : null);
  }

  /** Mark a point and its neighbours, and fade all but the `lit` points. With no point, the view's own marks show. */
  mark(picked, neighbours = [], lit = null) {
    this.picked = picked;
    this.chosen = picked === null ? this.view.chosen : [picked];
    this.related = picked === null ? this.view.related : neighbours;
    this.lit = lit;
    this.laidOutAt = 0;
  }

  area(width, height) {
    const { xLabel, yLabel, chart } = this.view;
    const left = (yLabel ? 34 : 0) + (chart ? 38 : 0);
    return [left, 4, width - (left ? 12 : 0), height - (xLabel ? 26 : 0) - (chart ? 18 : 0)];
  }

  /** Return the box that shows everything, with room for the outermost labels. */
  home([left, top, right, bottom]) {
    const [x0, y0, x1, y1] = this.bounds;
    if (this.view.chart) return this.bounds;
    const isSmall = this.count <= CROWDED;
    const across = (x1 - x0) * Math.min(0.12, (isSmall ? 70 : 14) / (right - left));
    const up = (y1 - y0) * Math.min(0.1, (isSmall ? 32 : 8) / (bottom - top));
    return [x0 - across, y0 - up, x1 + across, y1 + up];
  }

  pixel(point, camera) {
    return [camera.x(this.view.points[2 * point]), camera.y(this.view.points[2 * point + 1])];
  }

  pointsIn([x0, y0, x1, y1], among = this.all) {
    const { points } = this.view;
    const found = [];
    for (let at = 0; at < among.length; at++) {
      const x = points[2 * among[at]];
      const y = points[2 * among[at] + 1];
      if (x >= x0 && x <= x1 && y >= y0 && y <= y1) found.push(among[at]);
    }
    return found;
  }

  pointsUnder([left, top, right, bottom], camera, among) {
    return this.pointsIn([camera.plotX(left), camera.plotY(bottom), camera.plotX(right), camera.plotY(top)], among);
  }

  colourOf(point) {
    return this.view.palette[theme.name][this.view.colours[point]];
  }

  /** Dots grow as they thin out. */
  radius(camera) {
    const spacing = camera.zoom * Math.sqrt((camera.width * camera.height) / this.count);
    return clamp((this.depth(camera).hasNames ? 0.45 : 0.58) * spacing ** 0.6, 0.5, 4.5);
  }

  /** The words of the user's groups can be found among thousands. */
  leastRadius(point) {
    return this.view.colours[point] < this.view.groups ? 3 : 0;
  }

  /** Return the side of a typical region of a level, in the map's own units. */
  side(level) {
    const [x0, y0, x1, y1] = this.bounds;
    return Math.sqrt((0.72 * (x1 - x0) * (y1 - y0)) / this.levels[level].length);
  }

  /** Return the scale at which each level takes over, and then that at which words are left alone. */
  scales(camera) {
    const scales = [camera.scaleX / camera.zoom];
    for (let level = 1; level < this.levels.length; level++) {
      scales.push(Math.max(ROOM_FOR_NAMES / this.side(level), 1.4 * scales.at(-1)));
    }
    return [...scales, Math.max(WORDS_ALONE / this.side(this.levels.length - 1), 2 * scales.at(-1))];
  }

  /** Return what shows at a zoom: which level of regions, and whether their names and the words do. */
  depth(camera) {
    if (!this.levels.length) return { level: 0, hasNames: false, hasWords: true };
    const scales = this.scales(camera);
    const alone = scales.pop();
    const level = scales.slice(1).filter((scale) => camera.scaleX >= scale).length;
    const isNamed = this.regions.some((region) => region.isReal && region.name);
    const hasNames = isNamed && this.count > CROWDED && camera.scaleX < alone;
    const isRoomy = level === scales.length - 1 && camera.scaleX >= (alone * ROOM_FOR_WORDS) / WORDS_ALONE;
    const isSparse = this.count <= 2000 || scales.length === 1 || !this.regions[0].rings.length;
    return { level, hasNames, hasWords: !hasNames || isRoomy || isSparse };
  }

  /** Return the point whose label or dot is at a pixel, or else the region whose name is, or else null. */
  pick(x, y, camera, reach) {
    const label = this.labels.find((one) => boxHolds(this.boxOf(one, camera), x, y));
    if (label) return { point: label.point };
    const name = this.names.find((one) => boxHolds(this.boxOf(one, camera), x, y));
    if (name) return { region: name.region };
    const labelled = new Set(this.labels.map((one) => one.point));
    const distance = (point) => {
      const [pointX, pointY] = this.pixel(point, camera);
      return Math.hypot(pointX - x, pointY - y) - (labelled.has(point) ? 3 : 0); // a labelled dot is the likelier aim
    };
    const near = this.pointsUnder(boxAround(x, y, reach), camera);
    return near.length ? { point: near.reduce((a, b) => (distance(b) < distance(a) ? b : a)) } : null;
  }

  /** Return where a label is now. It follows its point from one layout to the next. */
  boxOf({ point, offset, width, height }, camera) {
    const [x, y] = this.pixel(point, camera);
    return boxAround(x + offset[0], y + offset[1], width / 2, height / 2);
  }

  paint(context, camera, isMoving) {
    const radius = this.radius(camera);
    const state = [camera.originX, camera.originY, camera.scaleX, camera.area, isMoving].join();
    const isDue = isMoving ? performance.now() > this.laidOutAt + 200 : !this.laidOutAt || state !== this.state;
    if (isDue) {
      this.layOut(context, camera, radius, isMoving);
      Object.assign(this, { state, laidOutAt: performance.now() });
    }
    context.save();
    context.beginPath();
    context.rect(camera.area[0], camera.area[1], camera.width, camera.height);
    context.clip();
    this.ground.paint(context, camera, isMoving);
    paintFigures(context, this, camera, radius);
    this.paintMarks(context, camera, radius);
    this.paintTexts(context, camera, radius);
    context.restore();
    paintFrame(context, this.view, camera);
  }

  /** Place the labels and the regions' names. If every point is to have a label, the type shrinks until all fit. */
  layOut(context, camera, radius, isMoving) {
    const { view } = this;
    const depth = this.depth(camera);
    const inView = this.pointsUnder(camera.area, camera);
    const isSmall = inView.length <= ALL_LABELLED && !depth.hasNames;
    const isAll = isSmall && view.mostLabels === null;
    this.isCrowded = !isSmall;
    const air = isSmall ? 2 : depth.hasNames ? 16 : 9;
    // Neighbours are labelled at any distance, unless they are sentences or would push regions' names away.
    const related = isAll || !(depth.hasNames || view.sentences) ? this.related : [];
    const marked = [...this.chosen, ...view.notes, ...view.pinned, ...related, ...view.landmarks];
    const first = new Set(this.pointsUnder(camera.area, camera, marked));
    const candidates = [
      ...this.pointsUnder(camera.area, camera, this.related),
      ...this.candidates(inView, camera, isSmall, depth.hasWords),
    ];
    const others = [...new Set(candidates)].filter((point) => !first.has(point));

    for (const size of isMoving ? [this.labelSize] : this.sizesFor(inView, camera, isAll)) {
      const layout = this.emptyLayout(isSmall ? inView : this.chosen, camera, radius);
      const wishes = this.wishes(size, isMoving || camera.scaleX === this.scale);
      const measured = (point) => this.measured(context, camera, point, size, radius, isAll || first.has(point), air);
      const urgent = [...first].map(measured);
      const rest = others.map(measured);
      const labels = layout.placeAll(isAll ? [...urgent, ...byCrowding(rest)] : urgent, wishes);
      this.names = depth.hasNames ? this.placeNames(context, camera, layout, depth.level) : [];
      if (!isAll) labels.push(...layout.placeAll(rest, wishes));
      for (const one of labels) one.hasLeader = distanceTo(one.box, one.x, one.y) > one.gap + 3;
      this.labels = labels;
      this.labelSize = size;
      if (!isAll || labels.length === urgent.length + rest.length) break;
    }
    if (!isMoving) this.scale = camera.scaleX;
  }

  /** Return a layout in which those points and the arrows are in the way. */
  emptyLayout(points, camera, radius) {
    const layout = new Layout(camera.area);
    if (this.count > CROWDED) layout.obstacles.take([camera.area[2] - 135, 0, camera.area[2], 50]); // the zoom buttons
    for (const point of points) layout.obstacles.take(boxAround(...this.pixel(point, camera), radius + 1));
    for (const { start, end } of this.view.arrows) {
      const ends = [start, end].map(([x, y]) => [camera.x(x), camera.y(y)]);
      for (const box of boxesAlong(...ends, 2)) layout.obstacles.take(box);
    }
    return layout;
  }

  /**
   * Return by point the offsets that labels should keep: those that they have, so that they do not jump, and those that
   * they were dragged to in the window. After a zoom, a label on a leader line looks for a nearer place.
   */
  wishes(size, keepsLeaders) {
    const kept = size === this.labelSize ? this.labels.filter((one) => keepsLeaders || !one.hasLeader) : [];
    return new Map([...kept.map((one) => [one.point, one.offset]), ...this.view.moved]);
  }

  /** Return the sizes of type to try. Labels that would cover over a quarter of the plot need long leader lines. */
  sizesFor(inView, camera, isAll) {
    if (!isAll) return LABEL_SIZES;
    const letters = inView.reduce((sum, point) => sum + Math.min(LONGEST_LABEL, this.view.labels[point].length), 0);
    return LABEL_SIZES.filter((size) => size <= 10 || 0.7 * letters * size ** 2 < (camera.width * camera.height) / 4);
  }

  /** Return the points that may get a label. In a crowd, that is the first in each cell of a grid. */
  candidates(inView, camera, isSmall, hasWords) {
    const { labels, mostLabels, colours, groups } = this.view;
    let points = inView.filter((point) => !this.unlabelled.has(point));
    if (mostLabels !== null) {
      points.sort((a, b) => ((a * 0.618) % 1) - ((b * 0.618) % 1)); // evenly from the whole list
      return points.slice(0, Math.round(mostLabels * Math.max(1, camera.zoom) ** 2));
    }
    if (isSmall) return points;
    const members = points.filter((point) => colours[point] < groups).slice(0, ALL_LABELLED);
    if (this.lit) points = points.filter((point) => this.lit.has(point));
    if (!hasWords) points = [];
    const cells = new Set();
    const isFirstInCell = (point) => {
      if (labels[point].length < 3 && /^[ -~]*$/.test(labels[point])) return false; // such as "e" and "co"
      const column = Math.floor((this.view.points[2 * point] * camera.scaleX) / 44);
      const row = Math.floor((this.view.points[2 * point + 1] * camera.scaleY) / 20);
      return !cells.has(1e6 * column + row) && cells.add(1e6 * column + row);
    };
    return [...new Set([...members, ...(points.length > CROWDED ? points.filter(isFirstInCell) : points)])];
  }

  measured(context, camera, point, size, radius, isNeeded, air) {
    const isStrong = this.chosen.includes(point);
    const text = shortened(this.view.labels[point], LONGEST_LABEL);
    const face = font(isStrong ? size + 2 : size, isStrong || (this.picked !== null && this.related.includes(point)));
    const [x, y] = this.pixel(point, camera);
    context.font = face;
    const width = context.measureText(text).width + 2;
    const gap = Math.max(radius, isStrong ? 5 : 2.5) + 2.5;
    return { point, text, face, x, y, width, height: size + (isStrong ? 4 : 2), gap, air, isNeeded, isStrong };
  }

  placeNames(context, camera, layout, level) {
    const side = this.side(level) * camera.scaleX;
    const size = Math.round(clamp(5 + side / 9, 10, level ? 14 : 16));
    const reach = 0.36 * clamp(side, 50, 110);
    const nudges = [[0, 0]];
    for (const share of [0.3, 0.6, 1]) {
      for (const turn of [2, 6, 0, 4, 1, 3, 5, 7]) {
        nudges.push([Math.cos, Math.sin].map((part) => share * reach * part((turn * Math.PI) / 4)));
      }
    }
    const face = font(size, true);
    context.font = face;
    const names = this.levels[level].map((region) => {
      const [x, y] = this.pixel(region.centre, camera);
      if (!boxHolds(camera.area, x, y)) return null;
      const lines = linesOf(region.name);
      const width = Math.max(...lines.map((one) => context.measureText(one).width)) + 2;
      const before = this.names.filter((one) => one.region === region).map((one) => one.offset);
      const name = {
        point: region.centre,
        region,
        lines,
        face,
        size,
        x,
        y,
        width,
        height: lines.length * (size + 1),
        air: 4,
      };
      return layout.place(name, camera.zoom === this.zoom ? [...before, ...nudges] : nudges);
    });
    this.zoom = camera.zoom;
    return names.filter(Boolean);
  }

  paintMarks(context, camera, radius) {
    const size = Math.max(3, radius);
    if (this.isCrowded) {
      // In a haze of dots, show which one each label names.
      for (const { point } of this.labels)
        circle(context, ...this.pixel(point, camera), Math.max(2.2, radius), this.colourOf(point), theme.text, 0.8);
    }
    if (this.picked !== null) {
      context.globalAlpha = 0.4;
      for (const point of this.related)
        line(context, [this.pixel(this.picked, camera), this.pixel(point, camera)], theme.accent, 1);
      context.globalAlpha = 1;
    }
    for (const point of this.view.notes)
      circle(context, ...this.pixel(point, camera), size + 0.5, theme.paper, theme.accent);
    for (const point of this.related.filter((one) => !this.view.notes.includes(one))) {
      circle(context, ...this.pixel(point, camera), size + 0.5, this.colourOf(point), theme.accent);
    }
    for (const point of this.chosen) circle(context, ...this.pixel(point, camera), size + 2, theme.accent, theme.paper);
    if (this.hovered?.point !== undefined)
      circle(context, ...this.pixel(this.hovered.point, camera), size + 4, null, theme.text);
  }

  paintTexts(context, camera, radius) {
    const fade = (point) => (context.globalAlpha = this.lit && !this.lit.has(point) ? 0.35 : 1);
    for (const label of this.labels.filter((one) => one.hasLeader)) {
      const [x, y] = this.pixel(label.point, camera);
      const [endX, endY] = nearestIn(this.boxOf(label, camera), x, y);
      const share = radius / Math.hypot(endX - x, endY - y);
      fade(label.point);
      line(
        context,
        [
          [x + share * (endX - x), y + share * (endY - y)],
          [endX, endY],
        ],
        theme.muted,
        0.75,
      );
    }
    for (const name of this.names) {
      const [x0, y0, x1] = this.boxOf(name, camera);
      const ink = this.view.hasRegionColours ? theme.region_inks[name.region.colour] : theme.text;
      context.font = name.face;
      fade(name.point);
      name.lines.forEach((text, row) => {
        write(
          context,
          text,
          (x0 + x1) / 2,
          y0 + (row + 0.5) * (name.size + 1),
          name.region.isReal ? ink : theme.muted,
          "center",
          2,
        );
      });
    }
    for (const label of this.labels) {
      const [x0, y0, x1, y1] = this.boxOf(label, camera);
      context.font = label.face;
      fade(label.point);
      write(
        context,
        label.text,
        (x0 + x1) / 2,
        (y0 + y1) / 2,
        label.isStrong ? theme.accent : theme.text,
        "center",
        1.5,
      );
    }
    context.globalAlpha = 1;
  }
}

function distanceTo(box, x, y) {
  const [nearX, nearY] = nearestIn(box, x, y);
  return Math.hypot(nearX - x, nearY - y);
}

/** Return labels with those that have most company first, since they have fewest places to go. */
function byCrowding(labels) {
  const company = (one) =>
    labels.filter((other) => Math.abs(other.x - one.x) < 50 && Math.abs(other.y - one.y) < 24).length;
  return labels
    .map((one) => [company(one), one])
    .sort((a, b) => b[0] - a[0])
    .map(([, one]) => one);
}
