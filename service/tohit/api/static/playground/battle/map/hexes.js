// Where hexes lie, for drawing them. A hex is its printed number.

export const RADIUS = 30;
export const ACROSS = 45;
export const DOWN = 52;
export const FACINGS = ["north", "north-east", "south-east", "south", "south-west", "north-west"];

const SIDES = [[0, -DOWN], [ACROSS, -DOWN / 2], [ACROSS, DOWN / 2], [0, DOWN], [-ACROSS, DOWN / 2], [-ACROSS, -DOWN / 2]];

export const hexAt = (column, row) => [column, row].map((each) => String(each).padStart(Math.max(column, row) > 99 ? 3 : 2, "0")).join("");

export const placeOf = (hex) => [hex.slice(0, hex.length / 2), hex.slice(hex.length / 2)].map(Number);

export function centreOf(hex) {
  const [column, row] = placeOf(hex);
  return [RADIUS + (column - 1) * ACROSS, (row - (column % 2) / 2) * DOWN];
}

export function isOn({ width, height }, hex) {
  const [column, row] = placeOf(hex);
  return column >= 1 && row >= 1 && column <= width && row <= height;
}

export const sizeOf = ({ width, height }) => [(width - 1) * ACROSS + 2 * RADIUS, (height + 0.5) * DOWN];

export function hexUnder(x, y) {
  const left = Math.floor((x - RADIUS) / ACROSS) + 1;
  const away = (hex) => Math.hypot(centreOf(hex)[0] - x, centreOf(hex)[1] - y);
  const [one, other] = [Math.max(left, 0), left + 1].map((column) => hexAt(column, Math.round(y / DOWN + (column % 2) / 2)));
  return away(one) <= away(other) ? one : other;
}

/** From a hex's centre to the middle of a side. */
export const toSide = (facing) => SIDES[facing].map((each) => each / 2);

export const beside = (hex, facing) => hexUnder(...centreOf(hex).map((each, axis) => each + SIDES[facing][axis]));

const between = (from, to) => centreOf(to).map((each, axis) => each - centreOf(from)[axis]);

export function distance(from, to) {
  const [x, y] = between(from, to).map(Math.abs);
  return x / ACROSS + Math.max(0, y / DOWN - x / ACROSS / 2);
}

/** How far a facing is from looking straight at a hex, in hexsides. */
export function turnedFrom(from, facing, to) {
  const [x, y] = between(from, to);
  return Math.abs(((Math.atan2(x, -y) * 3) / Math.PI - facing + 15) % 6 - 3);
}

export const outline = (share = 1) =>
  [[-30, 0], [-15, -26], [15, -26], [30, 0], [15, 26], [-15, 26]].map((corner) => corner.map((each) => each * share)).join(" ");

export const at = (hex) => `translate(${centreOf(hex)})`;
