// One Rolemaster attack between two combatants: its state, and the requests made from it.
//
// A combatant's `action.parry` is what its player wants. A request carries as much of it as the server allows.

import { post, Problem } from "../api.js";
import { announce, card, h } from "../dom.js";
import { words } from "../format.js";
import { pick, write } from "../pointer.js";
import { ruleList } from "../rules.js";
import { thawed } from "../snapshots.js";
import { adviceCard, askAdvice, mostParry, noAdvice, parrying } from "./advice.js";
import { board } from "./board.js";
import { attackPreview } from "./preview.js";
import { setup } from "./setup.js";
import { isMissile, Shelf } from "./shelf.js";
import { attackStory } from "./story.js";

const ATTACKS = "rolemaster/attacks";
const SIDES = ["attacker", "defender"];
const WOUNDS = ["dead", "dies_in", "knocked_out", "stun", "bleeding", "penalties", "posture", "this_round"];

const KNIGHT = {
  name: "Knight",
  profession: "fighter",
  level: 5,
  bonuses: { strength: 15, quickness: 10 },
  hits: { max: 95 },
  armor: { type: 13 },
  shield: "normal",
  weapon: { table: "broadsword", ranks: 12, quality: 10 },
  action: { parry: 30, flank: true },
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

const parryOf = (combatant) => combatant.action?.parry ?? 0;

export class Rolemaster {
  titles = {
    setup: ["Set up"],
    preview: ["Before the roll", "Choose any line to read its rule"],
    board: ["On the table", "Results carry over to the next attack"],
  };
  /** The last attack that was weighed: as it was `wanted`, in JSON, and the `body` that the server allows. */
  #weighed = {};

  constructor(desk) {
    this.shelf = new Shelf(desk);
  }

  load() {
    return this.shelf.load();
  }

  fresh() {
    return thawed({ pack: "demo", attacker: KNIGHT, defender: ORC, ignore: [] });
  }

  form(fields, session) {
    return setup(this, fields, session);
  }

  board(_fields, session) {
    return board(this.state, {
      endRound: () => session.play("the end of the round", () => this.#endRound()),
      reset: () => session.play("the reset", () => this.#reset()),
    });
  }

  actions(session) {
    const roll = async () => (await session.play("the roll", () => this.#roll())) && session.reveal("board");
    return [
      { id: "swap", label: "Swap sides", title: "The defender strikes back", run: () => session.play("the swap", () => this.#swap()) },
      { id: "roll", label: "Roll", primary: true, run: roll },
    ];
  }

  request() {
    const wanted = this.#wanted();
    return { path: ATTACKS, body: JSON.stringify(wanted) === this.#weighed.wanted ? this.#weighed.body : wanted };
  }

  fieldOf(pointer) {
    return pointer.replace(/^\/(combatants\/0|combatant(?=\/|$))/, "/attacker").replace(/^\/(combatants\/1|foe)/, "/defender");
  }

  async importFile(file) {
    const { summary, weapons } = await this.shelf.importFile(file);
    if (weapons.length) this.shelf.arm(this.state.pack, this.state.attacker.weapon, weapons[0]);
    return summary;
  }

  async preview(fields) {
    const { body, answer, cuts } = await this.#weigh();
    const { headline, content } = attackPreview(answer);
    const advice = !isMissile(body.attacker.weapon) && (await this.#advice(body, fields));
    return { headline, content: [this.#cutsCard(body, cuts), content, advice], request: { path: `${ATTACKS}/preview`, body } };
  }

  story({ attack, round }, id) {
    if (attack) return attackStory(attack, id);
    return [
      ruleList(round.events),
      ruleList(round.notes),
      h("p", { class: "hint" }, "Moves, flank, rear and surprise end with the round. Each parry is declared again."),
    ];
  }

  #rules() {
    return { pack: this.shelf.choice(this.state.pack), ignore: [...this.state.ignore] };
  }

  #wanted() {
    const { state } = this;
    return {
      ...thawed(pick(state, [...SIDES, "dice"])),
      ...pick(state.attacker.action ?? {}, ["flank", "rear"]),
      range_feet: isMissile(state.attacker.weapon) ? state.range_feet : undefined,
      ...this.#rules(),
    };
  }

  #checkTable(side) {
    const { pack, [side]: { weapon } } = this.state;
    if (this.shelf.attackTable(pack, weapon.table)) return;
    const detail = `The table “${weapon.table}” is not in the pack or the files now loaded. Load it, or choose another weapon.`;
    throw Problem.at(`/${side}/weapon/table`, detail);
  }

  /** The attack's `body` and its odds. `cuts` are the server's reasons against any parry that had to be lowered. */
  async #weigh() {
    this.#checkTable("attacker");
    const wanted = this.#wanted();
    const asWanted = await post(`${ATTACKS}/preview`, wanted);
    const lowered = asWanted.reasons && (await withinLimits(wanted));
    const answer = lowered ? await post(`${ATTACKS}/preview`, lowered) : asWanted;
    const cuts = (asWanted.reasons ?? []).filter(({ label }) => !answer.reasons?.some((left) => left.label === label));
    const weighed = cuts.length ? { body: lowered, answer, cuts } : { body: wanted, answer: asWanted, cuts };
    this.#weighed = { wanted: JSON.stringify(wanted), body: weighed.body };
    return weighed;
  }

  #cutsCard(body, cuts) {
    const told = (side) => {
      const [wanted, allowed] = [parryOf(this.state[side]), parryOf(body[side])];
      return wanted > allowed && h("p", null, `${body[side].name ?? words(side)} wants to parry with ${wanted}, and parries with ${allowed} for now.`);
    };
    return cuts.length > 0 && card("A parry is cut", { id: "cuts" }, SIDES.map(told), ruleList(cuts));
  }

  /** The advice reads the defender's weapon too, so it can fail where the attack does not. */
  async #advice({ attacker, defender }, fields) {
    const follow = (parry) => fields.button("follow-advice", `Parry with ${parry}`, () => write(this.state, "/attacker/action/parry", parry));
    try {
      this.#checkTable("defender");
      const rules = this.#rules();
      const foe = parrying(defender, Math.min(parryOf(defender), await mostParry(defender, attacker, rules)));
      return adviceCard(await askAdvice(attacker, foe, this.state.aim, rules), { hint: "for the attacker, if the defender strikes back", follow });
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      return noAdvice(problem);
    }
  }

  async #roll() {
    const { body } = await this.#weigh();
    const { summary, seed, status, attacker, defender, ...attack } = await post(ATTACKS, body);
    if (status === "not_allowed") throw Problem.at("", summary);
    for (const [side, after] of Object.entries({ attacker, defender })) this.state[side] = { ...after, action: this.state[side].action };
    return { summary, attack, request: { path: ATTACKS, body: { ...body, dice: { seed } } } };
  }

  /** The server's upkeep says what lasts. Of the declarations, only the wish to parry is made again. */
  async #endRound() {
    const { state } = this;
    const combatants = SIDES.map((side) => ({ ...state[side], id: side, action: { acted: true } }));
    const request = { path: "rolemaster/rounds", body: { combatants, ...this.#rules() } };
    const { phases, notes, combatants: after } = await post(request.path, request.body);
    for (const { id, ...combatant } of after) state[id] = { ...combatant, action: { parry: state[id].action?.parry } };
    const events = phases.flatMap((phase) => phase.events).map((event) => pick(event, ["summary", "rule"]));
    return { summary: "The round ends.", round: { events, notes }, request };
  }

  #swap() {
    const { state } = this;
    [state.attacker, state.defender] = [state.defender, state.attacker];
    announce(`${state.attacker.name ?? "The other side"} now attacks.`);
  }

  #reset() {
    for (const combatant of SIDES.map((side) => this.state[side])) {
      for (const wound of WOUNDS) delete combatant[wound];
      delete combatant.hits?.taken;
    }
    announce("Both are unhurt again. Undo brings the wounds back.");
  }
}

/** The attack with each parry lowered to the server's limit, or null if neither is above it. */
async function withinLimits(body) {
  const lowered = async (own, foe) => {
    const most = parryOf(own) && (await mostParry(own, foe, pick(body, ["ignore"])));
    return most < parryOf(own) ? parrying(own, most) : own;
  };
  const [attacker, defender] = await Promise.all([lowered(body.attacker, body.defender), lowered(body.defender, body.attacker)]);
  return attacker === body.attacker && defender === body.defender ? null : { ...body, attacker, defender };
}
