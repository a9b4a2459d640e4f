// The canvas and its camera: panning and zooming by mouse, touch and keyboard. A painter draws what is on it.

const REST = 140; // ms without movement, after which a gesture has ended
const FLIGHT = 450; // ms
const CLOSEST = 5000; // the greatest magnification
const FAMILY = getComputedStyle(document.body).fontFamily;

const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
const font = (size, isBold) => `${isBold ? 600 : 400} ${size}px ${FAMILY}`;

/** Takes a plot's coordinates, in which y grows upward, to pixels. Boxes are [x0, y0, x1, y1]. */
class Camera {
  /** At a zoom of 1 it shows `home`, with one axis stretched by up to `stretch` against the other. */
  constructor(home, area, stretch, look) {
    this.area = area;
    this.width = area[2] - area[0];
    this.height = area[3] - area[1];
    this.zoom = look.zoom;
    const across = this.width / (home[2] - home[0]);
    const up = this.height / (home[3] - home[1]);
    this.scaleX = look.zoom * Math.min(across, up * stretch);
    this.scaleY = look.zoom * Math.min(up, across * stretch);
    this.originX = (area[0] + area[2]) / 2 - look.x * this.scaleX;
    this.originY = (area[1] + area[3]) / 2 + look.y * this.scaleY;
  }

  x(value) {
    return this.originX + value * this.scaleX;
  }
  y(value) {
    return this.originY - value * this.scaleY;
  }
  plotX(pixel) {
    return (pixel - this.originX) / this.scaleX;
  }
  plotY(pixel) {
    return (this.originY - pixel) / this.scaleY;
  }
}

class Plot {
  /** `listener` has hovered(x, y), left() and tapped(x, y, isTouch). */
  constructor(canvas, listener) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d", { alpha: false });
    this.listener = listener;
    this.painter = null;
    this.isMoving = false;
    this.pointers = new Map();
    new ResizeObserver(() => this.redraw()).observe(canvas);
    canvas.addEventListener("pointerdown", (event) => this.press(event));
    canvas.addEventListener("pointermove", (event) => this.drag(event));
    canvas.addEventListener("pointerup", (event) => this.release(event));
    canvas.addEventListener("pointercancel", (event) => this.pointers.delete(event.pointerId));
    canvas.addEventListener("pointerleave", () => listener.left());
    canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    canvas.addEventListener("dblclick", (event) => this.flyTo(this.zoomed(2.5, event.offsetX, event.offsetY)));
  }

  /** Show a painter's plot, zoomed to a box if one is given. */
  show(painter, box) {
    cancelAnimationFrame(this.flight);
    this.painter = painter;
    if (painter) {
      this.look = this.homeLook();
      this.look = box ? this.lookAt(box, 1) : this.look;
      this.isMoving = false;
      this.redraw();
    }
  }

  get camera() {
    const area = this.painter.area(this.canvas.clientWidth, this.canvas.clientHeight);
    area[2] = Math.max(area[2], area[0] + 1);
    area[3] = Math.max(area[3], area[1] + 1);
    return new Camera(this.painter.home(area), area, this.painter.stretch, this.look);
  }

  homeLook() {
    const [x0, y0, x1, y1] = this.painter.bounds;
    return { x: (x0 + x1) / 2, y: (y0 + y1) / 2, zoom: 1 };
  }

  /** Return the look in which a box fills that share of the plot. */
  lookAt([x0, y0, x1, y1], share) {
    const { width, height, scaleX, scaleY, zoom } = this.camera;
    const factor = share * Math.min(width / (x1 - x0) / scaleX, height / (y1 - y0) / scaleY);
    return { x: (x0 + x1) / 2, y: (y0 + y1) / 2, zoom: clamp(zoom * factor, 0.5, CLOSEST) };
  }

  /** Return the look that is magnified by a factor about a pixel, or about the middle. */
  zoomed(factor, pixelX, pixelY) {
    const { look, camera } = this;
    const zoom = clamp(look.zoom * factor, 0.5, CLOSEST);
    const x = pixelX === undefined ? look.x : camera.plotX(pixelX);
    const y = pixelY === undefined ? look.y : camera.plotY(pixelY);
    return { x: x + ((look.x - x) * look.zoom) / zoom, y: y + ((look.y - y) * look.zoom) / zoom, zoom };
  }

  panned(across, down) {
    const { look, camera } = this;
    return { x: look.x - across / camera.scaleX, y: look.y + down / camera.scaleY, zoom: look.zoom };
  }

  /** Take a look at once. The middle stays near the points, so that they cannot be lost. */
  moveTo(look) {
    const [x0, y0, x1, y1] = this.painter.bounds;
    const slack = Math.max(x1 - x0, y1 - y0) / 4;
    cancelAnimationFrame(this.flight);
    this.look = { x: clamp(look.x, x0 - slack, x1 + slack), y: clamp(look.y, y0 - slack, y1 + slack), zoom: look.zoom };
    this.isMoving = true;
    clearTimeout(this.resting);
    this.resting = setTimeout(() => {
      this.isMoving = false;
      this.redraw();
    }, REST);
    this.listener.left();
    this.redraw();
  }

  flyTo(end) {
    const start = this.look;
    const began = performance.now();
    const duration = matchMedia("(prefers-reduced-motion)").matches ? 0 : FLIGHT;
    const step = () => {
      const time = duration ? Math.min(1, (performance.now() - began) / duration) : 1;
      const eased = time * time * (3 - 2 * time);
      const zoom = start.zoom * (end.zoom / start.zoom) ** eased;
      // The way is shared out by the width in view, which keeps the goal on a straight line across the screen.
      const narrowing = 1 / start.zoom - 1 / end.zoom;
      const share = Math.abs(narrowing) > 1e-6 ? (1 / start.zoom - 1 / zoom) / narrowing : eased;
      this.moveTo({ x: start.x + share * (end.x - start.x), y: start.y + share * (end.y - start.y), zoom });
      if (time < 1) this.flight = requestAnimationFrame(step);
    };
    step();
  }

  redraw() {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = null;
      if (this.painter && this.canvas.clientWidth && this.canvas.clientHeight) this.paint();
    });
  }

  paint() {
    const { canvas, context } = this;
    const density = Math.min(devicePixelRatio, 3);
    const width = Math.round(canvas.clientWidth * density);
    const height = Math.round(canvas.clientHeight * density);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.save();
    context.fillStyle = theme.paper;
    context.fillRect(0, 0, width, height);
    context.scale(density, density);
    context.textBaseline = "middle";
    context.lineJoin = "round";
    this.painter.paint(context, this.camera, this.isMoving);
    context.restore();
  }

  press(event) {
    if (event.button) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
    this.isTap = this.pointers.size === 1;
  }

  /** One pointer pans. Two also zoom, as they part. */
  drag(event) {
    const { pointerId, offsetX: x, offsetY: y } = event;
    if (!this.pointers.has(pointerId)) {
      if (event.pointerType !== "touch") this.listener.hovered(x, y);
      return;
    }
    const [oldX, oldY] = this.pointers.get(pointerId);
    if (this.isTap && Math.hypot(x - oldX, y - oldY) < 6) return;
    this.isTap = false;
    this.pointers.set(pointerId, [x, y]);
    this.moveTo(this.panned((x - oldX) / this.pointers.size, (y - oldY) / this.pointers.size));
    if (this.pointers.size === 2) {
      const [, [otherX, otherY]] = [...this.pointers].find(([id]) => id !== pointerId);
      const factor = (Math.hypot(x - otherX, y - otherY) + 1) / (Math.hypot(oldX - otherX, oldY - otherY) + 1);
      this.moveTo(this.zoomed(factor, (x + otherX) / 2, (y + otherY) / 2));
    }
  }

  release(event) {
    if (this.pointers.delete(event.pointerId) && this.isTap) {
      this.listener.tapped(event.offsetX, event.offsetY, event.pointerType === "touch");
    }
  }

  /** A pinch on a trackpad comes as small turns of the wheel with Ctrl held. */
  wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    const power = clamp(-pixels / (event.ctrlKey ? 80 : 400), -0.5, 0.5);
    this.moveTo(this.zoomed(Math.exp(power), event.offsetX, event.offsetY));
  }
}

