// Reads the page's data, and joins the plot to the search box, the views, the legend and the side panel.
// Users' text only ever becomes text nodes. explorer/drawing/page/contents.py writes the data.

const LISTED = 100; // rows of a list at a time
const ARRAYS = { u1: Uint8Array, u2: Uint16Array, u4: Uint32Array, i2: Int16Array, f4: Float32Array };

/** Turn what is stored back into values: {shared} is kept once for all views, and {type, base64} is an array of numbers. */
function unpacked(value, shared) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((one) => unpacked(one, shared));
  if ("shared" in value) return shared[value.shared];
  if ("base64" in value) {
    const text = atob(value.base64);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return new ARRAYS[value.type](bytes.buffer);
  }
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, unpacked(one, shared)]));
}

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const views = unpacked(data.views, unpacked(data.shared));
const say = data.wording;
const plot = new Plot(byId("plot"), { hovered, left, tapped });
let theme;
let view;
let showPanel; // fills the side panel again, as it is

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

const muted = (text) => text && element("p", { className: "muted" }, text);
const numbered = (count) => count.toLocaleString(document.documentElement.lang);

function swatch(colour) {
  const made = element("span", { className: "swatch" });
  made.style.background = colour;
  return made;
}

// Items

const wholeText = (of, point) => of.sentences?.[point].join("") ?? of.texts?.[point] ?? of.labels[point];

/** The coarse words of a bundled space show only to someone who asks for them. */
const isListed = (point) => !plot.painter?.unlabelled?.has(point);

/** Return an item's text as nodes, with the word marked in a sentence. `reach` cuts a long one. */
function textOf(point, reach = Infinity, of = view) {
  if (!of.sentences) return [reach === Infinity ? wholeText(of, point) : shortened(wholeText(of, point), 3 * reach)];
  const [before, word, after] = of.sentences[point];
  const start =
    before.length > reach
      ? "…" +
        [...before]
          .slice(-reach)
          .join("")
          .replace(/^\S{0,12} /, "")
      : before;
  return [start, element("mark", {}, word), reach === Infinity ? after : shortened(after, 2 * reach)];
}

/** Return a point's nearest: each with its cosine, and with its own point or, if it is not in the view, its text. */
function neighboursOf(point) {
  if (view.kind === "grid" && !view.nearest) {
    const all = view.labels.map((_, other) => ({ point: other, cosine: plot.painter.value(point, other) }));
    return all.filter((one) => one.point !== point).sort((a, b) => b.cosine - a.cosine);
  }
  if (!view.nearest) return [];
  const { places, cosines, others, count } = view.nearest;
  const found = [...places.subarray(point * count, (point + 1) * count)].map((place, rank) => {
    const cosine = cosines[point * count + rank] / 1000;
    return place < view.labels.length ? { point: place, cosine } : { text: others[place - view.labels.length], cosine };
  });
  return found.filter((one) => one.point !== point); // its own place fills a list that is short
}

/** Return the distinct regions that hold a point, from the coarsest. */
function regionsOf(point) {
  const all = (view.memberships ?? []).map((numbers) => plot.painter.regions[numbers[point]]);
  return all.filter((region, level) => region.name && region.size < (all[level - 1]?.size ?? view.labels.length));
}

// The side panel

function row(name, { colour, figure, share, onclick, point }) {
  const isLong = name.length > 1 || name[0].length > 40;
  const text = element("span", { className: `name clipped${isLong ? " long" : ""}`, dir: "auto" }, ...name);
  const bar = share !== undefined && element("span", { className: "bar" });
  if (bar) bar.style.setProperty("--share", `${100 * clamp(share, 0, 1)}%`);
  const last = figure && element("span", { className: "figure clipped" }, figure);
  const made = element(
    onclick ? "button" : "div",
    { className: onclick ? "row" : "row muted", onclick },
    colour && swatch(colour),
    text,
    bar,
    last,
  );
  if (point !== undefined) {
    made.onpointerenter = made.onfocus = () => ring({ point });
    made.onpointerleave = made.onblur = () => ring(null);
  }
  return made;
}

