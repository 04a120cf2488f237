// The map in its box: scrolling, zoom and the cursor. It outlives redraws, and draws only the ground that is in sight.

import { announce, fold, h, show, svg } from "../../dom.js";
import { ACROSS, at, centreOf, DOWN, hexAt, hexUnder, isOn, outline, placeOf, sizeOf } from "./hexes.js";
import { Terrain } from "./terrain.js";
import { describeUnit, light, marksOf, token, tokens } from "./tokens.js";

const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const WAYS = { walked: "Walk", ran: "Run", jumped: "Jump" };
const [LEAST_SCALE, MOST_SCALE, ZOOM] = [0.35, 2, 1.3];
// A board opens whole if its hexes can then be read and touched. If not, it opens as wide as its box, within these.
const [READABLE, ROOMY] = [0.7, 0.85];
const SCROLLBAR = 14;
const MARGIN = 6;

function middleOf(units) {
  const places = units.filter(({ position }) => position).map(({ position }) => placeOf(position.hex));
  return hexAt(...[0, 1].map((axis) => Math.round(places.reduce((sum, place) => sum + place[axis], 0) / places.length) || 1));
}

export class BattleMap {
  #board;
  #terrain;
  #units = [];
  #marks = {};
  #cursor = "0101";
  #chosen;
  #zoomed = null;
  #scale = 1;
  #drawn = "";
  #scrolled = [0, 0];
  #toCentre;
  #toFollow;
  #layers = { ground: svg("g"), marks: svg("g"), units: svg("g"), cursor: svg("polygon", { class: "cursor", points: outline(0.97) }) };
  #picture = svg("svg", { class: "hexes", "aria-hidden": "true" }, Object.values(this.#layers));
  #readout = h("p", { id: "map-readout" });
  #legend = h("ul", { class: "map-legend" });
  #box = h("div", { id: "map", tabindex: 0, role: "application", "aria-label": "The map", "aria-describedby": "map-readout map-keys" }, this.#picture);

