// The server's sentences name fields, values and routes in backticks, for a programmer. A player reads these.

const FOR_PLAYERS = new Map([
  ["ignore", "a house rule"],
  ["modifiers", "house modifiers"],
  ["piloting-rolls", "the end of the phase"],
  ["boost-rolls", "its move"],
  ["apply_damage: false", "held damage"],
  ["ob", "OB"],
  ["db", "DB"],
  ["id", "name"],
  ["walk", "walking MP"],
  ["slots", "critical slots"],
  ["sheet", "record sheet"],
  ["pack", "tables"],
  ["fire_a", "the first volley"],
  ["fire_b", "the second volley"],
  ["range_feet", "range"],
  ['spell: "casting"', "casting"],
  ['using: "missile_weapon"', "the missile weapon"],
]);

// A word of the API, or something to type or to look for in a file. Other backticks are part of somebody's name.
const API_WORD = /^[a-z][a-z0-9_.-]*$/;
const TO_TYPE = /^([^\s]+|Leg Attack|(tohit|size|hex|severity) .+)$/;

export const plain = (text) =>
  text.replaceAll(/`([^`]+)`/g, (quoted, term) => {
    if (FOR_PLAYERS.has(term)) return FOR_PLAYERS.get(term);
    if (API_WORD.test(term)) return term.replaceAll(/[_.]/g, " ");
    return TO_TYPE.test(term) ? `“${term}”` : quoted;
  });
