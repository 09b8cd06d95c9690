"""What a game may ask about live reload. See docs/reload.md."""

from emaki.tools.reloading.live_reload import catch_up, edit_count, mistake
