// Assembles markup drawn in Python, and adds the camera, the highlights and the pointer.

const SVG = "http://www.w3.org/2000/svg";
const DRAG_FROM = 4; // pixels
const WIDEST_SPACE = 620; // pixels across an average space at full zoom
const LABEL_REACH = 1; // how far a label may lie from its anchor, in average spaces
const BUTTON_ZOOM = Math.SQRT2;
const SETTLE = 70; // milliseconds without zooming before labels are laid out again

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

function add(parent, tag, attributes = {}) {
  const inSvg = tag === "svg" || parent.namespaceURI === SVG;
  const node = inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return parent.appendChild(node);
}

const NOTEBOOK = ".jp-WindowedPanel-outer";

/** How far the notebook must scroll to show all of an element; 0 if it does, or never could. */
function outOfSight(element) {
  const pane = document.fullscreenElement ? null : element.closest(NOTEBOOK)?.getBoundingClientRect();
  const { top, bottom, height } = element.getBoundingClientRect();
  if (!pane || height > pane.height) return 0;
  const distance = Math.min(top - pane.top, 0) + Math.max(bottom - pane.bottom, 0);
  return Math.abs(distance) > 8 ? distance : 0;
}

/** The middle of the view in map units, and its scale in pixels per unit. */
class Camera {
  constructor(board) {
    [this.mapWidth, this.mapHeight] = board.size;
    this.wraps = board.wraps;
    this.closest = WIDEST_SPACE / board.pitch;
    this.width = this.height = 0;
    this.framed = this.world = [0, 0, ...board.size];
  }

  /** A framed box stays framed as the panel resizes, until the user moves the view. */
  resize(width, height) {
    Object.assign(this, { width, height });
    if (this.framed) this.frame(this.framed);
    else this.constrain();
  }

  frame(box) {
    const [x, y, width, height] = (this.framed = box ?? this.world);
    if (!this.width) return;
    this.scale = Math.min(this.width / width, this.height / height);
    this.x = x + width / 2;
    this.y = y + height / 2;
    this.constrain();
  }

  pan(dx, dy) {
    this.framed = null;
    this.x -= dx / this.scale;
    this.y -= dy / this.scale;
    this.constrain();
  }

  /** Zoom about a point given in pixels from the middle of the view. */
  zoom(factor, dx = 0, dy = 0) {
    const before = this.scale;
    this.scale = this.allowed(before * factor);
    const growth = this.scale / before - 1;
    this.pan(-dx * growth, -dy * growth);
  }

  allowed(scale) {
    const whole = Math.min(this.width / this.mapWidth, this.height / this.mapHeight);
    // Three copies of a wrapping map fill a view up to two maps wide.
    const farthest = this.wraps ? Math.max(whole, this.width / this.mapWidth / 2) : whole;
    return clamp(scale, farthest, Math.max(farthest, this.closest));
  }

  constrain() {
    this.scale = this.allowed(this.scale);
    const within = (middle, pixels, size) => {
      const half = Math.min(pixels / this.scale, size) / 2;
      return clamp(middle, half, size - half);
    };
    this.y = within(this.y, this.height, this.mapHeight);
    if (this.wraps) this.x -= Math.floor(this.x / this.mapWidth) * this.mapWidth;
    else this.x = within(this.x, this.width, this.mapWidth);
  }

  /** Centre on a point unless it is well inside the view already. */
  reveal([x, y]) {
    if (!this.width) return;
    const dx = this.wraps ? x - this.x - Math.round((x - this.x) / this.mapWidth) * this.mapWidth : x - this.x;
    const [right, down] = [dx * this.scale, (y - this.y) * this.scale];
    if (Math.abs(right) > this.width * 0.42 || Math.abs(down) > this.height * 0.42) this.pan(-right, -down);
  }

  get box() {
    const [width, height] = [this.width / this.scale, this.height / this.scale];
    return [this.x - width / 2, this.y - height / 2, width, height];
  }
}

