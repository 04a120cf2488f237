// A party against its foes, round by round.
//
// Its state has `round`, the coming one; `fighters`; `selected`, the id of the one whose odds are shown; `playing`, a
// round that has halted; `ruling`, the effect being typed; and the rules that are played by.

import { Problem } from "../api.js";
import { byId, h, show } from "../dom.js";
import { write } from "../pointer.js";
import { AIMS } from "../rolemaster/advice.js";
import { Shelf } from "../rolemaster/shelf.js";
import { combatantsOf, declaring, whoIsOut, withinLimits, withoutTables } from "./asking.js";
import { effectOf } from "./effect.js";
import { idOf, indexOf, readyFighters } from "./fighters.js";
import { form, markFallen } from "./form.js";
import { oddsOf, oddsView } from "./odds.js";
import { optionsOn, rulesOf } from "./options.js";
import { advance, applyAll, bodyOf, requestOf, tryEffect } from "./round.js";
import { standing, verdict } from "./standing.js";
import { story } from "./story.js";

export class Fight {
  titles = {
    setup: ["Declare", "What each does this round"],
    preview: ["Odds", "Choose any line to read its rule"],
    board: ["The fight", "Choose a name to see the odds"],
  };

  /** The server's last word on who is out of the fight. It is asked for with each preview. */
  #out = new Map();
  /** The round as it was last previewed, with its parries within their limits. */
  #coming = null;
  #previews = 0;

  constructor(desk) {
    this.shelf = new Shelf(desk);
  }

  load() {
    return this.shelf.load();
  }

  fresh() {
    return { round: 1, fighters: readyFighters(), selected: "c1", pack: "demo", options: {}, ignore: [] };
  }

  get #pack() {
    return this.shelf.choice(this.state.pack);
  }

  form(fields, session) {
    const content = h("div", { class: "stack" }, form(this, fields, session));
    markFallen(content, this.state, this.#out);
    return content;
  }

  board(fields) {
    const { playing, round } = this.state;
    return [
      h("div", { id: "standing", class: "stack" }, standing(this.state, this.#out, fields)),
      playing && h("section", { id: "so-far", class: "card" }, h("h3", null, `Round ${round} so far`), story({ phases: playing.phases }, "so-far")),
    ];
  }

  actions(session) {
    const { playing, round } = this.state;
    const abandon = () => session.play(`abandoning round ${round}`, () => void delete this.state.playing);
    return [
      { id: "play-round", label: playing ? "Go on" : `Play round ${round}`, primary: true, run: () => this.advance(session) },
      ...(playing ? [{ id: "abandon", label: "Abandon", title: "Go back to the declarations of this round", run: abandon }] : []),
    ];
  }

  async advance(session) {
    const { playing, round } = this.state;
    if (!(await session.play(`${playing ? "going on with " : ""}round ${round}`, () => advance(this.state, this.#pack)))) return;
    session.reveal(this.state.playing ? "setup" : "board");
    if (!this.state.playing) return playing && byId("play-round").focus({ preventScroll: true });
    byId("setup-column").scrollTop = 0;
    byId("setup").querySelector("input, select")?.focus({ preventScroll: true });
  }

  /** A round is replayed from its start at each halt, so an effect that comes during one waits for its end. */
  rule(session) {
    return session.play("an effect", async () => {
      const { state } = this;
      const effect = effectOf(state.ruling?.effect);
      if (!effect) throw Problem.at("/ruling", "Type what the effect does or heals.");
      const ruling = { id: idOf(state.fighters[Math.max(indexOf(state, state.ruling.on), 0)]), effect };
      delete state.ruling.effect;
      if (!state.playing) return applyAll(state, [ruling]);
      await tryEffect(state, ruling);
      state.playing.effects.push(ruling);
      return [];
    });
  }

  async preview(fields) {
    const { state } = this;
    const mine = (this.#previews += 1);
    const { playing } = state;
    const present = playing?.so_far ?? combatantsOf(state);
    this.#coming = null;
    const out = await whoIsOut(present, state.ignore);
    if (mine === this.#previews && byId("standing")) this.#learn(out, fields);
    if (playing && !playing.so_far) {
      const headline = `Round ${state.round} waits for ${playing.matter ? "your ruling" : "the book"}.`;
      return { headline, content: h("p", { class: "empty" }, `${headline} The dice that have fallen stay as they are.`) };
    }
    const { combatants, cuts } = await withinLimits(this.#declaring(present, out), rulesOf(state));
    if (mine === this.#previews) this.#coming = combatants;
    const { headline, ...odds } = await this.#odds(combatants, cuts, fields);
    const paused = playing && `Round ${state.round} is paused: declare the melee, and go on.`;
    return { headline: paused || (verdict(state, out) ?? headline), ...odds };
  }

  #learn(out, fields) {
    if (JSON.stringify([...out]) !== JSON.stringify([...this.#out])) show(byId("standing"), standing(this.state, out, fields));
    this.#out = out;
    markFallen(byId("setup"), this.state, out);
  }

  #declaring(combatants, out) {
    return declaring(this.state, combatants, out, optionsOn(this.state));
  }

  async #odds(declared, cuts, fields) {
    const { state } = this;
    const index = Math.max(indexOf(state, state.selected), 0);
    if (!declared[index]) return { headline: "Add a combatant to each side.", content: h("p", { class: "empty" }, "Nobody is in the fight yet.") };
    const { id, name, action } = declared[index];
    const pack = this.#pack;
    const follow = (parry) => fields.button("follow-advice", `Parry with ${parry}`, () => write(state, `/fighters/${index}/orders/parry`, parry));
    const advice = { aim: state.aim, follow, choice: fields.select("/aim", "Advice aims to", AIMS) };
    const parts = await oddsOf(pack.length ? declared : declared.map(withoutTables), index, { pack, ...rulesOf(state) }, advice, Boolean(state.playing));
    const idle = action ? `${name} makes no attack roll.` : `${name} is out of the fight.`;
    return {
      headline: parts[0]?.headline ?? idle,
      request: parts[0]?.request,
      content: [
        h("h3", { id: "whose-odds", class: "banner" }, name),
        cuts.has(id) && h("p", { id: "parry-cut", class: "cut" }, cuts.get(id)),
        parts.length ? oddsView(parts) : h("p", { class: "empty" }, idle),
      ],
    };
  }

  request() {
    const { state } = this;
    const body = state.playing?.body ?? bodyOf(state, this.#coming ?? this.#declaring(combatantsOf(state), this.#out));
    return requestOf(body, this.#pack);
  }

  fieldOf(pointer) {
    const [, index, rest = ""] = pointer.match(/^\/combatants\/(\d+)(\/.*)?$/) ?? [];
    const fighter = this.state.fighters[index];
    const inSpell = `/spells/${fighter?.orders.spell ?? 0}`;
    const place = rest
      .replace(/^(?!\/action)/, "/combatant")
      .replace(/^\/action\/(cast\/spell|spell_effects\/\d+)/, inSpell)
      .replace(/^\/action\/spell_level/, `${inSpell}/level`)
      .replace(/^\/action\/cast\/targets\/0/, fighter?.spells[fighter.orders.spell ?? 0]?.kind === "bolt" ? "/orders/bolt" : "/orders/area")
      .replace(/^\/action/, "/orders");
    return (fighter ? `/fighters/${index}${place}` : pointer).replace("/effect/penalties/0", "/effect/penalty");
  }

  story(entry, id) {
    return story(entry, id);
  }

  async importFile(file) {
    return (await this.shelf.importFile(file)).summary;
  }
}
