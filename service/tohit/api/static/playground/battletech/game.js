// A BattleTech duel: its state, and the requests made from it.

import { get, post, Problem, upload } from "../api.js";
import { pick } from "../pointer.js";
import { board } from "./board.js";
import { form } from "./form.js";
import { physicalPreview, salvoPreview } from "./preview.js";
import { physicalStory, salvoStory } from "./story.js";
import { endTurn } from "./turn.js";
import { chosenWeapons, weaponsOf } from "./weapons.js";

const SIDES = ["attacker", "target"];
// What the player chose for a unit, as against what befell it.
const CHOSEN = ["gunnery", "piloting", "movement", "hexes_moved", "terrain"];

const swapped = ({ attacker, target }) => ({ attacker: target, target: attacker });

export class BattleTech {
  /** The units on offer, undamaged: `[{unit, summary, warnings}]`. `state.models` indexes them. */
  hangar = [];
  catalogue = {};
  /** Where the last roll landed, by side. */
  struck = {};
  /** The movement before the first roll. A fall ends it, and a reset brings it back. */
  #opening = {};
  state = {
    edition: "bmr",
    attack: "weapons",
    models: {},
    attacker: { gunnery: 3, movement: "walked" },
    target: { hexes_moved: 4, terrain: "light_woods" },
    range: 6,
    end_turn: true,
    ignore: [],
  };

  async load() {
    const paths = ["units", "weapons?edition=bmr", "weapons?edition=tw", "weapons?edition=core"];
    const [{ units }, bmr, tw, core] = await Promise.all(paths.map((path) => get(`battletech/${path}`)));
    this.catalogue = { bmr: bmr.weapons, tw: tw.weapons, core: core.weapons };
    this.hangar = units.map((unit) => ({ unit }));
    const indexOf = (id) => Math.max(units.findIndex((unit) => unit.id === id), 0);
    this.deploy("attacker", indexOf("drover"));
    this.deploy("target", indexOf("reeve"));
  }

  deploy(side, model) {
    this.state.models[side] = model;
    this.#repair(side);
    if (side === "attacker") this.state.weapons = weaponsOf(this.state.attacker);
  }

  #repair(side) {
    const { unit } = this.hangar[this.state.models[side]];
    const chosen = CHOSEN.map((name) => [name, this.state[side][name] ?? this.#opening[side]?.[name]]);
    this.state[side] = { ...structuredClone(unit), ...Object.fromEntries(chosen), id: side };
    delete this.#opening[side];
    this.struck[side] = [];
  }

  reset() {
    for (const side of SIDES) this.#repair(side);
  }

  swap() {
    const { state } = this;
    [state.attacker, state.target] = [{ ...state.target, id: "attacker" }, { ...state.attacker, id: "target" }];
    state.models = swapped(state.models);
    state.weapons = weaponsOf(state.attacker);
    this.struck = swapped(this.struck);
    this.#opening = swapped(this.#opening);
  }

  async importFile(file, pointer) {
    const side = pointer.startsWith("/attacker") || pointer === "/weapons" ? "attacker" : "target";
    const { unit, summary, warnings } = await upload("battletech/units/import", file, `/${side}/file`);
    this.deploy(side, this.hangar.push({ unit, summary, warnings }) - 1);
    return summary;
  }

  get isFiring() {
    return this.state.attack === "weapons";
  }

  request() {
    const { state } = this;
    const shared = pick(state, ["edition", "ignore", "dice"]);
    if (!this.isFiring) {
      const blow = pick(state, ["attack", "limb", "side", "elevation", "attacker", "target"]);
      return { path: "battletech/physical-attacks", body: { ...shared, ...blow } };
    }
    const weapons = chosenWeapons(state.weapons);
    // To the API an empty list means every weapon.
    if (!weapons.length) throw Problem.at("/weapons", "Choose at least one weapon.");
    const shot = pick(state, ["range", "side", "arc", "intervening", "partial_cover"]);
    const targets = [{ ...shot, weapons, unit: state.target }];
    return { path: "battletech/weapon-attacks", body: { ...shared, targets, attacker: state.attacker } };
  }

  fieldOf(pointer) {
    return pointer
      .replace("/targets/0/unit", "/target")
      .replace(/^\/targets\/0\/weapons.*/, "/weapons")
      .replace("/targets/0", "");
  }

  async preview({ path, body }) {
    const view = this.isFiring ? salvoPreview : physicalPreview;
    return view(await post(`${path}/preview`, body));
  }

  async settle(answer) {
    for (const side of SIDES) this.#opening[side] ??= pick(this.state[side], ["movement", "hexes_moved"]);
    const [fired] = answer.targets ?? [];
    let units = { attacker: answer.attacker, target: fired?.unit ?? answer.target };
    const story = [fired ? salvoStory(answer) : physicalStory(answer)];
    if (this.state.end_turn) {
      const ended = await endTurn(units, this.state, answer.seed);
      units = ended.units;
      story.push(ended.story);
    }
    Object.assign(this.state, units);
    this.struck = {
      attacker: answer.attacker_hits ?? [],
      target: fired ? fired.shots.flatMap((shot) => shot.hits) : answer.hits,
    };
    return story;
  }

  async endTurn() {
    const { units, story } = await endTurn(pick(this.state, SIDES), this.state, this.state.dice?.seed);
    Object.assign(this.state, units);
    return ["The turn ends.", story];
  }

  form(fields) {
    return form(this, fields);
  }

  board(play) {
    return board(this, () => play(() => this.endTurn()));
  }
}
