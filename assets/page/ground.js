// The slow part of a map: its dots and its regions' areas. It is kept as a picture, which a gesture only moves.

const MARGIN = 0.25; // of the plot's size, painted beyond each edge
const MOST_CIRCLES = 1500; // more dots than this are set pixel by pixel, which is many times quicker

const channels = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** Return rings as one path, with their corners rounded. */
function pathOf(rings) {
  const path = new Path2D();
  for (const ring of rings) {
    const halfway = (at) => (ring.at(at) + ring[(at + 2) % ring.length]) / 2;
    path.moveTo(halfway(-2), halfway(-1));
    for (let at = 0; at < ring.length; at += 2)
      path.quadraticCurveTo(ring[at], ring[at + 1], halfway(at), halfway(at + 1));
    path.closePath();
  }
  return path;
}

class Ground {
  constructor(map) {
    this.map = map;
    this.canvas = document.createElement("canvas");
    this.context = this.canvas.getContext("2d", { alpha: false });
  }

  paint(context, camera, isMoving) {
    if (!this.serves(camera, isMoving)) this.repaint(camera);
    const [x0, y0, x1, y1] = this.box;
    const width = (x1 - x0) * camera.scaleX;
    const height = (y1 - y0) * camera.scaleY;
    // On whole pixels it is only copied, and stays sharp.
    const snapped = (pixel) => Math.round(pixel * this.density) / this.density;
    context.drawImage(this.canvas, snapped(camera.x(x0)), snapped(camera.y(y1)), width, height);
  }

  /** Say whether the picture will do. While the map moves, it may be a little stretched. */
  serves(camera, isMoving) {
    const old = this.camera;
    if (!old || this.theme !== theme || this.lit !== this.map.lit) return false;
    const stretch = camera.scaleX / old.scaleX;
    if (!isMoving) return stretch === 1 && camera.originX === old.originX && camera.originY === old.originY;
    const [left, top, right, bottom] = camera.area;
    const [x0, y0, x1, y1] = this.map.bounds;
    const holdsCorner = (x, y) => boxHolds(this.box, clamp(camera.plotX(x), x0, x1), clamp(camera.plotY(y), y0, y1));
    return stretch > 0.6 && stretch < 1.6 && holdsCorner(left, top) && holdsCorner(right, bottom);
  }

  repaint(camera) {
    const { canvas, context, map } = this;
    const density = Math.min(devicePixelRatio, 2);
    const left = Math.round(camera.area[0] - MARGIN * camera.width);
    const top = Math.round(camera.area[1] - MARGIN * camera.height);
    const width = Math.ceil((1 + 2 * MARGIN) * camera.width * density);
    const height = Math.ceil((1 + 2 * MARGIN) * camera.height * density);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.image = null;
    }
    const box = [
      camera.plotX(left),
      camera.plotY(top + height / density),
      camera.plotX(left + width / density),
      camera.plotY(top),
    ];
    Object.assign(this, { camera, theme, density, box, lit: map.lit });
    const shown = map.pointsIn(box, map.order);
    const toPixels = new DOMMatrix([camera.scaleX, 0, 0, -camera.scaleY, camera.originX - left, camera.originY - top]);
    context.setTransform(density, 0, 0, density, 0, 0);
    if (shown.length > MOST_CIRCLES) this.setPixels(shown, new DOMMatrix().scale(density).multiply(toPixels));
    else this.drawCircles(shown, toPixels);
    if (map.view.shaded) this.drawAreas(toPixels);
    context.globalAlpha = 1;
  }

  opacityOf(point, radius) {
    return this.lit && !this.lit.has(point) ? 0.13 : clamp(0.45 + 0.15 * radius, 0.7, 1);
  }

  drawCircles(shown, { a, d, e, f }) {
    const { context, map } = this;
    const { points, sizes } = map.view;
    const radius = map.radius(this.camera);
    context.fillStyle = theme.paper;
    context.fillRect(0, 0, this.canvas.width, this.canvas.height);
    for (const point of shown) {
      const size = Math.max(map.leastRadius(point), (radius * sizes[point]) / 100);
      context.globalAlpha = this.opacityOf(point, radius);
      circle(context, a * points[2 * point] + e, d * points[2 * point + 1] + f, size, map.colourOf(point));
    }
  }

  setPixels(shown, { a, d, e, f }) {
    const { map, density } = this;
    const { width, height } = this.canvas;
    const { points, sizes, colours } = map.view;
    const palette = map.view.palette[theme.name].map(channels);
    const radius = map.radius(this.camera);
    this.image ??= new ImageData(width, height);
    const bytes = this.image.data;
    bytes.set([...channels(theme.paper), 255]);
    const pixels = new Uint32Array(bytes.buffer);
    pixels.fill(pixels[0]);
    for (const point of shown) {
      const x = a * points[2 * point] + e - 0.5;
      const y = d * points[2 * point + 1] + f - 0.5;
      const reach = density * Math.max(map.leastRadius(point), (radius * sizes[point]) / 100) + 0.5;
      const opacity = this.opacityOf(point, radius);
      const colour = palette[colours[point]];
      for (let row = Math.max(0, Math.ceil(y - reach)); row < Math.min(height, y + reach); row++) {
        for (let column = Math.max(0, Math.ceil(x - reach)); column < Math.min(width, x + reach); column++) {
          const cover = opacity * Math.min(1, reach - Math.sqrt((column - x) ** 2 + (row - y) ** 2));
          if (cover <= 0) continue;
          const at = 4 * (row * width + column);
          bytes[at] += cover * (colour[0] - bytes[at]);
          bytes[at + 1] += cover * (colour[1] - bytes[at + 1]);
          bytes[at + 2] += cover * (colour[2] - bytes[at + 2]);
        }
      }
    }
    this.context.putImageData(this.image, 0, 0);
  }

  /** Wash and outline the regions of the level that shows. A map whose regions have no areas is shaded where it is thick. */
  drawAreas(toPixels) {
    const { context, camera, map } = this;
    const placed = (rings) => {
      const path = new Path2D();
      path.addPath(pathOf(rings), toPixels);
      return path;
    };
    context.fillStyle = theme.text;
    context.globalAlpha = 0.065 * clamp((3 - camera.zoom) / 1.6, 0, 1);
    for (const rings of map.view.shading) context.fill(placed(rings), "evenodd");
    const { level, hasNames } = map.depth(camera);
    const isColoured = map.view.hasRegionColours;
    context.lineWidth = 1;
    for (const region of map.regions.filter((one) => one.level === level || one.level === level - 1)) {
      const [x0, y0, x1, y1] = region.box;
      if (x1 < this.box[0] || x0 > this.box[2] || y1 < this.box[1] || y0 > this.box[3]) continue;
      const path = placed(region.rings);
      const fading = this.lit && !this.lit.has(region.centre) ? 0.3 : 1;
      context.fillStyle = context.strokeStyle = isColoured ? theme.region_colours[region.colour] : theme.muted;
      if (isColoured && region.level === level) {
        context.globalAlpha = fading * (hasNames ? 0.13 : 0.07);
        context.fill(path, "evenodd");
      }
      context.globalAlpha = fading * (region.level === 0 || region.level < level ? 0.7 : 0.4) * (isColoured ? 1 : 0.5);
      context.setLineDash(region.isReal ? [] : [4, 4]);
      context.stroke(path);
    }
    context.setLineDash([]);
  }
}
