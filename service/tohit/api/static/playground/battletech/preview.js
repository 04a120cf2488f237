// A BattleTech attack before the roll.

import { ledger } from "../breakdown.js";
import { meter, oddsChart, tiles } from "../charts.js";
import { badge, card, fold, h } from "../dom.js";
import { mean, number, percent, words } from "../format.js";
import { plain } from "../plain.js";
import { ruleList } from "../rules.js";

// A 'Mech that takes this much in a phase must roll to stay on its feet.
const STAGGERING = 20;

const refusal = (answer) =>
  answer.status === "not_allowed" && card("Not allowed", { class: "card refusal" }, ruleList(answer.reasons, "refused"));

// What strikes a platoon is counted in troopers, and only a 'Mech has a head, or staggers.
const oddsCard = (odds, { type, platoon }, ...figures) =>
  card(
    ["Odds ", h("small", null, "exact, never sampled")],
    { id: "odds" },
    tiles([
      [platoon ? "Mean losses" : "Mean damage", mean(odds.expected_damage)],
      ...(type === "mech" ? [["20 or more", percent(odds.twenty_or_more)], ["Head hit", percent(odds.head_hit)]] : []),
      ...figures,
    ]),
    oddsChart(odds.damage, platoon ? "many troopers lost" : "much damage", { mark: type === "mech" ? STAGGERING : Infinity }),
  );

export function salvoPreview(answer) {
  const [{ shots, odds, unit }] = answer.targets;
  const allowed = answer.status === "resolved";
  const heats = answer.attacker.type === "mech";
  const heat = [h("span", { class: "name" }, "Heat at the end of the turn"), h("b", null, answer.heat.total)];
  return {
    headline: answer.summary,
    content: [
      refusal(answer),
      allowed && oddsCard(odds, unit, ...(heats ? [["Shutdown", percent(answer.odds.shutdown)]] : [])),
      card(
        ["To hit ", h("small", null, "on 2d6")],
        null,
        shots.map(shotRow),
        heats && fold("heat", { class: "shot" }, heat, ledger("heat-items", "Heat, if every shot is fired", answer.heat)),
        ruleList(answer.notes),
      ),
    ],
  };
}

function shotRow(shot, index) {
  const id = `shot-${index}`;
  const { name, location } = shot.weapon;
  const verdict =
    shot.status === "not_allowed"
      ? badge("Not allowed", "bad")
      : [
          meter(shot.odds.hit),
          h("span", { class: "chance" }, percent(shot.odds.hit)),
          h("b", { class: "needs" }, `${number(shot.to_hit.total)}+`),
        ];
  const title = h("span", { class: "name" }, name, " ", location && h("small", null, words(location)));
  return fold(
    id,
    { class: "shot", open: index === 0 },
    [title, verdict, shot.reasons.length > 0 && h("small", { class: "why" }, plain(shot.reasons[0].label))],
    ruleList(shot.reasons, "refused"),
    h(
      "div",
      { class: "pair" },
      ledger(`${id}-to-hit`, "To-hit number", shot.to_hit),
      h(
        "div",
        null,
        ledger(`${id}-damage`, "Damage, at most", shot.damage),
        ledger(`${id}-troopers`, "Troopers lost, at most", shot.troopers_lost),
        ledger(`${id}-cluster`, "Missile hits modifier", shot.cluster_modifier),
      ),
    ),
    ruleList(shot.notes),
  );
}

export function physicalPreview(answer) {
  const table = answer.location_table && [{ label: `Damage lands by the ${answer.location_table} location table.`, rule: answer.location_rule }];
  const owed = answer.piloting_rolls.map(({ who, label, rule }) => ({ label: `On a hit, the ${who} owes a piloting roll: ${label}`, rule }));
  return {
    headline: answer.summary,
    content: [
      refusal(answer),
      answer.status === "resolved" && oddsCard(answer.odds, answer.target, ["Hit", percent(answer.odds.hit)]),
      card(
        ["To hit ", h("small", null, "on 2d6")],
        null,
        h(
          "div",
          { class: "pair" },
          ledger("to-hit", "To-hit number", answer.to_hit),
          h(
            "div",
            null,
            ledger("damage", "Damage", answer.damage),
            ledger("troopers", "Troopers lost, at most", answer.troopers_lost),
            ledger("attacker-damage", "Damage to the attacker", answer.attacker_damage),
          ),
        ),
        ruleList([...(table ?? []), ...owed, ...answer.notes]),
      ),
    ],
  };
}
