// A Rolemaster duel: its state, and the requests made from it.

import { get, post, upload } from "../api.js";
import { pick } from "../pointer.js";
import { board } from "./board.js";
import { form } from "./form.js";
import { attackPreview } from "./preview.js";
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
  state = { pack: "demo", attacker: structuredClone(KNIGHT), defender: structuredClone(ORC), flank: true, ignore: [] };

  async load() {
    this.shelf.served = (await get("rolemaster/packs")).packs;
  }

  reset() {
    for (const side of SIDES) {
      const combatant = this.state[side];
      for (const wound of WOUNDS) delete combatant[wound];
      delete combatant.hits?.taken;
    }
  }

  swap() {
    const { state } = this;
    [state.attacker, state.defender] = [state.defender, state.attacker];
    state.flank = state.rear = false;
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
      ...pick(state, ["attacker", "defender", "flank", "rear", "ignore", "dice"]),
      range_feet: isMissile(state.attacker.weapon) ? state.range_feet : undefined,
      pack: this.shelf.choice(state.pack),
    };
    return { path: "rolemaster/attacks", body };
  }

  fieldOf(pointer) {
    return pointer;
  }

  async preview({ path, body }) {
    return attackPreview(await post(`${path}/preview`, body));
  }

  settle(answer) {
    Object.assign(this.state, pick(answer, SIDES));
    return attackStory(answer);
  }

  form(fields) {
    return form(this, fields);
  }

  board() {
    return board(this.state);
  }
}