/** The SVG: every layer once for each side-by-side copy of the map. */
class Picture {
  constructor(root, board) {
    this.board = board;
    // A pattern in a hidden map cannot be used by a visible one, so each has its own.
    this.hatch = `aa-hatch-${Math.random().toString(36).slice(2)}`;
    this.svg = add(root, "svg", { class: "aa-canvas" });
    this.svg.innerHTML = board.definitions;
    this.svg.querySelector("pattern").id = this.hatch;
    this.shifts = board.wraps ? [0, -board.size[0], board.size[0]] : [0];
    this.layers = new Map();
    this.nodes = new Map();
    const order = [...board.order];
    order.splice(order.indexOf("fronts"), 0, "veil", "marks", "hover");
    for (const name of order) {
      const copies = this.shifts.map((dx) =>
        add(this.svg, "g", { transform: `translate(${dx})`, "data-layer": name }),
      );
      for (const copy of copies) copy.innerHTML = board.ground[name] ?? "";
      this.layers.set(name, copies);
    }
    this.shapes = new Map(Object.keys(board.anchors).map((name) => [name, []]));
    for (const shape of this.svg.querySelectorAll("[data-space]")) this.shapes.get(shape.dataset.space).push(shape);
    const outlines = [...this.svg.querySelectorAll("[data-outline]")];
    this.outlines = new Map(outlines.map((path) => [path.dataset.outline, path.getAttribute("d")]));
  }

  localise(markup) {
    return markup.replaceAll('"url(#aa-hatch)"', `"url(#${this.hatch})"`);
  }

  setPart(layer, key, markup) {
    const id = `${layer}/${key}`;
    for (const node of this.nodes.get(id) ?? []) node.remove();
    this.nodes.delete(id);
    if (markup === null) return;
    const [first, ...others] = this.layers.get(layer);
    const node = add(first, "g");
    node.innerHTML = this.localise(markup);
    this.nodes.set(id, [node, ...others.map((copy) => copy.appendChild(node.cloneNode(true)))]);
  }

  setOwner(space, colour) {
    for (const shape of this.shapes.get(space)) shape.setAttribute("class", `land ${colour ?? ""}`);
  }

  show(box) {
    this.svg.setAttribute("viewBox", box.join(" "));
    this.shifts.forEach((dx, i) => {
      const seen = box[0] + box[2] > dx + 0.5 && box[0] < dx + this.board.size[0] - 0.5;
      for (const copies of this.layers.values()) copies[i].style.display = seen ? "" : "none";
    });
    this.box = box;
    this.hideFarLabels();
  }

  /** Labels are most of the elements, and JupyterLab restyles them all whenever the focus moves. */
  hideFarLabels() {
    if (!this.box) return;
    const [left, top, width, height] = this.box;
    const near = (at, from, size) => Math.abs(at - from - size / 2) < size / 2 + this.board.pitch * LABEL_REACH;
    for (const [space, [x, y]] of Object.entries(this.board.anchors)) {
      this.nodes.get(`labels/${space}`)?.forEach((node, i) => {
        node.classList.toggle("aa-far", !(near(x + this.shifts[i], left, width) && near(y, top, height)));
      });
    }
  }

  /** Fill a layer with paths, each given as [class, path data, space]. */
  trace(layer, paths) {
    for (const copy of this.layers.get(layer)) {
      copy.replaceChildren();
      for (const [look, d, space] of paths) add(copy, "path", { class: look, d, "data-marks": space });
    }
  }

  mark({ selected, attack, peaceful }) {
    const area = (space) => this.shapes.get(space)[0].getAttribute("d");
    const lit = new Set([...attack, ...peaceful]);
    const dimmed = (space) => lit.size > 0 && !lit.has(space) && space !== selected;
    const veiled = [...this.shapes.keys()].filter(dimmed);
    this.trace("veil", [
      ["aa-veil", veiled.map(area).join(""), ""],
      ["aa-tint aa-peaceful", peaceful.map(area).join(""), ""],
      ["aa-tint aa-attack", attack.map(area).join(""), ""],
    ]);
    this.svg.classList.toggle("aa-choosing", lit.size > 0);
    const looks = [
      ["peaceful", peaceful],
      ["attack", attack],
      ["selected", selected === null ? [] : [selected]],
    ];
    this.trace(
      "marks",
      looks.flatMap(([look, spaces]) => [
        ...spaces.map((space) => [`aa-glow aa-${look}`, this.outlines.get(space), space]),
        ...spaces.map((space) => [`aa-edge aa-${look}`, this.outlines.get(space), space]),
      ]),
    );
    for (const label of this.svg.querySelectorAll(".label")) {
      label.classList.toggle("aa-dimmed", dimmed(label.dataset.space));
    }
  }
}

