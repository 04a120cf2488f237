// A Rolemaster attack before the roll.

import { ledger } from "../breakdown.js";
import { meter, oddsChart, tiles } from "../charts.js";
import { badge, card, h } from "../dom.js";
import { mean, percent } from "../format.js";
import { ruleList } from "../rules.js";
import { sourcesView } from "./tables.js";

const isGap = ({ code }) => code === "not_looked_up";

/** Ids begin with `prefix`. */
export function attackPreview(answer, prefix = "") {
  return {
    headline: answer.summary,
    content: [
      answer.status === "not_allowed" && card("Not allowed", { class: "card refusal" }, ruleList(answer.reasons, "refused")),
      answer.odds && oddsCard(answer, prefix),
      card(
        ["Bonuses ", h("small", null, "an open-ended d100, plus OB, less DB")],
        null,
        h("div", { class: "pair" }, ledger(`${prefix}ob`, "Offensive bonus", answer.ob), ledger(`${prefix}db`, "Defensive bonus", answer.db)),
        ruleList(answer.notes.filter((note) => !(answer.odds && isGap(note)))),
      ),
    ],
  };
}

function oddsCard({ odds, notes, sources }, prefix) {
  const isPartial = odds.unknown > 0;
  // Where a table is missing, a figure counts only what is known, and may really be higher.
  const figure = (value, format) => {
    if (!isPartial) return value === null ? "?" : format(value);
    return value && !format(value).startsWith("<") ? `≥${format(value)}` : "?";
  };
  const chances = [["Hit", odds.hit], ["Critical", odds.critical], ["Stun", odds.stun], ["Drop", odds.drop]];
  const severity = ({ severity: letter, probability }) =>
    h("li", null, h("b", null, letter), h("span", null, percent(probability)), meter(probability / odds.critical));
  const unofficial = sources.some(({ official }) => !official);
  return card(
    ["Odds ", h("small", null, isPartial ? "only as far as the tables go" : "exact, never sampled"), unofficial && badge("Unofficial tables", "warn")],
    { id: `${prefix}odds`, class: isPartial ? "card partial" : "card" },
    tiles([
      ["Mean hits", figure(odds.expected_hits, mean)],
      ...chances.map(([label, chance]) => [label, figure(chance, percent)]),
      ["Fumble", percent(odds.fumble)],
      ...(isPartial ? [["Unknown", percent(odds.unknown)]] : []),
    ]),
    ruleList(notes.filter(isGap), "gaps"),
    odds.hits.length
      ? oddsChart(odds.hits, isPartial ? "many hits, of those that are known" : "many hits")
      : oddsChart(odds.net_roll, "net roll, if not fumbled", { from: null }),
    odds.critical > 0 && [
      h("h4", null, "Criticals, by severity"),
      h("ul", { class: "severities" }, odds.severities.map(severity)),
    ],
    sourcesView(sources),
  );
}
