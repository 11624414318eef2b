"""The heading that BaekjoonHub gives a README, on any site: `# [Gold V] Title - 1234`."""

import re

HUB_HEADING = re.compile(r"\s*# \[[^\]\n]{0,30}\] (?P<title>.{1,200}) - (?P<number>[0-9]{1,9})\b")