class MapView {
  constructor(model, el, parts) {
    Object.assign(this, { model, parts, board: model.get("_board"), level: null, hovered: null, unanswered: 0 });
    this.root = add(el, "div", { class: "aa-map" });
    add(this.root, "style").textContent = this.board.rules;
    this.colours = add(this.root, "style");
    this.camera = new Camera(this.board);
    this.picture = new Picture(this.root, this.board);
    this.legend = add(this.root, "div", { class: "aa-legend", hidden: "" });
    this.card = add(this.root, "div", { class: "aa-card", hidden: "" });
    this.error = add(this.root, "div", { class: "aa-error", role: "alert", title: "Dismiss", hidden: "" });
    this.error.onclick = () => (this.error.hidden = true);
    this.addButtons();
    this.watchPointer();
    this.apply(parts);
  }

  addButtons() {
    const bar = add(this.root, "div", { class: "aa-buttons" });
    const buttons = [
      ["Zoom in", "M3 8H13M8 3V13", () => this.camera.zoom(BUTTON_ZOOM)],
      ["Zoom out", "M3 8H13", () => this.camera.zoom(1 / BUTTON_ZOOM)],
      ["Whole map", "M3 6V3H6M10 3H13V6M13 10V13H10M6 13H3V10", () => this.camera.frame(null)],
      ["Legend", "M3 4H4M7 4H13M3 8H4M7 8H13M3 12H4M7 12H13", () => this.legend.toggleAttribute("hidden")],
    ];
    for (const [title, d, action] of buttons) {
      const button = add(bar, "button", { type: "button", title, "aria-label": title });
      add(add(button, "svg", { viewBox: "0 0 16 16" }), "path", { d });
      button.onclick = () => {
        action();
        this.look();
      };
    }
  }

  watchPointer() {
    const svg = this.picture.svg;
    const spaceAt = (event) => event.target.closest("[data-space]")?.dataset.space ?? null;
    let press = null;
    svg.onpointerdown = (event) => {
      if (event.button !== 0) return;
      // Once the pointer is captured, events no longer say which space is under it.
      press = { x: event.clientX, y: event.clientY, space: spaceAt(event), dragging: false };
      svg.setPointerCapture(event.pointerId);
    };
    svg.onpointermove = (event) => {
      if (!press) return this.hover(spaceAt(event), event);
      const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
      if (!press.dragging && Math.hypot(dx, dy) <= DRAG_FROM) return;
      Object.assign(press, { x: event.clientX, y: event.clientY, dragging: true });
      svg.classList.add("aa-dragging");
      this.camera.pan(dx, dy);
      this.look();
    };
    svg.onpointerup = () => {
      if (press?.space && !press.dragging) {
        this.unanswered += 1;
        this.showBusy();
        this.model.send({ type: "click", space: press.space });
      }
      press = null;
    };
    svg.onpointercancel = () => (press = null);
    svg.onlostpointercapture = () => svg.classList.remove("aa-dragging");
    svg.onpointerleave = () => this.hover(null);
    // Two views of one widget share a layout: the one under the pointer gets its way.
    svg.onpointerenter = () => this.askForLayout();
    const zoom = (event) => {
      if (!(this.model.get("wheel_zooms") || event.ctrlKey || document.fullscreenElement)) return;
      const hidden = event.ctrlKey ? 0 : outOfSight(this.root.closest(".wb") ?? this.root);
      // Until all of it shows, the wheel scrolls: to just that point, or else away.
      if (hidden * event.deltaY < 0) return;
      event.preventDefault();
      if (hidden) return this.root.closest(NOTEBOOK).scrollBy(0, hidden);
      const { left, top, width, height } = svg.getBoundingClientRect();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      const factor = Math.exp(-clamp(pixels, -240, 240) / 450);
      this.camera.zoom(factor, event.clientX - left - width / 2, event.clientY - top - height / 2);
      this.look();
    };
    svg.addEventListener("wheel", zoom, { passive: false });
  }

