// A BattleTech fight: two forces on a map.
//
// Its state: `edition`, `board` (a key), `units` (see forces.js), `dice`, `ignore` and `most_heat`. Once it has begun,
// `game` (as `turns` gave it, less the board), `orders` for this phase by unit, `played` (the number of requests) and,
// at the end, `outcome`.
//
// Each stage of it is a module with:
//   actions(battle)          the buttons of the bar
//   request(battle)          what the stage sends to `turns`, as {orders, through}
//   panel(battle, fields)    the orders column: {headline, content, request}, with `marks` for the map, and what is
//                            `learned`, to be kept with what is passing
//   choose(battle, hex)      a hex is chosen on the map. By default, so is the unit in it
//   turn(battle, hexsides)   optional: Q or E is pressed there

import { get, post } from "../api.js";
import { unitCard } from "../battletech/board.js";
import { EDITIONS, Hangar } from "../battletech/hangar.js";
import { hitsOn, toldOf, turnStory } from "../battletech/story.js";
import { byId, fold, h } from "../dom.js";
import { isBoardFile } from "../files.js";
import { diceAndHouseRules } from "../house-rules.js";
import { ruleList } from "../rules.js";
import { Boards } from "./boards.js";
import { enlist, mustered, redeploy, TEAMS } from "./forces.js";
import { distance } from "./map/hexes.js";
import { BattleMap } from "./map/map.js";
import { latest, progress } from "./parts.js";
import * as heat from "./stages/heat.js";
import * as initiative from "./stages/initiative.js";
import * as movement from "./stages/movement.js";
import * as over from "./stages/over.js";
import * as physical from "./stages/physical.js";
import * as setUp from "./stages/set-up.js";
import * as weapons from "./stages/weapons.js";

const PHASES = { initiative, movement, weapons, physical, heat };
const READY = [["Red", "drover", "0604", 3], ["Red", "lapwing", "1004", 3], ["Blue", "reeve", "0713", 0], ["Blue", "mattock", "1013", 0]];

