"""Write the files that are made from the code: `make generate`."""

import json
from collections import defaultdict
from pathlib import Path

from scripts.editions_page import editions_page
from tohit.api.openapi.document import document
from tohit.api.openapi.schemas import standalone_schema
from tohit.api.routes.general import RULEBOOKS
from tohit.core.rules import Rule
from tohit.rolemaster.packs.format import Pack

ROOT = Path(__file__).parent.parent


def generated() -> dict[str, str]:
    """The text of each generated file, by its path."""
    dice = [rule for rule in RULEBOOKS["core"] if rule.sheet_lines]
    return {
        "openapi/openapi.json": _json(document()),
        "openapi/pack.schema.json": _json(standalone_schema(Pack)),
        "docs/rolemaster-rules.md": _rules_page("Rolemaster", [*RULEBOOKS["rolemaster"], *dice]),
        "docs/battletech-rules.md": _rules_page("BattleTech", list(RULEBOOKS["battletech"])),
        "docs/battletech-editions.md": editions_page(),
    }


def _json(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False) + "\n"


def _row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|").replace("\n", " ") for cell in cells) + " |"


def _rules_page(game: str, rules: list[Rule]) -> str:
    sections: defaultdict[str, defaultdict[str, list[Rule]]] = defaultdict(lambda: defaultdict(list))
    for rule in rules:
        for sheet_line in rule.sheet_lines:
            section, _, line = sheet_line.partition(": ")
            sections[section.capitalize()][line or section].append(rule)
    page = [
        f"# {game} rules",
        "",
        "Made by `make generate` from the catalogue that `GET /v1/rules` serves. The first part maps each",
        "line of the reference sheet to its rule, and the second says what each rule does. † marks a rule",
        "that holds a ruling of ours.",
        "",
        "## The sheet, line by line",
    ]
    for section, lines in sorted(sections.items()):
        page += ["", f"### {section}", "", _row("Line", "Rule"), _row("---", "---")]
        for line, claimants in lines.items():
            page.append(_row(line, ", ".join(f"`{rule.id}`{' †' * bool(rule.ruling)}" for rule in claimants)))
    page += ["", "## The rules", "", _row("Rule", "Code for `ignore`", "What it says"), _row(*["---"] * 3)]
    for rule in rules:
        text = f"**{rule.title}.** {rule.summary}"
        text += "" if rule.sheet_lines else f" *Source: {rule.source.rstrip('.')}.*"
        text += f" **† Our ruling:** {rule.ruling}" if rule.ruling else ""
        page.append(_row(f"`{rule.id}`", f"`{rule.code}`" if rule.ignorable else "", text))
    return "\n".join(page) + "\n"


if __name__ == "__main__":
    for path, text in generated().items():
        (ROOT / path).write_text(text, encoding="utf-8", newline="\n")