function pointRow(point, more = {}) {
  const colour = view.kind === "map" && plot.painter.colourOf(point);
  return row(textOf(point, 45), { colour, point, onclick: () => choosePoint(point, true), ...more });
}

function regionRow(region) {
  const colour = view.hasRegionColours && theme.region_colours[region.colour];
  return row([region.name], { colour, figure: numbered(region.size), onclick: () => chooseRegion(region) });
}

/** Return the rows of the first items, and a button that gives way to the next. */
function listed(items, rowOf, count = LISTED) {
  const rows = Array.from(items.slice(0, count), (item) => rowOf(item));
  if (items.length <= count) return rows;
  const more = row([say.more], {
    figure: numbered(items.length - count),
    onclick: () => more.replaceWith(...listed(items.slice(count), rowOf)),
  });
  more.classList.add("link");
  return [...rows, more];
}

function fillPanel(isOpen, parts) {
  const panel = byId("panel");
  const hadFocus = panel.contains(document.activeElement);
  showPanel = () => panel.replaceChildren(...parts().filter(Boolean));
  showPanel();
  panel.scrollTop = 0;
  if (hadFocus) Object.assign(panel.firstChild, { tabIndex: -1 }).focus();
  document.body.classList.toggle("open", isOpen);
  for (const button of byId("legend").querySelectorAll("button")) button.setAttribute("aria-pressed", false);
  plot.redraw();
}

function showOverview(isOpen) {
  const regions = view.labels.length > CROWDED ? (plot.painter?.levels?.[0] ?? []).filter((one) => one.name) : [];
  const grouped = (one) => [element("h3", {}, one.name), ...listed(one.members, pointRow, 20)];
  const items = [...view.labels.keys()].filter((point) => isListed(point) && !view.notes?.includes(point));
  fillPanel(isOpen, () => {
    const about = [
      element("h2", { dir: "auto" }, view.contents),
      muted(plot.painter && say.hint),
      muted((view.nearest || view.values) && say.clickHint),
    ];
    if (regions.length > 1) return [...about, element("h3", {}, say.regions), ...listed(regions, regionRow)];
    return [
      ...about,
      ...(view.legend.length > 1 && !view.hasRegionColours ? view.legend.flatMap(grouped) : listed(items, pointRow)),
    ];
  });
}

function clear() {
  plot.painter?.mark(null);
  showOverview(false);
}

function breadcrumbs(regions) {
  const links = regions.map((one) =>
    element("button", { className: "link", onclick: () => chooseRegion(one) }, one.name),
  );
  return links.length > 0 && element("p", {}, ...links.flatMap((link) => [" › ", link]).slice(1));
}

/** Show a point's text and its neighbours. If it `isSought`, and not clicked on the map, the map goes to it. */
function choosePoint(point, isSought) {
  const { painter } = plot;
  const neighbours = neighboursOf(point);
  const isLong = view.sentences || wholeText(view, point).length > 60;
  const category = !view.hasRegionColours && view.legend.find((one) => one.members.includes(point));
  const neighbourRow = ({ point: other, text, cosine }) => {
    const more = { figure: asScore(cosine), share: cosine };
    const colour = view.kind === "map" ? theme.line : undefined;
    return other === undefined ? row([text], { colour, ...more }) : pointRow(other, more);
  };
  painter.mark(
    point,
    neighbours.map((one) => one.point).filter((one) => one !== undefined),
  );
  fillPanel(true, () => [
    element(isLong ? "p" : "h2", { className: "whole", dir: "auto" }, ...textOf(point)),
    muted(category?.name),
    breadcrumbs(regionsOf(point)),
    neighbours.length > 0 && element("h3", {}, say.nearest),
    neighbours.length > 0 && muted(view.nearest?.about ?? say.inView),
    ...listed(neighbours, neighbourRow),
  ]);
  if (view.kind === "map") goTo(point, isSought);
}

