"""Rebuilds the embedded fonts from Inter 3.19: python3 build.py FOLDER_OF_INTER_OTF_FILES

Needs fonttools. Makes the tabular figures the default ones, and keeps Latin, Greek and Cyrillic.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

KEPT = "20-7e,a0-24f,259,2b0-36f,370-52f,1e00-1eff,2000-206f,20a0-20bf,2122,2190-2195,2212,2248,2260-2265,25b2-25c6,2713,2717"

for weight in ("Regular", "SemiBold"):
    name = f"Inter-{weight}.otf"
    font = TTFont(Path(sys.argv[1]) / name, recalcTimestamp=False)
    gsub = font["GSUB"].table
    tnum = next(record.Feature for record in gsub.FeatureList.FeatureRecord if record.FeatureTag == "tnum")
    lookup = gsub.LookupList.Lookup[tnum.LookupListIndex[0]].SubTable[0]
    swaps = getattr(lookup, "ExtSubTable", lookup).mapping
    tabular = {code: swaps[font.getBestCmap()[code]] for code in b"0123456789"}
    for table in font["cmap"].tables:
        table.cmap.update(tabular)
    options = subset.Options(layout_features=["kern", "mark", "mkmk", "ccmp", "locl"], name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(KEPT))
    subsetter.subset(font)
    font.save(Path(__file__).parent / name)
