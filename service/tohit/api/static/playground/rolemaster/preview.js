// A Rolemaster attack before the roll.

import { ledger } from "../breakdown.js";
import { meter, oddsChart, tiles } from "../charts.js";
import { badge, card, h } from "../dom.js";
import { mean, percent } from "../format.js";
import { ruleList } from "../rules.js";

export function attackPreview(answer) {
  return {
    headline: answer.summary,
    content: [
      answer.status === "not_allowed" && card("Not allowed", { class: "card refusal" }, ruleList(answer.reasons, "refused")),
      answer.odds && oddsCard(answer),
      card(
        ["Bonuses ", h("small", null, "an open-ended d100, plus OB, less DB")],
        null,
        h("div", { class: "pair" }, ledger("ob", "Offensive bonus", answer.ob), ledger("db", "Defensive bonus", answer.db)),
        ruleList(answer.notes),
      ),
    ],
  };
}

function oddsCard({ odds, sources }) {
  const figures = [["Hit", odds.hit], ["Critical", odds.critical], ["Stun", odds.stun], ["Drop", odds.drop], ["Fumble", odds.fumble]];
  const severity = ({ severity: letter, probability }) =>
    h("li", null, h("b", null, letter), h("span", null, percent(probability)), meter(probability / odds.critical));
  const unofficial = sources.some(({ official }) => !official);
  return card(
    ["Odds ", h("small", null, "exact, never sampled"), unofficial && badge("Unofficial tables", "warn")],
    { id: "odds" },
    tiles([
      ...(odds.expected_hits === null ? [] : [["Mean hits", mean(odds.expected_hits)]]),
      ...figures.filter(([, chance]) => chance !== null).map(([label, chance]) => [label, percent(chance)]),
    ]),
    odds.hits.length ? oddsChart(odds.hits, "many hits") : oddsChart(odds.net_roll, "net roll, if not fumbled", { from: null }),
    odds.critical > 0 && [
      h("h4", null, "Criticals, by severity"),
      h("ul", { class: "severities" }, odds.severities.map(severity)),
    ],
  );
}
