"""Check that the working tree answers as a release does.

The release is taken out of git and installed with its own locked dependencies. It answers seeded requests of
every route, whole fights and bad input among them, and the working tree must give the same status and the
same JSON. The release's answers are kept, so a second run asks only the working tree. Exits with 1 if any
answer differs.
"""

import argparse
import sys
from pathlib import Path

from scripts.compare.differences import WORDING, Comparison
from scripts.compare.recordings import Exchange, Recording
from scripts.compare.report import Report, sides
from scripts.compare.services import ROOT, Service, commit_of, service
from scripts.compare.traffic import TOPICS

RELEASE = "8624f35"
REAL_FILES = ROOT.parent / "shared" / "real"


def parse(arguments: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m scripts.compare", description=__doc__)
    add = parser.add_argument
    add("topics", nargs="*", metavar="TOPIC", help=f"any of {', '.join(TOPICS)} (default: all)")
    add("--route", default="", metavar="TEXT", help="only the routes that hold this text, such as /heat")
    add("--count", type=int, help="requests to a topic (default: a number that suits each)")
    add("--seed", default="1", help="another seed makes other requests")
    add("--against", default=RELEASE, metavar="REVISION", help="a git revision (default: release 1.1.0)")
    add("--allow-new", action="store_true", help="pass new fields in answers, and new rules")
    add("--ignore-wording", action="store_true", help="leave out every summary, label and detail")
    add("--ignore", action="append", default=[], metavar="FIELD", help="leave out one more, as rules_version")
    add("--most", type=int, default=8, help="kinds of difference to list for a route (default: 8)")
    add("--show", metavar="NAME", help="one request's differences; saves it and both answers in the cache")
    add("--real", type=Path, default=REAL_FILES, metavar="FOLDER", help="players' .mtf and table files")
    add("--cache", type=Path, default=ROOT / ".compare", metavar="FOLDER", help="default: .compare")
    options = parser.parse_args(arguments)
    if options.show:
        options.topics = [options.show.rpartition("-")[0]]
    if unknown := set(options.topics) - set(TOPICS):
        parser.error(f"no topic is called {min(unknown)!r}")
    return options


def show(exchange: Exchange, ask: Service, comparison: Comparison, stem: Path) -> bool:
    """Print all of one request's differences. Returns whether it has any."""
    request, before = exchange
    after = ask(request)
    differences = comparison.of(request, before, after)
    print(request.method, request.target)
    for difference in differences:
        print(f"{difference.kind} {difference.pointer}", *sides(difference), sep="\n    ")
    for part, body in {"request": request.body, "was": before.body, "now": after.body}.items():
        path = stem.with_suffix(f".{part}")
        path.write_bytes(body)
        print(f"{part}: {path}")
    return bool(differences)


def main(arguments: list[str] | None = None) -> int:
    options = parse(arguments)
    commit, cache = commit_of(options.against), options.cache.resolve()
    real = options.real if options.real.is_dir() else None
    ignored = frozenset(options.ignore).union(WORDING if options.ignore_wording else ())
    comparison = Comparison(options.allow_new, ignored)
    report = Report()
    with service() as ask:
        for topic in options.topics or TOPICS:
            recording = Recording(topic, options.count or TOPICS[topic].requests, options.seed, real)
            for number, (request, before) in enumerate(recording.of(commit, cache)):
                name = f"{topic}-{number}"
                if name == options.show:
                    return show((request, before), ask, comparison, cache / name)
                if not options.show and options.route in request.route:
                    report.add(name, request, before, comparison.of(request, before, ask(request)))
    if not report.sent:
        sys.exit("No request matches.")
    print(*report.lines(options.most), sep="\n")
    print(f"Compared with {commit}, {'with' if real else 'without'} players' files.")
    return int(report.differing.total() > 0)


if __name__ == "__main__":
    sys.exit(main())