export class Battle {
  titles = { setup: ["The field"], preview: ["Orders", "Choose any line to read its rule"], board: ["Forces and log"] };
  #desk;
  #session;
  #catalogue = {};
  #moment = null;
  #passing;
  #newestPanel;
  #map = new BattleMap({
    choose: (hex) => (this.#stage.choose ? this.#stage.choose(this, hex) : this.select(this.nextIn(hex))),
    turn: (by) => this.#stage.turn?.(this, by),
    go: () => this.actions()[0].run(),
  });

  constructor(desk) {
    this.#desk = desk;
    this.hangar = new Hangar(desk);
    this.boards = new Boards(desk);
  }

  async load() {
    const listWeapons = async ([edition]) => (this.#catalogue[edition] = (await get(`battletech/weapons?edition=${edition}`)).weapons);
    await Promise.all([this.hangar.load(), this.boards.load(), ...EDITIONS.map(listWeapons)]);
  }

  fresh() {
    const units = READY.map(([team, model, hex, facing], index) => ({ id: `${team[0]}${(index % 2) + 1}`, team, model, position: { hex, facing } }));
    return { edition: "tw", board: this.boards.all[0].key, units, most_heat: 7, ignore: [] };
  }

  get #stage() {
    const { game, outcome } = this.state;
    return outcome ? over : game ? PHASES[game.phase] : setUp;
  }

  get #latest() {
    return this.state.game && this.#desk.now.logs.fight?.at(-1);
  }

  /** What is no step, such as the chosen unit or a move that is being planned. It lasts until the game changes. */
  get passing() {
    const moment = this.#desk.now.states.fight?.game;
    if (moment !== this.#moment) [this.#moment, this.#passing] = [moment, { answers: new Map() }];
    return this.#passing;
  }

  get field() {
    return this.boards.find(this.state.board).board;
  }

  get units() {
    return this.state.game?.units ?? mustered(this);
  }

  get living() {
    return this.units.filter(({ destroyed }) => !destroyed);
  }

  get chosen() {
    return this.unit(this.passing.chosen);
  }

  unit(id) {
    return this.units.find((unit) => unit.id === id);
  }

  /** Nearest first. */
  enemiesOf({ team, position }) {
    const away = (unit) => distance(position.hex, unit.position.hex);
    return this.living.filter((unit) => unit.team !== team).toSorted((a, b) => away(a) - away(b));
  }

  othersThan(...units) {
    return this.living.filter(({ id }) => units.every((unit) => unit.id !== id));
  }

  /** The unit in a hex. Where there are several, the one after `last`. */
  nextIn(hex, among = this.living, last = this.passing.chosen) {
    const here = among.filter(({ position }) => position.hex === hex);
    return here[(here.findIndex(({ id }) => id === last) + 1) % here.length];
  }

  /** The catalogue's entry for a weapon of a unit. */
  modelOf(unit, { name, tech }) {
    const named = this.#catalogue[this.state.edition].filter((model) => model.name === name);
    return named.find((model) => model.tech === (tech ?? unit.faction)) ?? named[0];
  }

  select(unit) {
    if (unit) this.pass({ chosen: unit.id, target: null, plan: null, planned: null, turn: null });
  }

  /** Change what is passing. */
  pass(changes) {
    Object.assign(this.passing, changes);
    this.#session.edited(!this.state.game);
  }

  /** The state has been changed, other than by a field. */
  edited(label) {
    this.#session.edited(!this.state.game, label);
  }

  step(label, action) {
    return this.#session.play(label, action);
  }

  question(route, body) {
    const { edition, ignore } = this.state;
    return { path: `battletech/${route}`, body: { edition, ignore, ...(route !== "unit-status" && { board: this.field }), ...body } };
  }

  ask(route, body) {
    return this.answer(this.question(route, body));
  }

  /** The answer to a request that rolls nothing. Each is asked for once. */
  answer({ path, body }) {
    const { answers } = this.passing;
    const key = JSON.stringify([path, body], (_, value) => (value === this.field ? this.state.board : value));
    if (!answers.has(key)) {
      answers.set(key, post(path, body));
      answers.get(key).catch(() => answers.delete(key));
    }
    return answers.get(key);
  }

  #turnRequest({ orders = [], through }, dice) {
    const { game, edition, ignore } = this.state;
    return { path: "battletech/turns", body: { game: { ...(game ?? { units: this.units }), edition, ignore, board: this.field }, orders, through, dice } };
  }

  /** What orders would do, as far as the first roll. */
  tryOut(orders) {
    return this.answer(this.#turnRequest(orders, { missing: "ask" }));
  }

  request(orders = this.#stage.request(this)) {
    const { dice, played = 0 } = this.state;
    return this.#turnRequest(orders, dice?.seed ? { seed: `${played}.${[...dice.seed].slice(-200).join("")}` } : undefined);
  }

  /** Within a step, play these orders. It gives the entry for the log. */
  async send(orders) {
    const { path, body } = this.request(orders);
    const { game, phases, notes, seed, summary, ...answer } = await post(path, body);
    const { board: _board, ignore: _ignore, edition: _edition, ...kept } = game;
    Object.assign(this.state, { game: kept, orders: {}, played: (this.state.played ?? 0) + 1 }, answer.over && { outcome: { winner: answer.winner } });
    const moves = phases.flatMap(({ events }) => events).filter(({ kind }) => kind === "move" || kind === "charge");
    return {
      summary: body.through === "next_move" && moves.length ? moves.map((event) => event.summary).join(" ") : summary,
      request: { path, body: { ...body, dice: seed ? { seed } : undefined } },
      phases: toldOf(phases),
      notes,
      names: Object.fromEntries(game.units.map(({ id, name }) => [id, name])),
    };
  }

  /** A button of the bar that plays orders: by default, those of the stage. */
  action(id, label, title, orders) {
    return { id, label, title, primary: id === "go", run: () => this.step(`“${label}”`, () => this.send(orders)) };
  }

  actions() {
    return this.#stage.actions(this);
  }

  fieldOf(pointer) {
    const own = pointer.replace(/^\/game/, "");
    return own.startsWith("/unit/") ? own.replace("/unit", `/units/${this.state.units.findIndex(({ id }) => id === this.passing.chosen)}`) : own;
  }

  async importFile(file, pointer) {
    const { state } = this;
    if (await isBoardFile(file)) {
      const { key, summary } = await this.boards.importFile(file, "/board-file");
      if (state.game) return `${summary} It is in the menu for the next fight.`;
      state.board = key;
      redeploy(this);
      return summary;
    }
    const sizeOf = (team) => state.units.filter((unit) => unit.team === team).length;
    const team = TEAMS.find((each) => pointer.startsWith(`/forces/${each}`)) ?? TEAMS.toSorted((a, b) => sizeOf(a) - sizeOf(b))[0];
    const { key, summary } = await this.hangar.importFile(file, state.edition, `/forces/${team}/file`);
    if (state.game) return `${summary} It is in the menu for the next fight.`;
    this.passing.chosen = enlist(this, team, key).id;
    return `${summary} It joins ${team}.`;
  }

  form(fields, session) {
    this.#session = session;
    const dice = diceAndHouseRules(this.state, fields);
    // The map is put into no new element, for that would take it out of the page with the focus in it.
    if (!this.state.game) return [this.#map.element, h("div", { class: "stack mustering" }, setUp.form(this, fields), dice)];
    return [progress(this.state), this.#map.element, latest(this.#latest), fold("dice-and-rules", { class: "more" }, "Dice and house rules", dice)];
  }

  /** This is drawn after every change, so the map's tokens are too. */
  board() {
    this.#map.show(this.field, this.units, this.passing.chosen);
    if (!this.passing.isShown || !this.state.game) this.#map.mark();
    if (!this.state.game) return null;
    const cards = (team) => this.units.filter((unit) => unit.team === team).map((unit) => this.card(unit, `unit-${unit.id}`, false));
    return TEAMS.map((team) => h("section", { class: "force", "aria-label": team }, cards(team)));
  }

  card(unit, id, open) {
    const whole = this.hangar.model(this.state.units.find((entry) => entry.id === unit.id).model).unit;
    return unitCard({ id, unit, whole, hits: hitsOn(this.#latest?.phases ?? [], unit.id), open, title: `${unit.team}, ${unit.id}` });
  }

  async preview(fields) {
    const [mine, { passing }] = [(this.#newestPanel = Symbol()), this];
    const { marks, learned, ...panel } = await this.#stage.panel(this, fields);
    if (mine === this.#newestPanel && passing === this.passing) {
      if (!passing.isShown) byId("preview-column").scrollTo(0, 0);
      Object.assign(passing, learned, { isShown: true });
      this.#map.show(this.field, this.units, passing.chosen);
      this.#map.mark(marks);
    }
    return panel;
  }

  story({ summary, phases, notes, names }, id) {
    return [turnStory(phases, (own) => names[own] ?? own, id, summary), ruleList(notes)];
  }
}
