// One BattleTech attack at a time, between two units with no map.

import { get, post } from "../api.js";
import { card, h } from "../dom.js";
import { thawed } from "../snapshots.js";
import { unitCard } from "./board.js";
import { firstRequest, hasMoved, moveNeedsDice, oddsRequest, passTurn, rollAttack, rollMove, waitsForNextTurn } from "./duel.js";
import { form } from "./form.js";
import { EDITIONS, Hangar } from "./hangar.js";
import { physicalPreview, salvoPreview } from "./preview.js";
import { deploy, newTurn, otherSide, repair, SIDES, swap } from "./sides.js";
import { turnStory } from "./story.js";

const button = (id, label, onclick, attributes) => h("button", { id, type: "button", onclick, ...attributes }, label);

export class BattleTech {
  titles = {
    setup: ["Set up"],
    preview: ["Before the roll", "Choose any line to read its rule"],
    board: ["On the table", "Results carry over to the next attack"],
  };
  /** The weapons of each edition. */
  catalogue = {};

  constructor(desk) {
    this.hangar = new Hangar(desk);
  }

  async load() {
    const list = async ([edition]) => (this.catalogue[edition] = (await get(`battletech/weapons?edition=${edition}`)).weapons);
    await Promise.all([this.hangar.load(), ...EDITIONS.map(list)]);
  }

  fresh() {
    const state = {
      edition: "bmr",
      attack: "weapons",
      range: 6,
      ignore: [],
      attacker: { id: "first", gunnery: 3, movement: "walked" },
      target: { id: "second", movement: "walked", hexes_moved: 4, terrain: "light_woods" },
      reply: {},
      // By side, the model that its menu shows, and the one in play.
      models: {},
      fielded: {},
      // By unit, its move before anything befell it, and where the last roll landed.
      opening: {},
      struck: {},
      turn: newTurn(1),
      steps: 0,
    };
    deploy(state, "attacker", this.hangar.model("drover"));
    deploy(state, "target", this.hangar.model("reeve"));
    return state;
  }

  get isFiring() {
    return this.state.attack === "weapons";
  }

  /** The first file takes the side that it fell on, and the second the other. More wait in the menus. */
  async importFile(file, pointer, index) {
    const first = pointer.startsWith("/attacker") || pointer === "/weapons" ? "attacker" : "target";
    const side = index === 1 ? otherSide(first) : first;
    const model = await this.hangar.importFile(file, this.state.edition, `/${side}/file`);
    if (index < SIDES.length) deploy(this.state, side, model);
    return model.summary;
  }

  request() {
    return firstRequest(this.state);
  }

  fieldOf(pointer) {
    return pointer
      .replace("/game/units/0", "/attacker")
      .replace(/^\/(game\/units\/1|targets\/0\/unit)/, "/target")
      .replace(/^\/(game|targets\/0|orders\/\d\/(fire|physical)\/\d)/, "")
      .replace(/^\/weapons.*/, "/weapons");
  }

  form(fields) {
    return form(this, fields);
  }

  async preview(fields, session) {
    const state = thawed(this.state);
    const isLater = waitsForNextTurn(state);
    const request = await oddsRequest(state);
    const { headline, content } = (state.attack === "weapons" ? salvoPreview : physicalPreview)(await post(request.path, request.body));
    const needs = await Promise.all(SIDES.map((side) => moveNeedsDice(state, side)));
    const owed = (side) =>
      h(
        "div",
        { class: "advice" },
        h("p", null, `The ${side}’s move calls for a roll. These odds take it as made safely.`),
        button(`move-${side}`, "Roll for the move", () => this.#rollMove(session, side), { class: "small" }),
      );
    const later = `The odds for turn ${state.turn.number}, once this turn’s heat is settled.`;
    return {
      request,
      headline: isLater ? `Next turn: ${headline}` : headline,
      content: [
        isLater && h("p", { id: "later", class: "hint" }, later),
        needs.includes(true) && card("Before the attack", null, SIDES.filter((_, index) => needs[index]).map(owed)),
        content,
      ],
    };
  }

  #rollMove(session, side) {
    return session.play("the roll for a move", () => rollMove(this.state, side));
  }

  board(fields, session) {
    const { state, hangar } = this;
    const sideView = (side) => {
      const unit = state[side];
      const whole = hangar.model(state.fielded[side]).unit;
      const stand = `${hasMoved(state, unit) ? "Next turn, and roll" : "Roll"} for the ${side} to stand`;
      return [
        unitCard({ id: `board-${side}`, unit, whole, hits: state.struck[unit.id], title: side, open: side === "target", attributes: { "data-side": `/${side}` } }),
        unit.prone && !unit.destroyed && button(`stand-${side}`, stand, () => this.#rollMove(session, side)),
      ];
    };
    return SIDES.toReversed().map(sideView);
  }

  actions(session) {
    const step = (label, action) => () => session.play(label, () => action(this.state));
    const told = (label, action) => async () => (await step(label, action)()) && session.reveal("board");
    const reset = (state) => {
      repair(state, this.hangar);
      return { summary: "Both units are as new, and it is turn 1." };
    };
    return [
      { id: "reset", label: "Reset", title: "Repair both units", run: step("the reset", reset) },
      { id: "swap", label: "Swap sides", title: "Let the target attack", run: step("swapping sides", swap) },
      { id: "next-turn", label: "Next turn", title: `End turn ${this.state.turn.number}, and settle heat`, run: told("the end of the turn", passTurn) },
      { id: "roll", label: waitsForNextTurn(this.state) ? "Next turn, and roll" : "Roll", primary: true, run: told("the roll", rollAttack) },
    ];
  }

  story({ summary, phases = [], names, revises }, id) {
    return [
      turnStory(phases, (unit) => names[unit], id, summary),
      revises && h("p", { class: "hint" }, "The attacks of a phase are simultaneous. With this one counted, what is told again here replaces what was told before."),
    ];
  }
}