/** Bring a point into view. On a crowded map, one that was sought is shown close up, among the hundred round it. */
function goTo(point, isSought) {
  const { painter, camera } = plot;
  const [x, y] = view.points.subarray(2 * point);
  if (isSought && painter.count > CROWDED) {
    const distance = (other) =>
      Math.max(Math.abs(view.points[2 * other] - x), Math.abs(view.points[2 * other + 1] - y));
    const company = Math.round(clamp((camera.width * camera.height) / 9000, 20, 100));
    plot.flyTo(plot.lookAt(boxAround(x, y, Float32Array.from(painter.all, distance).sort()[company]), 1));
  } else if (!boxHolds(camera.area, ...painter.pixel(point, camera))) {
    plot.flyTo({ x, y, zoom: camera.zoom });
  }
}

/** Light up some points, and list them. `parts` returns what goes above the list. */
function choosePoints(title, points, parts = () => []) {
  plot.painter.mark(null, [], new Set(points));
  fillPanel(true, () => [
    element("h2", { dir: "auto" }, title),
    ...parts(),
    element("h3", {}, `${say.all} (${numbered(points.length)})`),
    ...listed(points.filter(isListed), pointRow),
  ]);
}

/** Light up a region, and zoom to where its parts are named, or its words if it has no parts. */
function chooseRegion(region) {
  const { painter } = plot;
  const members = painter.all.filter((point) => view.memberships[region.level][point] === region.number);
  const isPart = (one) => one.size < region.size && view.memberships[region.level][one.centre] === region.number;
  const parts =
    painter.levels
      .slice(region.level + 1)
      .map((level) => level.filter(isPart))
      .find((found) => found.length) ?? [];
  const above = regionsOf(region.centre).filter((one) => one.size > region.size);
  choosePoints(region.name, members, () => [
    breadcrumbs(above),
    parts.length > 0 && element("h3", {}, say.regions),
    ...parts.map(regionRow),
  ]);
  if (painter.count <= CROWDED) return;
  const sorted = [0, 1].map((axis) => Float32Array.from(members, (point) => view.points[2 * point + axis]).sort());
  const box = [0.01, 0.99].flatMap((share) => sorted.map((values) => values[Math.round(share * (members.length - 1))]));
  const look = plot.lookAt(box, 0.85);
  const zooms = painter.scales(plot.camera).map((scale, _, scales) => scale / scales[0]);
  const [least, most] = parts.length ? zooms.slice(parts[0].level) : [zooms.at(-1), 10 * zooms.at(-1)];
  plot.flyTo({ ...look, zoom: clamp(look.zoom, 1.01 * least, 0.99 * most) });
}

// The pointer

function ring(hit) {
  if (!plot.painter || (!hit && !plot.painter.hovered)) return;
  plot.painter.hovered = hit;
  plot.redraw();
}

function hovered(x, y) {
  const hit = plot.painter.pick(x, y, plot.camera, 8);
  const tip = byId("tip");
  ring(hit);
  plot.canvas.classList.toggle("over", hit !== null);
  tip.hidden = hit?.point === undefined;
  if (tip.hidden) return;
  tip.replaceChildren(...textOf(hit.point, 160));
  if (hit.column !== undefined)
    tip.append("\n", ...textOf(hit.column, 160), `\n${asScore(plot.painter.value(hit.point, hit.column))}`);
  const above = y - tip.offsetHeight - 14;
  tip.style.left = `${clamp(x - tip.offsetWidth / 2, 4, plot.canvas.clientWidth - tip.offsetWidth - 4)}px`;
  tip.style.top = `${above > 0 ? above : y + 20}px`;
}

function left() {
  byId("tip").hidden = true;
  ring(null);
}

function tapped(x, y, isTouch) {
  const hit = plot.painter.pick(x, y, plot.camera, isTouch ? 18 : 8);
  left();
  if (!hit) clear();
  else if (hit.region) chooseRegion(hit.region);
  else choosePoint(hit.point, false);
}

// Searching

const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("_", " ")
    .toLowerCase();

