"""Quarter Mile's eleven cars race side by side, so no two may look alike."""

import math
import re
from itertools import combinations

from PIL import Image, ImageCms

from tests.support.process import ROOT

LEAST_APART = 30
"""In CIELAB, where about 2 can just be seen. The two pinks that players mixed up were 22 apart."""

_TO_LAB = ImageCms.buildTransform(ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB"), "RGB", "LAB")


def lab(colour):
    bands = ImageCms.applyTransform(Image.new("RGB", (1, 1), colour), _TO_LAB).split()
    lightness, a, b = (band.getpixel((0, 0)) for band in bands)
    return lightness / 2.55, a, b


def alike(colours):
    pairs = combinations(colours, 2)
    return [(one, other) for one, other in pairs if math.dist(lab(one), lab(other)) < LEAST_APART]


def test_no_two_cars_look_alike():
    paints = dict(re.findall(r"--car-(\d+): (#\w+);", (ROOT / "static/css/tokens.css").read_text()))
    words = (ROOT / "static/js/quarter-mile/words/words.js").read_text()
    worn = re.search(r"const COLOURS = \[(.*)\];", words)[1].split(", ")
    assert len(worn) == 11
    assert alike([paints[number] for number in worn]) == []


def test_two_pinks_would_be_noticed():
    assert alike(["#e48cc0", "#d1548c", "#1fb892"]) == [("#e48cc0", "#d1548c")]
