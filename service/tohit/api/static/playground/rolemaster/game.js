// A Rolemaster duel: its state, and the requests made from it.

import { get, post, Problem, upload } from "../api.js";
import { pick, write } from "../pointer.js";
import { adviceCard, askAdvice, noAdvice } from "./advice.js";
import { board } from "./board.js";
import { form } from "./form.js";
import { attackPreview } from "./preview.js";
import { endRound, trimParries } from "./round.js";
import { attackStory } from "./story.js";
import { isMissile, Shelf } from "./tables.js";

const SIDES = ["attacker", "defender"];
const WOUNDS = ["dead", "dies_in", "stun", "bleeding", "penalties", "posture", "this_round"];

const KNIGHT = {
  name: "Knight",
  profession: "fighter",
  level: 5,
  bonuses: { strength: 15, quickness: 10 },
  hits: { max: 95 },
  armor: { type: 13 },
  shield: "normal",
  weapon: { table: "broadsword", ranks: 12, quality: 10 },
  action: { parry: 30 },
};
const ORC = {
  name: "Orc chief",
  bonuses: { quickness: 15 },
  hits: { max: 80 },
  armor: { type: 10 },
  shield: "target",
  weapon: { table: "battle axe", ob: 85 },
  action: { parry: 25 },
};

export class Rolemaster {
  shelf = new Shelf();
  /** By side, what a parry was before wounds cut it. A reset brings it back. */
  #uncut = {};
  state = { pack: "demo", attacker: structuredClone(KNIGHT), defender: structuredClone(ORC), flank: true, ignore: [] };

  async load() {
    this.shelf.served = (await get("rolemaster/packs")).packs;
  }

  reset() {
    for (const side of SIDES) {
      const combatant = this.state[side];
      for (const wound of WOUNDS) delete combatant[wound];
      delete combatant.hits?.taken;
      if (this.#uncut[side]) write(combatant, "/action/parry", this.#uncut[side]);
    }
    this.#uncut = {};
  }

  swap() {
    const { state } = this;
    [state.attacker, state.defender] = [state.defender, state.attacker];
    state.flank = state.rear = false;
    this.#uncut = { attacker: this.#uncut.defender, defender: this.#uncut.attacker };
  }

  async importFile(file) {
    const name = [...file.name.replace(/\.\w+$/, "").trim()].slice(0, 100).join("") || "imported";
    const query = new URLSearchParams({ name, ...this.state.lacking });
    const imported = await upload(`rolemaster/packs/import?${query}`, file, "/pack/file");
    this.shelf.add(imported);
    const [table] = imported.pack.attack_tables;
    if (table) this.arm("attacker", table.name);
    return imported.summary;
  }

  /** Take up the weapon of a table, as the kind that its fumble column suggests. */
  arm(side, name) {
    const { weapon } = this.state[side];
    weapon.table = name;
    weapon.kind = this.shelf.kindOf(this.state.pack, name) ?? weapon.kind;
    delete weapon.max_result;
  }

  forget(imported) {
    this.shelf.imported.splice(imported, 1);
    this.rearm();
  }

  /** Whoever holds a weapon that no longer has a table takes up the first that does. */
  rearm() {
    const { shelf, state } = this;
    const [first] = shelf.attackTables(state.pack);
    for (const side of SIDES) {
      if (first && !shelf.table(state.pack, state[side].weapon.table)) this.arm(side, first.name);
    }
  }

  request() {
    const { state } = this;
    const body = {
      ...pick(state, ["attacker", "defender", "flank", "rear", "dice"]),
      range_feet: isMissile(state.attacker.weapon) ? state.range_feet : undefined,
      ...this.#rules(),
    };
    return { path: "rolemaster/attacks", body };
  }

  fieldOf(pointer) {
    return pointer
      .replace(/^\/combatants\/0/, "/attacker")
      .replace(/^\/combatants\/1/, "/defender");
  }

  async preview({ path, body }, fields) {
    const inMelee = !isMissile(body.attacker.weapon);
    const [answer, advice] = await Promise.all([
      post(`${path}/preview`, body),
      inMelee && this.#advice(body, fields),
    ]);
    const { headline, content } = attackPreview(answer);
    return { headline, content: [content, advice] };
  }

  /** The advice reads the defender's weapon too, so it can fail where the attack does not. */
  async #advice(body, fields) {
    try {
      return adviceCard(await askAdvice(body, this.state.aim), this.state, fields);
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      return noAdvice(problem);
    }
  }

  async settle(answer) {
    return [attackStory(answer), await this.#takeOver(pick(answer, SIDES))];
  }

  async endRound() {
    const { pair, story } = await endRound(pick(this.state, SIDES), this.#rules());
    return ["The round ends.", [story, await this.#takeOver(pair)]];
  }

  async #takeOver(pair) {
    const story = await trimParries(pair, this.#rules());
    for (const side of SIDES) {
      const declared = this.state[side].action?.parry;
      if (declared > pair[side].action?.parry) this.#uncut[side] ??= declared;
    }
    Object.assign(this.state, pair);
    return story;
  }

  #rules() {
    return { pack: this.shelf.choice(this.state.pack), ignore: this.state.ignore };
  }

  form(fields) {
    return form(this, fields);
  }

  board(play) {
    return board(this.state, () => play(() => this.endRound()));
  }
}
