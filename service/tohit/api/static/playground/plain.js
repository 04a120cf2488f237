// The server's sentences name fields and routes in backticks, for a programmer. A player reads these.

const FOR_PLAYERS = new Map([
  ["ignore", "a house rule"],
  ["modifiers", "house modifiers"],
  ["piloting-rolls", "the end of the phase"],
  ["boost-rolls", "its move"],
  ["ob", "OB"],
  ["db", "DB"],
  ["id", "name"],
  ["walk", "walking MP"],
  ["slots", "critical slots"],
  ["sheet", "record sheet"],
  ["pack", "tables"],
]);

export const plain = (text) =>
  text.replaceAll(/`([^`]+)`/g, (quoted, term) => {
    if (/^[a-z][a-z0-9_.-]*$/.test(term)) return FOR_PLAYERS.get(term) ?? term.replaceAll(/[_.]/g, " ");
    return /^[\w .,:+*/"=-]+$/.test(term) ? `“${term}”` : quoted;
  });