  /** `choose(hex)` is a click or Enter, `turn(hexsides)` is Q or E, and `go()` is G. */
  constructor({ choose, turn, go }) {
    const zoomer = (id, sign, label, by) => h("button", { id, type: "button", class: "small", "aria-label": label, onclick: () => this.#zoom(by) }, sign);
    const keys = "Arrow keys move the cursor, and Enter chooses its hex. N goes to the next unit, Q and E turn, + and − zoom, and G presses the main button.";
    this.element = h(
      "div",
      { class: "map card" },
      this.#box,
      h("div", { class: "map-bar" }, this.#readout, zoomer("zoom-out", "−", "Zoom out", 1 / ZOOM), zoomer("zoom-in", "+", "Zoom in", ZOOM)),
      fold("map-key", { class: "more" }, "Legend and keys", this.#legend, h("p", { id: "map-keys", class: "hint" }, keys)),
    );
    const keyed = {
      Enter: () => choose(this.#cursor),
      " ": () => choose(this.#cursor),
      q: () => turn(-1),
      e: () => turn(1),
      g: go,
      n: () => this.#toNextUnit(),
      "+": () => this.#zoom(ZOOM),
      "-": () => this.#zoom(1 / ZOOM),
    };
    this.#box.addEventListener("keydown", (event) => {
      const act = event.key in ARROWS ? () => this.#step(ARROWS[event.key]) : (keyed[event.key] ?? keyed[event.key.toLowerCase()]);
      if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat || event.key in ARROWS) act();
    });
    this.#picture.addEventListener("click", (event) => {
      const hex = this.#pointedAt(event);
      if (!isOn(this.#board, hex)) return;
      this.#put(hex);
      if (event.detail < 2) choose(hex);
    });
    this.#picture.addEventListener("mousemove", (event) => this.#read(this.#pointedAt(event)));
    this.#picture.addEventListener("mouseleave", () => this.#read(this.#cursor));
    this.#box.addEventListener("scroll", () => this.#look());
    new ResizeObserver(() => this.#fit()).observe(this.#box);
  }

  show(board, units, chosen) {
    if (board !== this.#board) {
      [this.#board, this.#terrain, this.#zoomed, this.#drawn, this.#chosen] = [board, new Terrain(board), null, "", null];
      this.#picture.setAttribute("viewBox", `0 0 ${sizeOf(board).join(" ")}`);
      this.#drawLegend();
      [this.#cursor, this.#toCentre] = ["0101", middleOf(units)];
    }
    this.#units = units.filter(({ position }) => position);
    show(this.#layers.units, tokens(this.#units, chosen));
    const own = this.#units.find(({ id }) => id === chosen);
    if (own && chosen !== this.#chosen) this.#cursor = this.#toFollow = own.position.hex;
    this.#chosen = chosen;
    this.#put(this.#cursor);
    // A redraw takes the box out of the page for a moment, and with that its scrolling.
    queueMicrotask(() => this.#fit());
  }

  mark(marks = {}) {
    this.#marks = marks;
    show(this.#layers.marks, marksOf(marks));
    this.#read(this.#cursor);
  }

  #describe(hex) {
    const way = this.#marks.reach?.get(hex);
    const crossed = this.#marks.sight?.answer.hexes.find((each) => each.hex === hex && each.counts && each.effects.length);
    const here = this.#units.filter(({ position }) => position.hex === hex).map(describeUnit);
    const facts = [`${hex}: ${this.#terrain.describe(hex)}`, ...here, way && `${WAYS[way.movement]} here for ${way.mp} MP`, crossed && "It hinders the line of sight"];
    return `${facts.filter(Boolean).join(". ")}.`;
  }

  #read(hex) {
    if (isOn(this.#board, hex)) this.#readout.textContent = this.#describe(hex);
  }

  #put(hex) {
    this.#cursor = hex;
    this.#layers.cursor.setAttribute("transform", at(hex));
    this.#read(hex);
  }

  #goTo(hex) {
    this.#put(hex);
    this.#bringIntoSight(hex);
    announce(this.#describe(hex));
  }

  #step(by) {
    const hex = hexAt(...placeOf(this.#cursor).map((each, axis) => each + by[axis]));
    if (isOn(this.#board, hex)) this.#goTo(hex);
  }

  #toNextUnit() {
    const hexes = [...new Set(this.#units.filter(({ destroyed }) => !destroyed).map(({ position }) => position.hex))];
    if (hexes.length) this.#goTo(hexes[(hexes.indexOf(this.#cursor) + 1) % hexes.length]);
  }

  #pointedAt({ clientX, clientY }) {
    const { left, top } = this.#picture.getBoundingClientRect();
    return hexUnder((clientX - left) / this.#scale, (clientY - top) / this.#scale);
  }

  #zoom(by) {
    this.#zoomed = Math.min(Math.max(this.#scale * by, LEAST_SCALE), MOST_SCALE);
    this.#toCentre = this.#cursor;
    this.#fit();
  }

  #fit() {
    const box = this.#box;
    if (!box.isConnected || !this.#board) return;
    const [width, height] = sizeOf(this.#board);
    const whole = Math.min((box.offsetWidth - 2) / width, (box.offsetHeight - 2) / height, MOST_SCALE);
    this.#scale = this.#zoomed ?? Math.max(whole, READABLE, Math.min((box.offsetWidth - SCROLLBAR) / width, ROOMY));
    this.#picture.setAttribute("width", width * this.#scale);
    this.#picture.setAttribute("height", height * this.#scale);
    if (!box.scrollLeft && !box.scrollTop) box.scrollTo(...this.#scrolled);
    if (this.#toCentre) this.#bringIntoSight(this.#toCentre, Infinity);
    if (this.#toFollow) this.#bringIntoSight(this.#toFollow);
    this.#toCentre = this.#toFollow = null;
    this.#look();
  }

  /** A hex with less than `room` around it is brought to the middle. */
  #bringIntoSight(hex, room = DOWN * this.#scale) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#box;
    const [x, y] = centreOf(hex).map((each) => each * this.#scale);
    const kept = (middle, start, length) => (middle - room < start || middle + room > start + length ? middle - length / 2 : start);
    this.#box.scrollTo(kept(x, scrollLeft, clientWidth), kept(y, scrollTop, clientHeight));
    this.#look();
  }

  #look() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#box;
    this.#scrolled = [scrollLeft, scrollTop];
    const span = (start, length, each, most) => {
      const first = Math.max((Math.floor(start / this.#scale / each / MARGIN) - 1) * MARGIN, 1);
      const last = Math.min((Math.ceil((start + length) / this.#scale / each / MARGIN) + 1) * MARGIN, most);
      return Array.from({ length: last - first + 1 }, (_, index) => first + index);
    };
    const [columns, rows] = [span(scrollLeft, clientWidth, ACROSS, this.#board.width), span(scrollTop, clientHeight, DOWN, this.#board.height)];
    if (this.#drawn === `${columns} ${rows}`) return;
    this.#drawn = `${columns} ${rows}`;
    show(this.#layers.ground, columns.map((column) => rows.map((row) => this.#terrain.draw(hexAt(column, row)))));
  }

  #drawLegend() {
    const position = { facing: 0 };
    const entries = [
      ...this.#terrain.legend(),
      [token({ id: "R1", team: "Red", position }), "Red, facing its point"],
      [token({ id: "B1", team: "Blue", position }), "Blue"],
      [token({ id: "R1", team: "Red", position, prone: true }), "Prone"],
      [token({ id: "R1", team: "Red", destroyed: true }), "Wreck"],
      ...Object.entries(WAYS).map(([movement, label]) => [light({ movement }), `${label}, with its MP`]),
      [svg("polygon", { class: "hinders", points: outline(0.9) }), "Hinders the line of sight"],
    ];
    show(this.#legend, entries.map(([drawing, label]) => h("li", null, svg("svg", { class: "hexes", viewBox: "-30 -27 60 54", "aria-hidden": "true" }, drawing), label)));
  }
}
