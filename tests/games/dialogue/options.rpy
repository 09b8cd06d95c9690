define config.screen_width = 480
define config.screen_height = 270
default preferences.text_cps = 0

define said = []

init python:
    def history_text():
        return [line.what for line in _history_list if line.kind != "current"]

define _test.screenshot_directory = None
