// One move at a time. The move that is being planned is `passing.plan`: a promise of an order for the chosen unit.

import { Problem } from "../../api.js";
import { ledger } from "../../breakdown.js";
import { card, h } from "../../dom.js";
import { percent, words } from "../../format.js";
import { plain } from "../../plain.js";
import { ruleList } from "../../rules.js";
import { turnedFrom } from "../map/hexes.js";
import { button, compass, figure, option, roster, sighting, statusCard } from "../parts.js";
import { collisionCard } from "./collisions.js";

// The cheapest kind comes first.
const KINDS = { walked: "Walk", ran: "Run", jumped: "Jump" };

function moversOf({ state: { game }, living }) {
  return living.filter(({ id, team, movement }) => (game.may_go_on ? id === game.may_go_on : team === game.to_move[0] && !movement));
}

const reachOf = (battle, unit) => battle.ask("reachable-hexes", { unit, others: battle.othersThan(unit) });

/** The chosen unit if it may move now, or else the first that can. */
async function moverOf(battle) {
  const [movers, { passing }] = [moversOf(battle), battle];
  const firstAble = async ([unit, ...rest]) => (!rest.length || (await reachOf(battle, unit)).status === "resolved" ? unit : firstAble(rest));
  if (!movers.some(({ id }) => id === passing.chosen)) {
    const { id } = await firstAble(movers);
    passing.chosen ??= id;
  }
  return movers.find(({ id }) => id === passing.chosen) ?? movers[0];
}

const rankOf = ({ movement }) => Object.keys(KINDS).indexOf(movement);

const orderFor = ({ movement, steps, hex, facing }) => ({ move: movement === "jumped" ? { jump_to: { hex, facing } } : { steps } });

/** Of the ways to one hex, that of the cheapest kind which ends most nearly facing the enemy. */
function bestWay(battle, unit, ways) {
  const [enemy] = ways.length ? battle.enemiesOf({ ...unit, position: ways[0] }) : [];
  const askew = ({ hex, facing }) => (enemy ? Math.round(turnedFrom(hex, facing, enemy.position.hex)) : 0);
  return ways.toSorted((a, b) => rankOf(a) - rankOf(b) || askew(a) - askew(b) || a.mp - b.mp)[0];
}

export function choose(battle, hex) {
  const { passing } = battle;
  const mover = battle.nextIn(hex, moversOf(battle));
  if (mover) return battle.select(mover);
  if (passing.plan && passing.planned?.hex === hex) return move(battle);
  const enemy = battle.nextIn(hex, battle.living.filter(({ team }) => team !== moversOf(battle)[0].team), passing.target);
  const before = passing.plan;
  const plan = async () => {
    const unit = await moverOf(battle);
    const way = bestWay(battle, unit, (await reachOf(battle, unit)).destinations.filter((each) => each.hex === hex));
    return way ? orderFor(way) : enemy && before;
  };
  // A failure is reported by the panel, which asks the same question.
  return battle.pass({ plan: plan().catch(() => null), planned: null, turn: null, target: enemy?.id ?? passing.target });
}

export function turn(battle, by) {
  battle.passing.turn?.(by);
}

export const request = ({ passing }) => ({ orders: passing.chosen ? [{ unit: passing.chosen, move: {}, ...passing.planned?.order }] : [], through: "next_move" });

function move(battle, order) {
  return battle.step("a move", async () => {
    const [unit, planned] = [await moverOf(battle), order ?? (await battle.passing.plan)];
    if (!planned) throw Problem.at("", `Choose a lit hex for ${unit.name} first, or stand still.`);
    return battle.send({ orders: [{ unit: unit.id, ...planned }], through: "next_move" });
  });
}

export const actions = (battle) => [
  { id: "go", label: "Move", title: "Make the move that is planned", primary: true, run: () => move(battle) },
  { id: "stand", label: battle.state.game.may_go_on ? "Stay down" : "Stand still", run: () => move(battle, { move: {} }) },
];

