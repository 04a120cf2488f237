[h: server = "http://127.0.0.1:8000"]
[h: apiKey = ""]

[h: confirmed = input(
  "weaponNames|Medium Laser, SRM 4|Weapons, with commas between|TEXT|WIDTH=32",
  "gunnerySkill|4|Gunnery skill",
  "attackerMoved|stationary,walked,ran,jumped|The attacker|LIST|VALUE=STRING",
  "hexesAway|5|Range in hexes",
  "targetHexes|0|Hexes that the target moved",
  "struckSide|front,left,right,rear|Side struck|LIST|VALUE=STRING"
)]
[h: abort(confirmed)]

[h: choices = "[]"]
[h, foreach(weaponName, weaponNames): choices = json.append(choices, json.set("{}", "name", weaponName))]
[h: attackerUnit = json.set("{}", "gunnery", number(gunnerySkill), "movement", attackerMoved)]
[h: targetUnit = json.set("{}", "hexes_moved", number(targetHexes))]
[h: aimedAt = json.set("{}", "unit", targetUnit, "range", number(hexesAway), "side", struckSide, "weapons", choices)]
[h: salvo = json.set("{}", "attacker", attackerUnit, "targets", json.append("[]", aimedAt))]

[h: "The last argument asks for the full response. Without it MapTool drops the body of an error."]
[h: url = server + "/v1/battletech/weapon-attacks"]
[h: response = REST.post(url, salvo, "application/json", '{"X-API-Key": ["' + apiKey + '"]}', 1)]
[h: httpStatus = json.get(response, "status")]
[h: answer = json.get(response, "body")]
[h: assert(json.type(answer) == "OBJECT", "The server answered " + httpStatus + ", and not as tohit would.", 0)]

[h: shots = "[]"]
[h, if(httpStatus != 200): lines = json.append("[]", "tohit: " + json.get(answer, "detail"))]
[h, if(httpStatus == 200): lines = json.append("[]", json.get(answer, "summary"))]
[h, if(httpStatus == 200): shots = json.get(json.get(json.get(answer, "targets"), 0), "shots")]

[h, foreach(shot, shots), code: {
  [h: toHit = json.get(shot, "to_hit")]
  [h: items = json.get(toHit, "items")]
  [h: hits = json.get(shot, "hits")]
  [h: remarks = json.get(shot, "notes")]
  [h: lines = json.append(lines, json.get(shot, "summary"))]
  [h, foreach(item, items): lines = json.append(lines, "- " + json.get(item, "label") + " = " + json.get(item, "value"))]
  [h: lines = json.append(lines, "- To hit = " + json.get(toHit, "total"))]
  [h, foreach(hit, hits): lines = json.append(lines, "- " + json.get(hit, "damage") + " damage to the " + replace(json.get(hit, "location"), "_", " "))]
  [h, foreach(remark, remarks): lines = json.append(lines, "- " + json.get(remark, "label"))]
}]

[h: "The chat is HTML, and the answer is plain text."]
[r, foreach(line, lines, "<br>"): replace(replace(line, "&", "&amp;"), "<", "&lt;")]