/** Return a view's points that hold a text: the very word first, then in any case, then those that begin so. */
function matching(of, text) {
  const wanted = folded(text);
  const ranks = [[], [], [], []];
  of.folded ??= of.labels.map((_, point) => folded(wholeText(of, point)));
  of.folded.forEach((one, point) => {
    if (!one.includes(wanted)) return;
    const tests = [of.labels[point] === text, one === wanted, one.startsWith(wanted), true];
    if (tests[1] || !of.unlabelled?.includes(point)) ranks[tests.indexOf(true)].push(point);
  });
  return ranks.flat();
}

function resultsFor(text) {
  const points = matching(view, text);
  const regions = (plot.painter?.regions ?? []).filter(
    (one) => folded(one.name).includes(folded(text)) && regionsOf(one.centre).includes(one),
  );
  const rows = [...points.slice(0, 7).map((point) => pointRow(point)), ...regions.slice(0, 3).map(regionRow)];
  if (points.length > 1 && view.kind === "map") {
    rows.push(row([say.everyMatch], { figure: numbered(points.length), onclick: () => choosePoints(text, points) }));
  }
  if (rows.length) return rows;
  return views.flatMap((other, at) => {
    const go = (point) => () => {
      showView(at);
      choosePoint(point, true);
    };
    return matching(other, text)
      .slice(0, 1)
      .map((point) => row(textOf(point, 45, other), { figure: other.name, onclick: go(point) }));
  });
}

function showResults(isWanted) {
  const text = isWanted ? byId("search").value.trim() : "";
  const rows = text ? resultsFor(text) : [];
  rows.forEach((one, at) => Object.assign(one, { id: `result-${at}`, role: "option", tabIndex: -1 }));
  byId("results").replaceChildren(...(rows.length ? rows : [muted(say.nothing)]));
  byId("results").hidden = !text;
  byId("search").setAttribute("aria-expanded", Boolean(text));
  selectResult(0);
}

function selectResult(step) {
  const rows = [...byId("results").querySelectorAll("button")];
  const now = Math.max(
    0,
    rows.findIndex((one) => one.ariaSelected === "true"),
  );
  const next = rows.at((now + step) % rows.length);
  for (const one of rows) one.ariaSelected = one === next;
  byId("search").setAttribute("aria-activedescendant", next?.id ?? "");
  return next;
}

function searchKey(event) {
  if (event.isComposing) return;
  if (event.key === "Enter" && byId("results").hidden) showResults(true);
  if (event.key === "Enter") selectResult(0)?.click();
  else if (event.key === "Escape") plot.canvas.focus();
  else if (event.key === "ArrowDown" || event.key === "ArrowUp") selectResult(event.key === "ArrowUp" ? -1 : 1);
  else return;
  event.preventDefault();
}

// Views and themes

function showLegend() {
  const { legend, legendTitle, ramp } = view;
  const entry = ({ name, colour, members }) => {
    const button = element(
      "button",
      {},
      swatch(colour[theme.name]),
      element("span", { className: "clipped", dir: "auto" }, name),
    );
    button.onclick = () => {
      if (button.ariaPressed === "true") return clear();
      choosePoints(name, members);
      button.ariaPressed = true;
    };
    return button;
  };
  const parts = [legendTitle && element("span", { className: "muted" }, legendTitle)];
  if (ramp) {
    const bar = element("span", { className: "ramp" });
    bar.style.background = `linear-gradient(90deg, ${view.palette[theme.name]})`;
    parts.push(ramp.low, bar, ramp.high);
  }
  byId("legend").replaceChildren(...parts.filter(Boolean), ...legend.map(entry));
  byId("legend").hidden = !data.hasLegend;
  if (view.kind === "picture") byId("picture").src = view.picture[theme.name];
}

