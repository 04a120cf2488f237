// Between two turns.

import { inspection } from "../parts.js";

export const request = () => ({ through: "next_move" });

export const actions = (battle) => [battle.action("go", "Roll initiative")];

export const panel = async (battle) => ({ headline: `Turn ${battle.state.game.turn}: roll for initiative.`, content: await inspection(battle) });