  hover(space, event) {
    if (space !== this.hovered) {
      this.hovered = space;
      this.picture.trace("hover", space === null ? [] : [["aa-hover", this.picture.outlines.get(space), space]]);
      this.fillCard();
    }
    if (space === null) return;
    const { left, top, width, height } = this.root.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top];
    const { offsetWidth, offsetHeight } = this.card;
    const beside = x + 24 + offsetWidth < width ? x + 18 : x - 18 - offsetWidth;
    this.card.style.left = `${Math.max(beside, 4)}px`;
    this.card.style.top = `${Math.max(Math.min(y + 14, height - offsetHeight - 6), 4)}px`;
  }

  fillCard() {
    this.card.hidden = this.hovered === null;
    if (this.hovered !== null) this.card.innerHTML = this.parts.cards[this.hovered];
  }

  apply(changes) {
    for (const [layer, parts] of Object.entries(changes)) {
      for (const [key, part] of Object.entries(parts)) {
        if (layer === "owners") this.picture.setOwner(key, part);
        else if (this.picture.layers.has(layer)) this.picture.setPart(layer, key, part);
      }
    }
    if (changes.extras) {
      this.colours.textContent = this.parts.extras.colours;
      this.legend.innerHTML = this.picture.localise(this.parts.extras.legend);
    }
    if (changes.labels) {
      this.picture.hideFarLabels();
      this.picture.mark(this.model.get("_marks"));
    }
    this.fillCard();
  }

  look() {
    if (!this.camera.width) return;
    this.hover(null);
    this.picture.show(this.camera.box);
    this.showBusy();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.askForLayout(), SETTLE);
  }

  get wantedLevel() {
    // Rounding mostly down keeps text from shrinking much below its drawn size.
    return Math.floor(Math.log2(this.camera.scale) * this.board.levelsPerDoubling + 0.25);
  }

  askForLayout() {
    // A new map can appear under the pointer before it has a size.
    if (!this.camera.width) return;
    if (this.wantedLevel !== this.level) this.model.send({ type: "zoom", level: this.wantedLevel });
  }

  showBusy() {
    this.root.setAttribute("aria-busy", this.unanswered > 0 || this.wantedLevel !== this.level);
  }

  followTheme() {
    const dark = document.body.dataset.jpThemeLight === "false";
    this.root.classList.toggle("aa-dark", dark);
    this.root.classList.toggle("aa-light", !dark);
  }
}

/** Changes that turn `parts` into `whole`. */
function replacement(parts, whole) {
  const gone = (layer) => Object.fromEntries(Object.keys(parts[layer]).map((key) => [key, null]));
  return Object.fromEntries(Object.keys(whole).map((layer) => [layer, { ...gone(layer), ...whole[layer] }]));
}

export default () => {
  const views = new Set();
  let parts;
  let revision = 0;
  let awaitingWhole = false;

  function receive(model, message) {
    if (message.type === "error") {
      for (const view of views) Object.assign(view.error, { textContent: message.text, hidden: false });
      return;
    }
    if (message.type === "answered") {
      for (const view of views) {
        view.unanswered = Math.max(view.unanswered - 1, 0);
        view.showBusy();
      }
      return;
    }
    if (message.type === "reveal") {
      for (const view of views) {
        view.camera.reveal(view.board.anchors[message.space]);
        view.look();
      }
      return;
    }
    if (!message.whole && message.revision !== revision + 1) {
      // Updates were sent before this page was listening.
      if (!awaitingWhole) model.send({ type: "resend" });
      awaitingWhole = true;
      return;
    }
    awaitingWhole = false;
    revision = message.revision;
    const changes = message.whole ? replacement(parts, message.parts) : message.parts;
    for (const [layer, changed] of Object.entries(changes)) {
      for (const [key, part] of Object.entries(changed)) {
        if (part === null) delete parts[layer][key];
        else parts[layer][key] = part;
      }
    }
    for (const view of views) {
      view.apply(changes);
      view.level = message.level;
      view.showBusy();
    }
  }

  function initialize({ model }) {
    parts = structuredClone(model.get("_board").parts);
    model.on("msg:custom", (message) => receive(model, message));
  }

  function render({ model, el }) {
    const view = new MapView(model, el, parts);
    const follow = (trait, action) => {
      model.on(`change:${trait}`, () => action(model.get(trait)));
      action(model.get(trait));
    };
    follow("height", (height) => (view.root.style.height = `${height}px`));
    follow("_marks", (marks) => view.picture.mark(marks));
    follow("_focus", ({ box }) => {
      view.camera.frame(box);
      view.look();
    });
    const sizes = new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width || !contentRect.height) return;
      view.camera.resize(contentRect.width, contentRect.height);
      view.look();
    });
    sizes.observe(view.root);
    const themes = new MutationObserver(() => view.followTheme());
    themes.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
    view.followTheme();
    views.add(view);
    view.root.mapView = view; // for scripts that drive the map
    return () => {
      views.delete(view);
      sizes.disconnect();
      themes.disconnect();
      clearTimeout(view.timer);
    };
  }

  return { initialize, render };
};
