// The outline of each location of each chassis, and where its figure goes. As on a record sheet, left is on the left.

const WIDTH = 200;

const shape = (points, at) => ({ points: points.split(" ").map((point) => point.split(",").map(Number)), at });
const flip = ([x, y]) => [WIDTH - x, y];
const mirrored = ({ points, at }) => ({ points: points.map(flip), at: flip(at) });

const bothSides = (left) =>
  Object.fromEntries(Object.entries(left).flatMap(([name, each]) => [[name, each], [name.replace("left", "right"), mirrored(each)]]));

const TRUNK = {
  head: shape("88,2 112,2 119,12 117,36 83,36 81,12", [100, 20]),
  center_torso: shape("81,40 119,40 119,104 113,132 100,140 87,132 81,104", [100, 82]),
  ...bothSides({ left_torso: shape("48,26 72,26 77,38 77,106 62,106 44,78 42,36", [60, 62]) }),
};

export const MECHS = {
  biped: {
    ...TRUNK,
    ...bothSides({
      left_arm: shape("14,30 38,34 40,70 34,80 36,128 28,146 10,146 2,128 6,80 2,68 4,42", [20, 98]),
      left_leg: shape("60,110 78,110 83,134 94,142 88,176 88,218 92,236 38,236 40,226 52,216 46,178 52,160 50,130", [69, 176]),
    }),
  },
  // A sheet keeps a quad's front legs as its arms.
  quad: {
    ...TRUNK,
    ...bothSides({
      left_arm: shape("18,50 38,46 40,80 46,90 40,140 38,216 44,236 0,236 2,226 10,216 4,140 6,76", [23, 130]),
      left_leg: shape("60,110 78,110 83,134 90,142 86,170 86,198 92,214 48,214 50,206 56,198 50,168 52,130", [69, 164]),
    }),
  },
};

const HULL = {
  front: shape("62,4 138,4 176,30 140,64 60,64 24,30", [100, 36]),
  ...bothSides({ left: shape("20,34 56,68 56,178 20,212", [38, 122]) }),
  rear: shape("60,182 140,182 176,216 164,236 36,236 24,216", [100, 208]),
};
const turret = (top, bottom) =>
  shape(`76,${top} 124,${top} 136,${top + 14} 136,${bottom - 10} 126,${bottom} 74,${bottom} 64,${bottom - 10} 64,${top + 14}`, [100, (top + bottom) / 2]);

const VTOL = {
  front: shape("88,2 112,2 132,26 136,58 64,58 68,26", [100, 34]),
  ...bothSides({ left: shape("60,62 97,62 97,88 52,88 52,70", [75, 75]) }),
  rotor: shape("2,110 76,108 84,98 116,98 124,108 198,110 198,124 124,126 116,138 84,138 76,126 2,124", [100, 118]),
  rear: shape("70,144 130,144 118,186 108,196 106,220 128,226 128,236 72,236 72,226 94,220 92,196 82,186", [100, 168]),
};

export function vehicleOutlines({ motive, armor }) {
  const has = (location) => Number.isInteger(armor[location]);
  if (motive === "vtol") return { ...VTOL, ...(has("turret") && { turret: shape("150,8 186,8 194,18 194,50 142,50 142,18", [168, 30]) }) };
  if (has("front_turret")) return { ...HULL, front_turret: turret(70, 120), turret: turret(126, 176) };
  return { ...HULL, ...(has("turret") && { turret: turret(86, 160) }) };
}

/** 52 wide and 84 high. */
export const TROOPER = shape("20,0 32,0 35,13 48,17 52,50 43,50 41,34 41,84 29,84 26,58 23,84 11,84 11,34 9,50 0,50 4,17 17,13", [26, 34]);
