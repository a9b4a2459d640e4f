// What a map may have besides its points: links, arrows, curves, patches round senses, and axes.

const DASHES = { solid: [], dashed: [6, 5], dotted: [2, 4] };

function paintFigures(context, map, camera, radius) {
  const { view } = map;
  const pixel = ([x, y]) => [camera.x(x), camera.y(y)];
  if (view.outlined) paintPatches(context, map, camera);
  const fading = Math.min(1, (150 / view.links.length) ** 0.3); // many lines would hide the words
  for (const [start, end, strength] of view.links) {
    context.globalAlpha = fading * (0.25 + 0.45 * strength);
    line(context, trimmed(map.pixel(start, camera), map.pixel(end, camera), radius), theme.muted, 0.6 + 2 * strength);
  }
  context.globalAlpha = 1;
  context.font = font(11);
  for (const { name, corners, style, colour } of view.curves) {
    const pixels = corners.map(pixel);
    const [x, y] = pixels.at(-1);
    const isLeft = x < camera.area[0] + camera.width / 3;
    line(context, pixels, colour[theme.name], 1.3, DASHES[style]);
    write(context, name, x, y - 9, colour[theme.name], isLeft ? "left" : "right", 2);
  }
  for (const { start, end, style } of view.arrows) {
    paintArrow(context, trimmed(pixel(start), pixel(end), radius + 2), style);
  }
}

/** Return a line that is shorter by so much at each end, or none if it is too short. */
function trimmed([x0, y0], [x1, y1], by) {
  const share = by / Math.hypot(x1 - x0, y1 - y0);
  return share < 0.5 ? [share, 1 - share].map((part) => [x0 + part * (x1 - x0), y0 + part * (y1 - y0)]) : [];
}

function paintArrow(context, ends, style) {
  if (style === "dotted" || !ends.length) {
    line(context, ends, theme.muted, 1.6, DASHES.dotted);
    return;
  }
  const [[x0, y0], [x1, y1]] = ends;
  const length = Math.hypot(x1 - x0, y1 - y0);
  context.save();
  context.translate(x1, y1);
  context.rotate(Math.atan2(y1 - y0, x1 - x0));
  line(
    context,
    [
      [-Math.max(9, length), 0],
      [-9, 0],
    ],
    theme.accent,
    1.6,
    DASHES[style],
  );
  context.fillStyle = theme.accent;
  context.fill(new Path2D("M0 0L-10 4V-4Z"));
  context.restore();
}

/** Draw a pale patch round each colour's points: the farthest of them in every direction, moved a little further. */
function paintPatches(context, map, camera) {
  const { colours, outlined } = map.view;
  const points = [...map.all.subarray(0, outlined)];
  context.globalAlpha = 0.14;
  for (const colour of new Set(colours.subarray(0, outlined))) {
    const pixels = points.filter((point) => colours[point] === colour).map((point) => map.pixel(point, camera));
    context.beginPath();
    for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 30) {
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      const [x, y] = pixels.reduce((a, b) => ((b[0] - a[0]) * across + (b[1] - a[1]) * down > 0 ? b : a));
      context.lineTo(x + 13 * across, y + 13 * down);
    }
    context.fillStyle = map.view.palette[theme.name][colour];
    context.fill();
  }
}

/** Return round numbers in a range, each with its text. A logarithmic chart's coordinates are powers of ten. */
function ticks(low, high, most, isWhole, isLogarithmic) {
  const rough = Math.max((high - low) / Math.max(2, most), isWhole || isLogarithmic ? 1 : 0);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((size) => size * power >= rough);
  const found = [];
  for (let count = Math.ceil(low / step); count * step <= high; count++) {
    const value = count * step;
    found.push([value, String(Number((isLogarithmic ? 10 ** value : value).toPrecision(10)))]);
  }
  return found;
}

function paintFrame(context, { xLabel, yLabel, chart }, camera) {
  const [left, top, right, bottom] = camera.area;
  context.font = font(12);
  if (xLabel || yLabel) {
    line(
      context,
      [
        [left, top],
        [left, bottom],
        [right, bottom],
      ],
      theme.line,
      1,
    );
    write(
      context,
      fitted(context, xLabel, camera.width),
      (left + right) / 2,
      bottom + (chart ? 32 : 14),
      theme.muted,
      "center",
    );
    writeUpward(context, fitted(context, yLabel, camera.height), 22, (top + bottom) / 2, theme.muted, "center");
  }
  if (!chart) return;
  context.font = font(11);
  for (const [value, text] of ticks(
    camera.plotX(left),
    camera.plotX(right),
    camera.width / 80,
    chart.wholeX,
    chart.logarithmic,
  )) {
    write(context, text, camera.x(value), bottom + 12, theme.muted, "center");
  }
  for (const [value, text] of ticks(
    camera.plotY(bottom),
    camera.plotY(top),
    camera.height / 50,
    chart.wholeY,
    chart.logarithmic,
  )) {
    write(context, text, left - 6, camera.y(value), theme.muted, "right");
  }
}
