// Charges and deaths from above, which are declared with a move.

import { physicalPreview } from "../../battletech/preview.js";
import { card, fold, h } from "../../dom.js";
import { ruleList } from "../../rules.js";
import { beside } from "../map/hexes.js";
import { option, refusalsIn } from "../parts.js";

/** The run-up is the move that is planned if that ends facing the target, or else the cheapest. */
async function chargeOn(battle, { unit, target, order, end }) {
  const physical = [{ attack: "charge", target: target.id }];
  if (order?.physical?.[0].attack === "charge" && order.physical[0].target === target.id) return order;
  if (order?.move.steps && beside(end.hex, end.facing) === target.position.hex) return { move: { steps: [...order.move.steps, "forward"] }, physical };
  const { destinations } = await battle.ask("reachable-hexes", { unit, others: battle.othersThan(unit, target) });
  const [way] = destinations.filter(({ hex, steps }) => hex === target.position.hex && steps.at(-1) === "forward").toSorted((a, b) => a.mp - b.mp);
  return way && { move: { steps: way.steps }, physical };
}

async function tried(battle, unit, label, order) {
  if (!order) return { label, reasons: [], isAllowed: false };
  const trial = await battle.tryOut({ orders: [{ unit: unit.id, ...order }], through: "next_move" });
  const reasons = refusalsIn(trial, unit.id);
  return { label, order, trial, reasons, isAllowed: !reasons.length };
}

/** The odds from where the attacker would wait. A trial stops short of that if the run-up has a roll in it. */
async function oddsOf(battle, unit, target, { order, trial }) {
  const attacker =
    trial.status === "resolved" || !order.move.steps
      ? trial.game.units.find(({ id }) => id === unit.id)
      : (await battle.ask("moves/preview", { unit, others: battle.othersThan(unit), steps: order.move.steps.slice(0, -1) })).unit;
  return physicalPreview(await battle.ask("physical-attacks/preview", { attack: order.physical[0].attack, attacker, target })).content;
}

export async function collisionCard(battle, planning, ...more) {
  const { unit, target, order, plan } = planning;
  const leap = { move: { jump_to: { hex: target.position.hex } }, physical: [{ attack: "death_from_above", target: target.id }] };
  const offers = await Promise.all([
    chargeOn(battle, planning).then((charge) => tried(battle, unit, "Charge", charge)),
    unit.sheet?.jump > 0 && tried(battle, unit, "Death from above", leap),
  ]).then((all) => all.filter(Boolean));
  const taken = offers.find((offer) => offer.order && JSON.stringify(offer.order) === JSON.stringify(order));
  const offered = (offer, index) =>
    offer.isAllowed
      ? h("div", { class: "options" }, option(`collide-${index}`, offer === taken, () => plan(offer === taken ? null : offer.order), `${offer.label}, in place of fire`))
      : fold(`no-collision-${index}`, { class: "more" }, `No ${offer.label.toLowerCase()}`, ruleList(offer.reasons, "refused") || h("p", { class: "hint" }, "No move reaches its hex."));
  return [card(`Against ${target.name}`, { id: "against" }, more, offers.map(offered)), taken && (await oddsOf(battle, unit, target, taken))];
}
