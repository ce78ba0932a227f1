"""Cuts static/fonts/lesson-math.woff2 from Latin Modern Math.

Needs Debian's fonts-lmodern, and fonttools and brotli from PyPI:

    python3 scripts/subset_font.py [PATH/TO/latinmodern-math.otf]
"""

import string
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

DEBIAN_FONT = "/usr/share/texmf/fonts/opentype/public/lm-math/latinmodern-math.otf"
OUTPUT = Path(__file__).parent.parent / "static/fonts/lesson-math.woff2"

# Browsers draw a one-letter identifier with the Mathematical Italic character.
ITALIC_LATIN = [*range(0x1D434, 0x1D468), 0x210E]
SYMBOLS = "𝛼𝜃𝜇𝜋𝜒Γ𝐗𝔼∅∏∑∫∝≈≤≥→←∣∗·⋅×−…′ˆ\u0302\u00a0"
PRIME = 0x2032


def use_script_prime(font):
    """Chromium ignores the ssty feature, and would raise the text prime a second time."""
    for table in font["cmap"].tables:
        if PRIME in table.cmap:
            table.cmap[PRIME] = "minute.st"


def rename(font):
    """The licence asks that a derived font take a new name."""
    for record in font["name"].names:
        if record.nameID in (1, 3, 4, 6, 16):
            record.string = "BayesLabMath"
    names = font["CFF "].cff
    names.fontNames[0] = names[0].FullName = names[0].FamilyName = "BayesLabMath"


def main():
    font = TTFont(
        sys.argv[1] if len(sys.argv) > 1 else DEBIAN_FONT, recalcTimestamp=False
    )
    use_script_prime(font)
    options = subset.Options(
        layout_features=["kern"], hinting=False, desubroutinize=True
    )
    subsetter = subset.Subsetter(options)
    text = string.ascii_letters + string.digits + " !()*+,./:<=>[]^{|}" + SYMBOLS
    subsetter.populate(unicodes=ITALIC_LATIN, text=text)
    subsetter.subset(font)
    rename(font)
    font.flavor = "woff2"
    font.save(OUTPUT)


if __name__ == "__main__":
    main()