export async function panel(battle) {
  const { passing, state } = battle;
  const [unit, order] = [await moverOf(battle), await passing.plan];
  const asked = order && battle.question("moves/preview", { unit, others: battle.othersThan(unit, ...(order.physical ? [battle.unit(order.physical[0].target)] : [])), ...order.move });
  const [reach, status, preview] = await Promise.all([reachOf(battle, unit), battle.ask("unit-status", { unit }), asked && battle.answer(asked)]);
  const isLegal = preview?.status === "resolved" && !order.physical;
  const after = isLegal ? preview.unit : unit;
  const target = battle.unit(passing.target);
  const sight = target && (await sighting(battle, after, target));
  const plan = (next) => battle.pass({ plan: next && Promise.resolve(next), planned: null, turn: null });
  const end = preview?.end ?? unit.position;
  const facings = facingsAt(end, unit, reach, preview?.movement === "jumped");
  const face = (facing) => facings.has(facing) && plan(facings.get(facing) && orderFor(facings.get(facing)));
  const endMovement = () => battle.step("ending movement", () => battle.send({ through: "movement" }));
  const whose = state.game.may_go_on ? `${unit.name} has fallen, and may go on` : `${unit.team} moves`;
  return {
    headline: preview ? preview.summary : `${whose}: choose a lit hex for ${unit.name}, or stand still.`,
    request: asked,
    learned: { planned: preview && { order, hex: end.hex }, turn: (by) => face((end.facing + by + 6) % 6) },
    marks: {
      reach: new Map(reach.destinations.toSorted((a, b) => rankOf(b) - rankOf(a) || b.mp - a.mp).map((way) => [way.hex, way])),
      path: preview && {
        hexes: [unit.position.hex, ...preview.steps.map(({ position }) => position.hex)],
        unit: { ...after, position: preview.end },
        isJump: preview.movement === "jumped",
      },
      sight: sight?.mark,
    },
    content: [
      card(
        [whose, state.game.to_move.length > 1 && h("small", null, `then ${state.game.to_move.slice(state.game.may_go_on ? 0 : 1).join(", ")}`)],
        null,
        roster(battle, moversOf(battle), unit),
        ruleList(reach.reasons, "refused"),
        reach.status === "resolved" && controls(battle, { unit, order, preview, reach, end, facings, face, plan }),
        ruleList(reach.notes),
        h("p", { class: "chips rest" }, button("end-movement", "End movement", endMovement), h("small", null, "All that have yet to move stand still.")),
      ),
      preview && moveCard(preview),
      target && (await collisionCard(battle, { unit, target, order, end: after.position, plan }, sight.content)),
      statusCard(unit, status),
    ],
  };
}

/** The cheapest way to each facing in a hex. The facing that the unit has now needs none. */
function facingsAt({ hex }, { position }, { destinations }, isJump) {
  const ways = destinations.filter((way) => way.hex === hex && (way.movement === "jumped") === isJump).toSorted((a, b) => b.mp - a.mp);
  return new Map([...(hex === position.hex ? [[position.facing, null]] : []), ...ways.map((way) => [way.facing, way])]);
}

function controls(battle, { unit, order, preview, reach, end, facings, face, plan }) {
  const ways = reach.destinations.filter(({ hex }) => hex === end.hex);
  const kind = ([movement, label]) => {
    const own = ways.filter((way) => way.movement === movement);
    const pick = () => plan(orderFor(own.find(({ facing }) => facing === end.facing) ?? bestWay(battle, unit, own)));
    return option(`by-${movement}`, preview?.movement === movement, pick, label, { disabled: !own.length });
  };
  const steps = order?.move.steps ?? [];
  const isProne = preview?.status === "resolved" ? preview.unit.prone : unit.prone;
  const further = [
    "forward", "backward", "left", "right",
    ...(unit.type === "mech" ? [isProne ? "stand_up" : "drop_prone"] : []),
    ...(unit.vehicle?.motive === "vtol" || (preview?.unit ?? unit).terrain === "building" ? ["up", "down"] : []),
  ];
  return [
    h("h4", null, preview ? `To ${end.hex}` : "Turn on the spot, or choose a lit hex"),
    preview && h("div", { class: "options", role: "group", "aria-label": "Kind of move" }, Object.entries(KINDS).map(kind)),
    compass(end.facing, face, (facing) => (facings.has(facing) ? `${facings.get(facing)?.mp ?? 0} MP` : null)),
    h("h4", null, "Or step by step"),
    h(
      "div",
      { class: "chips", role: "group", "aria-label": "Add a step" },
      further.map((step) => button(`step-${step}`, words(step), () => plan({ move: { steps: [...steps, step] } }))),
      order && button("step-back", "Take one back", () => plan(steps.length > 1 ? { move: { steps: steps.slice(0, -1) } } : null)),
    ),
  ];
}

function moveCard(preview) {
  const rolls = preview.piloting_rolls.map((roll, index) => figure(`move-roll-${index}`, `Piloting: ${plain(roll.label)}`, roll.target, "+"));
  const steps = preview.steps.map(({ step }) => words(step).toLowerCase()).join(", ");
  return card(
    preview.status === "resolved" ? ["The move ", h("small", null, steps)] : "Not allowed",
    { id: "planned", class: `card ${preview.status === "resolved" ? "" : "refusal"}` },
    ruleList(preview.reasons, "refused"),
    ledger("move-mp", "MP", preview.mp),
    rolls,
    preview.chance < 1 && h("p", { class: "hint" }, `${percent(preview.chance)} that no roll cuts it short.`),
    ruleList(preview.notes),
  );
}