function showView(number) {
  view = views[number];
  byId("title").textContent = view.title === document.title ? "" : view.title;
  byId("top").classList.toggle("floating", !byId("title").textContent && view.labels.length > CROWDED);
  byId("caption").textContent = view.caption;
  plot.canvas.ariaLabel = byId("picture").alt = `${view.title}. ${view.caption}`;
  plot.canvas.hidden = byId("tools").hidden = view.kind === "picture";
  byId("picture").hidden = view.kind !== "picture";
  byId("previous").disabled = number === 0;
  byId("next").disabled = number === views.length - 1;
  [...byId("views").children].forEach((tab, at) => (tab.ariaSelected = at === number));
  const tabs = byId("views");
  tabs.scrollLeft = tabs.children[number].offsetLeft - tabs.offsetLeft - 40;
  const Painter = { map: MapPainter, grid: GridPainter }[view.kind];
  document.body.classList.remove("open");
  byId("tip").hidden = true;
  showLegend();
  plot.show(Painter ? new Painter(view) : null, view.zoom);
  showOverview(false);
}

function stepView(step) {
  const number = views.indexOf(view) + step;
  if (views[number]) showView(number);
}

function useTheme(name) {
  theme = data.themes[name];
  const { style } = document.documentElement;
  for (const part of ["paper", "panel", "line", "text", "muted", "accent", "tint"])
    style.setProperty(`--${part}`, theme[part]);
  style.colorScheme = name;
  if (!view) return;
  showLegend();
  showPanel();
  plot.redraw();
}

const zoomBy = (factor) => plot.flyTo(plot.zoomed(factor));
const panBy = (across, down) => plot.moveTo(plot.panned(across, down));
const PAGE_KEYS = {
  "/": () => byId("search").focus(),
  Escape: clear,
  PageUp: () => stepView(-1),
  PageDown: () => stepView(1),
};
const PLOT_KEYS = {
  "+": () => zoomBy(1.6),
  "=": () => zoomBy(1.6),
  "-": () => zoomBy(1 / 1.6),
  0: () => plot.flyTo(plot.homeLook()),
  ArrowLeft: () => panBy(60, 0),
  ArrowRight: () => panBy(-60, 0),
  ArrowUp: () => panBy(0, 60),
  ArrowDown: () => panBy(0, -60),
};

function pressKey(event) {
  if (event.target === byId("search") || event.ctrlKey || event.metaKey || event.altKey) return;
  const isForPlot = plot.painter && !byId("panel").contains(event.target);
  const act = PAGE_KEYS[event.key] ?? (isForPlot && PLOT_KEYS[event.key]);
  if (!act) return;
  event.preventDefault();
  act();
}

function start() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const clicks = {
    in: PLOT_KEYS["+"],
    out: PLOT_KEYS["-"],
    fit: PLOT_KEYS[0],
    previous: PAGE_KEYS.PageUp,
    next: PAGE_KEYS.PageDown,
    close: clear,
    list: () => showOverview(true),
    theme: () => useTheme(theme.name === "dark" ? "light" : "dark"),
    results: () => plot.canvas.focus(), // which closes them, and a phone's keyboard
  };
  for (const [id, act] of Object.entries(clicks)) byId(id).addEventListener("click", () => act());
  for (const one of document.querySelectorAll("[data-tip]")) one.ariaLabel = say[one.dataset.tip];
  for (const one of document.querySelectorAll("button[data-tip]")) one.title = one.ariaLabel;
  const tab = (one, at) =>
    element("button", { className: "clipped", role: "tab", onclick: () => showView(at) }, one.name);
  byId("views").append(...views.map(tab));
  byId("steps").hidden = views.length < 2;
  byId("search").placeholder = say.search;
  byId("search").addEventListener("input", () => showResults(true));
  byId("search").addEventListener("focus", (event) => event.target.select());
  byId("search").addEventListener("blur", () => showResults(false));
  byId("search").addEventListener("keydown", searchKey);
  byId("results").addEventListener("mousedown", (event) => event.preventDefault()); // the box keeps the keyboard
  document.addEventListener("keydown", pressKey);
  dark.addEventListener("change", () => useTheme(dark.matches ? "dark" : "light"));
  useTheme(data.startsDark || dark.matches ? "dark" : "light");
  showView(0);
}

start();
