"""The two picture caches, the atlas and the cost of frames, while the game plays on."""

from __future__ import annotations

import _emaki
from emaki.graphics.custom import Render
from emaki.tools.panels.panel import Tool
from emaki.tools.panels.styles import ACCENT, ALARM, RULE, WARM, WELL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MEGABYTE = 1 << 20
_FRAME_MILLISECONDS = 1000 / 60
_GRAPH_HEIGHT = 44
_BAR_WIDTH = 3
_FRAMES = 120


class Cache:
    def __init__(self, title: str, figures: tuple[int, int, int, int, int], miss_word: str) -> None:
        held, budget, self.hits, self.misses, self.evictions = figures
        self.title = title
        self.usage = f"{held / _MEGABYTE:.1f} of {budget / _MEGABYTE:g} MB"
        self.share = min(held / max(budget, 1), 1.0)
        self.color = ALARM if held > budget else ACCENT
        self.counts = f"{self.hits:,} hits · {self.misses:,} {miss_word} · {self.evictions:,} evictions"


class Graph:
    """A bar for each frame, and a line at the time that a frame has at 60 a second."""

    def __init__(self, title: str, times: list[float], color: str) -> None:
        self.title = title
        middle = sorted(times)[len(times) // 2] if times else 0
        self.summary = f"median {middle:.1f} ms · worst {max(times, default=0):.1f} ms"
        self.picture = Render(_FRAMES * _BAR_WIDTH, _GRAPH_HEIGHT)
        canvas = self.picture.canvas()
        canvas.rect(WELL, (0, 0, *self.picture.get_size()))
        canvas.rect(RULE, (0, _GRAPH_HEIGHT // 2, _FRAMES * _BAR_WIDTH, 1))
        for place, time in enumerate(times, _FRAMES - len(times)):
            height = max(1, min(round(_GRAPH_HEIGHT * time / (2 * _FRAME_MILLISECONDS)), _GRAPH_HEIGHT))
            canvas.rect(ALARM if time > 2 * _FRAME_MILLISECONDS else color,
                        (place * _BAR_WIDTH, _GRAPH_HEIGHT - height, _BAR_WIDTH - 1, height))


class CacheView(Tool):
    name = "cache_view"
    modal = False

    def __init__(self) -> None:
        super().__init__()
        self.pages: list[Any] = []
        self._paged_at: Any = None

    def opened(self) -> None:
        self.measure()

    def closed(self) -> None:
        self.pages, self._paged_at = [], None

    def measure(self) -> None:
        surfaces, textures = _emaki.tools.caches()
        self.caches = [Cache("Surfaces", surfaces, "made"), Cache("Textures", textures, "uploads")]
        self.late = _emaki.tools.late_pictures()[::-1]
        stats = _emaki.stats()
        self.drawing = f"{stats['frames']:,} so far · draw calls in the last: {stats['draw_calls']}"
        recording, presenting = _emaki.tools.frame_times()
        self.graphs = [Graph("Screens and layout", recording, ACCENT), Graph("Drawing", presenting, WARM)]
        # New pictures of the pages go into the atlas themselves, so they are made only when it has other news.
        news = stats["uploads"], self.caches[1].evictions, stats["atlas_bytes"]
        if news != self._paged_at:
            self.pages, self._paged_at = _emaki.tools.atlas_pages(), news
        self.atlas = f"{len(self.pages)} × 2048² · {stats['atlas_bytes'] // _MEGABYTE} MB"


tool = CacheView()
