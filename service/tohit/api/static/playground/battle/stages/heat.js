// The end of the turn. A unit's order is {switches, unjam: {place among its jams: true}, shut_down, restart}.

import { card } from "../../dom.js";
import { checks } from "../../fields.js";
import { words } from "../../format.js";
import { switchedOn } from "../forces.js";
import { chosenOf, roster, statusCard, switchBoxes } from "../parts.js";

/** The jams that `turns` takes an order to clear, as `{id, name}`. */
function jamsOf(battle, unit) {
  const weapons = unit.sheet?.weapons ?? [];
  const hits = unit.vehicle?.damage ?? [];
  const isJammed = (mount) =>
    (mount.jammed && battle.modelOf(unit, mount)?.family === "rotary") || hits.some(({ kind, weapon }) => kind === "weapon_jam" && weapon === mount.id);
  const turrets = hits.filter(({ kind }) => kind === "turret_jam").map(({ location }) => ({ id: location, name: words(location).toLowerCase() }));
  return [...weapons.filter(isJammed), ...turrets];
}

export function request(battle) {
  const orderOf = ([id, { switches, unjam, shut_down, restart }]) => ({
    unit: id,
    switched_on: switches && switchedOn(battle.unit(id), switches),
    unjam: jamsOf(battle, battle.unit(id)).filter((_, place) => unjam?.[place]).map((jam) => jam.id),
    reactor: shut_down ? "shut_down" : restart ? "restart" : undefined,
  });
  return { orders: Object.entries(battle.state.orders).map(orderOf), through: "heat" };
}

export const actions = (battle) => [battle.action("go", "End the turn", "Settle heat, and end the turn")];

export async function panel(battle, fields) {
  const { living } = battle;
  const unit = chosenOf(battle, living);
  const headline = "Set any switches, then end the turn.";
  if (!unit) return { headline, content: null };
  const statuses = new Map(await Promise.all(living.map(async (own) => [own.id, await battle.ask("unit-status", { unit: own })])));
  const noteOn = (own) => [own.type === "mech" && `Heat ${statuses.get(own.id).heat.total}`, jamsOf(battle, own).length > 0 && "jammed"].filter(Boolean).join(", ");
  const [pointer, status] = [`/orders/${unit.id}`, statuses.get(unit.id)];
  const isOffByChoice = unit.tallies.some(({ name, count }) => name === "shut_down_by_choice" && count);
  const choices = checks(
    jamsOf(battle, unit).map(({ name }, place) => fields.check(`${pointer}/unjam/${place}`, `Clear the jam in the ${name}`)),
    unit.type === "mech" && (isOffByChoice ? fields.check(`${pointer}/restart`, "Restart") : fields.check(`${pointer}/shut_down`, "Shut down")),
  );
  return {
    headline,
    content: [card("Heat and switches", null, roster(battle, living, unit, noteOn)), statusCard(unit, status, switchBoxes(fields, pointer, unit, status), choices), battle.card(unit, "inspected", true)],
  };
}
