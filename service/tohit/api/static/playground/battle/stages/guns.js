// Which weapons a unit fires, and how.
//
// Its order is {twist, fire: {target's id: {indirect, weapons: {place among its guns: {on, ...modes}}}}}.

import { fold, h } from "../../dom.js";
import { count, number, percent, words } from "../../format.js";
import { plain } from "../../plain.js";

const MODES = ["shots", "ammo", "munition", "missiles", "power", "aim_at", "deal_heat"];
const LOCATIONS = ["head", "center_torso", "left_torso", "right_torso", "left_arm", "right_arm", "left_leg", "right_leg"];
const POWERS = [7, 8, 9, 10, 11];

const turnOf = (order) => (order?.twist === "flip" ? { arms_flipped: true } : order?.twist && { twist: order.twist });

export const turned = (unit, order) => ({ ...unit, ...turnOf(order) });

/** A unit's weapons as `unit-status` lists them, each with its `mount` on the sheet. */
export async function armed(battle, unit) {
  const { weapons } = await battle.ask("unit-status", { unit });
  const guns = weapons.map((gun) => ({ ...gun, mount: unit.sheet?.weapons.find(({ id }) => id === gun.id) }));
  return unit.platoon || unit.squad ? [...guns, { name: "Leg Attack", isByHand: true }] : guns;
}

/** How a request names a weapon. */
export const named = ({ id, name }) => (id ? { id } : { name });

/** The ticks for a choice of the advice. */
export function ticksFor(guns, { fire }) {
  const tick = (shot) => [
    guns.findIndex(({ id, name }) => (shot.id ? id === shot.id : name === shot.name)),
    { on: true, weapon: named(shot), ...Object.fromEntries(MODES.filter((mode) => shot[mode] && shot[mode] !== 1).map((mode) => [mode, shot[mode]])) },
  ];
  return Object.fromEntries(fire.map(tick));
}

/** An order's fire as `turns` takes it. A target with nothing ticked is left out, for no weapons would mean all. */
export const fireOf = (order) =>
  Object.entries(order?.fire ?? {})
    .map(([target, { indirect, weapons = {} }]) => ({
      target,
      indirect: indirect ? {} : undefined,
      weapons: Object.values(weapons).filter(({ on }) => on).map(({ on: _on, weapon, ...modes }) => ({ ...weapon, ...modes })),
    }))
    .filter(({ weapons }) => weapons.length);

export const fireOrder = (unit, order) => ({ unit, ...turnOf(order), fire: fireOf(order) });

/** `shots` is the preview of each gun at the target. */
export function gunRows(battle, fields, { unit, target, guns, shots }) {
  const fireNow = () => battle.state.orders[unit.id]?.fire ?? {};
  const pointerOf = (place) => `/orders/${unit.id}/fire/${target.id}/weapons/${place}`;
  const isOn = (place, id = target.id) => fireNow()[id]?.weapons?.[place]?.on;
  const row = (gun, place) => {
    const then = (on) => {
      for (const [id, { weapons }] of Object.entries(fireNow())) if (id !== target.id || !on) delete weapons?.[place];
      if (on) fireNow()[target.id].weapons[place].weapon = named(gun);
    };
    const [shot, elsewhere] = [shots[place], Object.keys(fireNow()).find((id) => id !== target.id && isOn(place, id))];
    const facts = [
      gun.mount?.location && words(gun.mount.location) + (gun.mount.rear ? " (rear)" : ""),
      shot.status === "not_allowed" ? plain(shot.reasons[0].label) : `${number(shot.to_hit.total)}+, ${percent(shot.odds.hit)}`,
      Number.isInteger(gun.shots_left) && count(gun.shots_left, "shot"),
      elsewhere && `now at ${battle.unit(elsewhere).name}`,
    ];
    return h(
      "div",
      { class: `gun ${shot.status === "not_allowed" ? "idle" : ""}` },
      // oxlint-disable-next-line no-thenable
      fields.check(`${pointerOf(place)}/on`, [gun.name, " ", h("small", null, facts.filter(Boolean).join(" · "))], { then }),
      isOn(place) && h("div", { class: "modes" }, modes(fields, pointerOf(place), gun, unit, battle.modelOf(unit, gun.mount ?? gun))),
    );
  };
  const aim = (gun, place) => isOn(place) && fields.select(`${pointerOf(place)}/aim_at`, `Aim the ${gun.name} at`, [[undefined, "No location"], ...LOCATIONS]);
  return [guns.map(row), target.type === "mech" && guns.some((_, place) => isOn(place)) && fold("aimed", { class: "more" }, "Aimed shots", guns.map(aim))];
}

function modes(fields, pointer, { name }, unit, model) {
  if (!model) return null;
  const bins = unit.sheet?.ammunition?.filter(({ weapon }) => weapon === name);
  const loaded = (field) => [...new Set(bins?.map((bin) => bin[field]).filter(Boolean))];
  const spelled = (code) => [code, code.length > 3 ? words(code) : code.toUpperCase()];
  const menu = (mode, label, otherwise, choices) => fields.select(`${pointer}/${mode}`, `${name}: ${label}`, [[undefined, otherwise], ...choices], { quiet: true });
  const kinds = bins ? loaded("kind") : model.ammo;
  return [
    kinds.length > 1 && menu("ammo", "ammunition", "Any ammo", kinds.map(spelled)),
    loaded("munition").length > 0 && menu("munition", "munition", "No special munition", loaded("munition").map(spelled)),
    loaded("missiles").length > 1 && menu("missiles", "missiles", "Any missiles", loaded("missiles").map(spelled)),
    model.shots.length > 1 && menu("shots", "rate of fire", "1 shot", model.shots.slice(1).map((shots) => [shots, count(shots, "shot")])),
    model.family === "bombast" && menu("power", "power", "Full power", POWERS.map((power) => [power, `Power ${power}`])),
    model.family.endsWith("flamer") && menu("deal_heat", "effect", "Damage", [[true, "Heat"]]),
  ];
}
