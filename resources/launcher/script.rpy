# The launcher: what `emaki` opens when it is started from a desktop.

define config.name = "Emaki"
define config.save_directory = "emaki-launcher"
define config.screen_width = 1280
define config.screen_height = 720
define config.developer = False
define config.has_autosave = False
define config.rollback_enabled = False
define config.quit_action = Quit(confirm=False)

default persistent.recent = []

init python in launcher:
    _constant = True

    import os

    import launcher_folders as folders
    import launcher_jobs as jobs
    from store import NoRollback, persistent

    MOST_RECENT = 20

    class Desk(NoRollback):
        def __init__(self):
            self.game = self.job = None
            self.folder = os.path.expanduser("~")
            self.inside = []
            self.name = ""

    desk = Desk()

    def games():
        return [each for each in dict.fromkeys([*persistent.recent, *folders.samples()]) if os.path.isdir(each)]

    def choose(folder):
        desk.game = folder
        if desk.job and not desk.job.is_running:
            desk.job = None

    def remember(folder):
        persistent.recent = [folder, *(each for each in persistent.recent if each != folder)][:MOST_RECENT]
        renpy.save_persistent()
        choose(folder)

    def go_to(folder):
        desk.folder, desk.inside = folder, folders.inside(folder)

    def make():
        desk.job = jobs.Job("new", os.path.join(desk.folder, desk.name.strip()))
        desk.job.wait()
        if desk.job.succeeded:
            remember(desk.job.folder)

    def run(command, *options):
        remember(desk.game)
        desk.job = jobs.Job(command, desk.game, *options)

    def edit(finding):
        try:
            jobs.open_in_editor(desk.job.folder, finding)
        except OSError as error:
            renpy.notify(f"No editor could be opened: {error}".replace("{", "{{"))

label main_menu:
    return

label start:
    $ _game_menu_screen = None
    $ quick_menu = _skipping = False
    $ launcher.choose(next(iter(launcher.games()), None))
    call screen launcher
