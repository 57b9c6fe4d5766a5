// The one canvas view: it paints the frames that Python sends and reports what the learner does.
import { KINDS, arrange, paintHeading } from "./layout.js";
import { switchOffWithoutKernel } from "./liveness.js";
import { Pen, UNACCELERATED, clamp, readTheme } from "./pen.js";
import { surviveSlowStart } from "./slow_start.js";
import { Surface, make } from "./surface.js";
import { paintProblem } from "./words.js";

const NARROWEST = 720; // at which a picture has its full size
const SMALLEST_ZOOM = 0.88; // any smaller, and the labels cannot be read
const MARGIN = 4;

/** Sends one batch of events at a time, so that a slow picture never builds a backlog. */
class Outbox {
  id = Math.random().toString(36);
  waiting = [];
  sent = []; // batches that Python has not answered

  constructor(model) {
    this.model = model;
  }

  add(event) {
    const onlyLatest = event.type === "point" || event.type === "tick";
    if (onlyLatest && this.waiting.at(-1)?.type === event.type) this.waiting.pop();
    this.waiting.push(event);
    if (!this.busy) this.flush();
  }

  get busy() {
    return this.sent.length > 0;
  }

  flush() {
    if (!this.waiting.length) return;
    this.sent.push(this.waiting.splice(0));
    this.model.send({ sender: this.id, events: this.sent.at(-1) });
  }

  answered() {
    this.sent.shift();
    if (!this.busy) this.flush();
  }

  /** After a break in the connection, the answer that is awaited may never come. */
  resume() {
    this.sent = [];
    this.add({ type: "hello" });
  }

  unanswered(type) {
    return [...this.sent.flat(), ...this.waiting].filter((event) => event.type === type);
  }
}

function paintLinks(pen, panels) {
  for (const panel of panels) {
    for (const mark of (panel.marks ?? []).filter(({ to }) => to)) {
      const target = panels.find(({ name }) => name === mark.to);
      if (!target?.marks?.length) continue;
      const ends = [KINDS.tiles.boxOf(panel, mark), KINDS.tiles.boxOf(target, target.marks[0])];
      const sideways = panel.box.x + panel.box.w <= target.box.x || target.box.x + target.box.w <= panel.box.x;
      const [a, b] = ends.sort((one, other) => (sideways ? one.x - other.x : one.y - other.y));
      const colour = pen.theme.accent(mark.colour);
      pen.line([sideways ? [a.x + a.w, a.y] : [a.x, a.y + a.h], [b.x, b.y]], colour, 1.25);
      pen.line([[a.x + a.w, a.y + a.h], sideways ? [b.x, b.y + b.h] : [b.x + b.w, b.y]], colour, 1.25);
    }
  }
}

/** ipywidgets leaves its slider handles and their read-outs without a name. */
function nameSliders(root) {
  for (const slider of root.querySelectorAll(".widget-slider")) {
    const name = slider.querySelector(".widget-label").textContent;
    for (const handle of slider.querySelectorAll(".noUi-handle")) handle.setAttribute("aria-label", name);
  }
}

/** Ties a view to the controls above it. Returns a function that unties it. */
function join(root, model, outbox) {
  const controls = root.firstElementChild;
  const changes = new MutationObserver(() => nameSliders(controls));
  changes.observe(controls, { childList: true, subtree: true });
  nameSliders(controls);
  // Controls send their own messages, so Clear would overtake a stroke that is still waiting.
  for (const type of ["pointerdown", "keydown", "click", "change"]) controls.addEventListener(type, () => outbox.flush(), true);
  const stopWatching = switchOffWithoutKernel(model, root, () => outbox.resume());
  return () => {
    changes.disconnect();
    stopWatching();
  };
}

class View {
  buffers = new Map();
  surfaces = new Map();
  kept = [];

  constructor(model, el) {
    this.model = model;
    this.el = el;
    this.outbox = new Outbox(model);
    el.classList.add("cnnlab-view");
    this.stage = make("div", "cnnlab-stage", el);
    el.style.setProperty("--cnnlab-height", `${model.get("height")}px`);
    this.canvas = make("canvas", "", this.stage, { role: "img", "aria-label": model.get("title") });
    this.caption = make("p", "cnnlab-caption", el, { "aria-live": "polite", "aria-atomic": true });
    this.transcript = make("div", "cnnlab-transcript", el);
    this.frames = 0;
  }

  receive({ frame, keys, answers }, views) {
    const known = new Map(this.buffers);
    keys.forEach((key, n) => known.set(key, new Uint8Array(views[n].buffer, views[n].byteOffset, views[n].byteLength)));
    if (answers === this.outbox.id) this.outbox.answered();
    if (!frame) return;
    if (!frame.needs.every((key) => known.has(key))) return this.outbox.add({ type: "hello" });
    this.buffers = new Map(frame.needs.map((key) => [key, known.get(key)]));
    this.frame = structuredClone(frame);
    this.paint();
  }