/** Draw one line of text. `align` is "left", "center" or "right", and a halo keeps it legible over anything. */
function write(context, text, x, y, colour, align = "left", halo = 0) {
  context.textAlign = align;
  if (halo) {
    context.strokeStyle = theme.paper;
    context.lineWidth = 2 * halo;
    context.strokeText(text, x, y);
  }
  context.fillStyle = colour;
  context.fillText(text, x, y);
}

/** Draw a line of text that reads upward. */
function writeUpward(context, text, x, y, colour, align) {
  context.save();
  context.translate(x, y);
  context.rotate(-Math.PI / 2);
  write(context, text, 0, 0, colour, align);
  context.restore();
}

function line(context, corners, colour, width, dashes = []) {
  context.beginPath();
  for (const [x, y] of corners) context.lineTo(x, y);
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.stroke();
  context.setLineDash([]);
}

function circle(context, x, y, radius, fill, outline, width = 1.5) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  if (fill) {
    context.fillStyle = fill;
    context.fill();
  }
  if (outline) {
    context.strokeStyle = outline;
    context.lineWidth = width;
    context.stroke();
  }
}

/** Return a text on one line, cut to so many characters. */
function shortened(text, longest) {
  const characters = [...text.slice(0, 2 * longest + 2).replace(/\s+/g, " ")];
  return characters.length > longest ? characters.slice(0, longest - 1).join("") + "…" : characters.join("");
}

/** Return a text that is cut to a width, in the context's font. */
function fitted(context, text, width) {
  let longest = 120;
  while (longest > 1 && context.measureText(shortened(text, longest)).width > width) {
    longest = Math.min(longest, text.length) - 1;
  }
  return shortened(text, longest);
}
