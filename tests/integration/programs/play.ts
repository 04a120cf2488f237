// A user of the TypeScript client. Run as `play.js SCENE URL KEY`, in a directory that holds the files to import.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createClient } from "tohit-client";
import type { Combatant, GivenRoll, RolemasterAttackRequest, SalvoRequest, Unit } from "tohit-client";

const [scene, baseUrl, apiKey] = process.argv.slice(2);
const tohit = createClient({ baseUrl, apiKey });

const laser = (unit: Unit, range = 5, rolls: GivenRoll[] = []): SalvoRequest => ({
  attacker: { gunnery: 4, movement: "ran" },
  targets: [{ unit, range, weapons: [{ name: "Medium Laser" }] }],
  dice: { rolls, missing: "ask" },
});
const fire = (body: SalvoRequest, client = tohit) => client.POST("/v1/battletech/weapon-attacks", { body });
const strike = (body: RolemasterAttackRequest) => tohit.POST("/v1/rolemaster/attacks", { body });

const scenes: Record<string, () => Promise<void>> = {
  /** Asked for its dice, a laser hits the center torso. The target that comes back is hit again. */
  async battletech() {
    const table: Record<string, number[]> = { "shot.0.0": [5, 5], "shot.0.0.location.0": [3, 4] };
    let target: Unit = { tonnage: 50, hexes_moved: 5, sheet: { armor: { center_torso: 20 } } };
    for (const armorLeft of [15, 10]) {
      const rolls: GivenRoll[] = [];
      let { data } = await fire(laser(target));
      while (data?.status === "needs_dice") {
        rolls.push(...data.needs.map(({ key }) => ({ key, faces: table[key] })));
        ({ data } = await fire(laser(target, 5, rolls)));
      }
      assert(data?.status === "resolved");
      assert.deepEqual(rolls.map(({ key }) => key), Object.keys(table));
      assert.equal(data.targets[0].shots[0].to_hit.total, 4 + 2 + 2 + 2);
      target = data.targets[0].unit;
      assert.equal(target.sheet?.armor?.center_torso, armorLeft);
    }
  },

  /** An open-ended roll is asked to go on, and the book is asked for. Hits add up over two attacks. */
  async rolemaster() {
    let defender: Combatant = { db: 60 };
    for (const taken of [12, 24]) {
      const request: RolemasterAttackRequest = { attacker: { weapon: { ob: 90 } }, defender, ask_readings: true };
      request.dice = { missing: "ask" };
      const faces = [97, 10];
      const asked: string[] = [];
      while (asked.at(-1) !== "resolved") {
        const { data, error } = await strike(request);
        if (error) assert.fail(error.detail);
        asked.push(data.status);
        switch (data.status) {
          case "resolved":
            defender = data.defender;
            break;
          case "needs_dice":
            request.dice.rolls = data.needs.map((need) => ({
              key: need.key,
              faces: [...need.faces_so_far, faces[need.faces_so_far.length]],
            }));
            break;
          case "needs_reading":
            assert.equal(data.needs_readings[0].roll, 97 + 10 + 90 - 60);
            request.dice.rolls = data.rolls;
            request.table_result = "12";
            break;
          case "not_allowed":
            assert.fail(data.reasons[0].label);
          default:
            data satisfies never;
        }
      }
      assert.deepEqual(asked, ["needs_dice", "needs_dice", "needs_reading", "resolved"]);
      assert.equal(defender.hits?.taken, taken);
    }
  },

  async refusal() {
    const { data } = await fire(laser({}, 10));
    assert(data?.status === "not_allowed");
    assert.deepEqual(data.reasons.map(({ code }) => code), ["out_of_range"]);
  },

  async error() {
    const { error } = await fire(laser({}, 5, [{ key: "shot.0.0", faces: [7, 1] }]));
    assert.deepEqual([error?.status, error?.errors[0].pointer], [422, "/dice/rolls/0/faces/0"]);
  },

  async keys() {
    const statuses = [];
    for (const options of [{}, { apiKey: "wrong" }, { headers: { "X-API-Key": apiKey } }]) {
      const { data, error } = await fire(laser({}), createClient({ baseUrl, ...options }));
      statuses.push((data ?? error)?.status);
    }
    assert.deepEqual(statuses, [401, 401, "needs_dice"]);
  },

  /** What a file gives goes straight into an attack. */
  async imports() {
    const mech = await tohit.POST("/v1/battletech/units/import", { body: new Blob([await readFile("unit.mtf")]) });
    if (mech.error) assert.fail(mech.error.detail);
    const salvo = await fire({ attacker: mech.data.unit, targets: [{ range: 3 }] });
    assert.equal(salvo.data?.status, "resolved");

    const tables = await tohit.POST("/v1/rolemaster/packs/import", {
      params: { query: { name: "cudgel" } },
      body: new Blob([await readFile("cudgel.xlsx")]),
    });
    if (tables.error) assert.fail(tables.error.detail);
    const blow = await strike({
      attacker: { weapon: { ob: 90, table: "cudgel" } },
      pack: tables.data.pack,
      dice: { rolls: [{ key: "attack", faces: [30] }] },
    });
    assert.equal(blow.data?.result?.hits, 17);
  },
};

await scenes[scene]();

/** Never run. The compiler must refuse each of these. */
export async function mistakes() {
  const { data } = await fire(laser({}));
  // @ts-expect-error: only an answer that needs dice has `needs`
  data?.needs;
  // @ts-expect-error: not a movement
  laser({ movement: "run" });
  // @ts-expect-error: not a field
  laser({ gunery: 3 });
  // @ts-expect-error: a file is bytes
  await tohit.POST("/v1/battletech/units/import", { body: "text" });
}
