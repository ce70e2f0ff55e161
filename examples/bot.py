"""A clubhouse bot that plays the first legal move, in any game. docs/guides/clubhouse.md gives the protocol."""

import sys

for line in sys.stdin:
    fields: dict[str, str] = dict(field.split("=") for field in line.split())
    print(fields["legal"].split(",")[0], flush=True)