  paint() {
    const [cssWidth, cssHeight] = [this.stage.clientWidth, this.stage.clientHeight];
    if (!this.frame || !cssWidth) return;
    const { panels, problem } = this.frame;
    const [width, height] = [cssWidth, cssHeight].map((length) => Math.round(length * devicePixelRatio));
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    const context = this.canvas.getContext("2d", UNACCELERATED);
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    const pen = (this.pen = new Pen(context, readTheme(this.el)));
    // If the panels are too many for the room, the whole picture shrinks, lettering and all.
    const area = (zoom) => ({ x: MARGIN, y: MARGIN, w: cssWidth / zoom - 2 * MARGIN, h: cssHeight / zoom - 2 * MARGIN });
    const natural = clamp(cssWidth / NARROWEST, SMALLEST_ZOOM, 1);
    const wrap = cssWidth < NARROWEST * SMALLEST_ZOOM; // and view.css then gives it more height
    let zoom = natural;
    while (!arrange(pen, this.frame, area(zoom), wrap) && zoom > natural / 2) zoom *= 0.9;
    const [whole, fits] = [{ x: 0, y: 0, w: cssWidth / zoom, h: cssHeight / zoom }, zoom === natural];
    context.scale(width / whole.w, height / whole.h);
    for (const [n, panel] of panels.entries()) {
      KINDS[panel.kind].paint(pen, panel, this.buffers, (this.kept[n] ??= {}));
      if (panel.name) paintHeading(pen, panel);
    }
    paintLinks(pen, panels);
    for (const event of this.outbox.unanswered("stroke")) {
      this.ink(panels.find(({ name }) => name === event.panel), event.points);
    }
    if (problem) paintProblem(pen, this.frame.caption, whole.w, whole.h);
    this.placeSurfaces(whole);
    this.tell();
    Object.assign(this.el.dataset, { frames: ++this.frames, fits, problem });
  }

  ink(panel, points) {
    if (!panel) return;
    const { x, y, w, h } = panel.box;
    const path = points.map(([down, across]) => [x + across * w, y + down * h]);
    const context = this.pen.context;
    context.save();
    context.beginPath();
    context.rect(x, y, w, h);
    context.clip();
    this.pen.line([path[0], ...path], panel.paper ? "#000" : "#fff", panel.pen_width * w);
    context.restore();
  }

  placeSurfaces(whole) {
    const active = new Map(this.frame.panels.filter(({ action }) => action).map((panel) => [panel.name, panel]));
    for (const [name, surface] of this.surfaces) {
      if (!active.has(name) && this.surfaces.delete(name)) surface.element.remove();
    }
    for (const [name, panel] of active) {
      if (!this.surfaces.has(name)) {
        this.surfaces.set(name, new Surface(this.stage, (event) => this.outbox.add(event), (...stroke) => this.ink(...stroke)));
      }
      this.surfaces.get(name).update(panel, whole, !this.outbox.busy);
    }
  }

  /** The picture in words. */
  tell() {
    const { caption, panels, problem, warning } = this.frame;
    if (this.caption.textContent !== caption) this.caption.textContent = caption;
    this.caption.classList.toggle("cnnlab-warning", warning);
    const [told, paragraphs] = [problem ? [] : panels, this.transcript.children];
    while (paragraphs.length > told.length) this.transcript.lastChild.remove();
    told.forEach(({ name, text }, n) => {
      const paragraph = paragraphs[n] ?? make("p", "", this.transcript);
      if (paragraph.dataset.panel !== name) paragraph.dataset.panel = name;
      if (paragraph.textContent !== text) paragraph.textContent = text;
    });
  }
}

export default {
  initialize: surviveSlowStart,
  render({ model, el }) {
    const view = new View(model, el);
    const first = model.get("first");
    view.receive(first.message, first.buffers);
    model.on("msg:custom", (message, buffers) => view.receive(message, buffers));
    view.outbox.add({ type: "hello" });

    let timer;
    const keepTime = () => {
      clearInterval(timer);
      const interval = model.get("tick_ms");
      if (interval) timer = setInterval(() => el.inert || view.outbox.add({ type: "tick" }), interval);
    };
    model.on("change:tick_ms", keepTime);
    keepTime();

    let leave;
    const size = new ResizeObserver(() => {
      view.paint();
      const root = el.closest(".cnnlab-explorer");
      if (root) leave ??= join(root, model, view.outbox);
    });
    // JupyterLab hides the page while it changes theme. Observing afresh paints once it is back.
    const theme = new MutationObserver(() => {
      size.disconnect();
      size.observe(view.stage);
    });
    theme.observe(document.body, { attributeFilter: ["data-jp-theme-name", "data-jp-theme-light"] });
    size.observe(view.stage);
    return () => {
      clearInterval(timer);
      leave?.();
      for (const observer of [theme, size]) observer.disconnect();
    };
  },
};
