"""prove.py BUILD_FOLDER [ROOT]: plays a packed game, then the .deb, in a Debian root with only Mesa and X's libraries.

Run it as root. Without ROOT, which is changed, debootstrap makes one from the archive that apt uses.
"""
import contextlib
import os
import pathlib
import shutil
import subprocess
import sys
import tempfile
import time

from PIL import Image

HERE = pathlib.Path(__file__).resolve().parent
SAMPLE = HERE.parents[1] / "games/last_bus/game"
DRIVERS = "libgl1-mesa-dri,libegl1,libegl-mesa0,libgl1,libglx-mesa0,libx11-6,libxext6"
WIDTH, HEIGHT = 1280, 720
NOBODY = 65534


def run(*words, **options):
    return subprocess.run(words, check=True, text=True, **options)


def make_root(root):
    suite = run("sh", "-c", ". /etc/os-release; echo $VERSION_CODENAME", capture_output=True).stdout.strip()
    archive = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian", f"Codename: {suite}",
                  capture_output=True).stdout.split()[:1]
    run("debootstrap", "--variant=minbase", f"--include={DRIVERS}", suite, root, *archive)


def inside(root, user, *words):
    """The mount of /proc ends with the command."""
    return ["unshare", "--mount", "sh", "-c", 'mount -t proc proc "$1/proc" && exec chroot --userspec="$0" "$@"',
            f"{user}:{user}", root, *words]


def make_game(folder):
    game = folder / "game"
    for name in ("images/bg stop.jpg", "images/wren happy.png", "audio/waltz.opus"):
        (game / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(SAMPLE / name, game / name)
    shutil.copy(HERE / "story.rpy", game)
    run("ffmpeg", "-v", "error", "-f", "lavfi", "-i", "color=lime:s=96x54:d=2", game / "green.webm")
    (folder / "params.conf").write_text(f"window_x = 0\nwindow_y = 0\nwindow_width = {WIDTH}\nwindow_height = {HEIGHT}")


class Desktop:
    """An X server of its own, which the root reaches by its abstract socket."""

    def __init__(self, stack, folder):
        read_end, write_end = os.pipe()
        server = stack.enter_context(subprocess.Popen(
            ["Xvfb", "-displayfd", str(write_end), "-nocursor", "-noreset", "-nolisten", "tcp", "-fbdir", folder,
             "-screen", "0", f"{WIDTH}x{HEIGHT}x24"], pass_fds=[write_end]))
        stack.callback(server.terminate)
        os.close(write_end)
        with open(read_end) as number:
            self.display = f":{int(number.readline())}"
        self._pixels = folder / "Xvfb_screen0"

    def press(self, key):
        run("xdotool", "mousemove", "640", "200", "sleep", "0.2", "key", key, env={"DISPLAY": self.display})

    def picture(self):
        return Image.frombytes("RGB", (WIDTH, HEIGHT), self._pixels.read_bytes()[-4 * WIDTH * HEIGHT:], "raw", "BGRX")


def as_player(root, desktop, *words):
    return inside(root, NOBODY, "env", "-i", "PATH=/usr/bin:/bin", "HOME=/home/player", f"DISPLAY={desktop.display}",
                  "SDL_AUDIODRIVER=dummy", *words)


def check_picture(picture):
    red, green, blue = picture.getpixel((48, 27))
    assert green > 200 and red < 50 and blue < 50, "the video is not shown"
    assert len(picture.crop((100, 0, WIDTH, 400)).getcolors(1 << 24)) > 1000, "the pictures are not shown"
    assert sum(picture.crop((0, 560, WIDTH, 680)).convert("L").histogram()[220:]) > 500, "the text is not shown"


def play(root, desktop, words, steps, screenshot):
    """Each step is a key, and the state that must follow: coins, developer mode, music's progress, and a save."""
    with subprocess.Popen(as_player(root, desktop, "timeout", "300", *words), text=True, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT) as game:
        try:
            for key, state in steps:
                if key:
                    desktop.press(key)
                while (line := game.stdout.readline()) != f"state {state}\n":
                    assert line.startswith("state "), f"waiting for '{state}', the game said: {line!r}"
            time.sleep(2)
            picture = desktop.picture()
            picture.save(screenshot)
            check_picture(picture)
            desktop.press("3")
            assert game.wait(60) == 0
        finally:
            game.terminate()


def prove_packed_game(root, desktop, build, game):
    run(build / "emaki", "pack", game, "-o", root / "tmp/game.tar.gz")
    place = "/opt/a player's: games"
    (root / place[1:]).mkdir()
    run(*inside(root, 0, "tar", "-xf", "/tmp/game.tar.gz", "-C", place))
    launcher = [f"{place}/Bare_Proof-linux/Bare_Proof.sh"]
    play(root, desktop, launcher,
         [("", "0 False True False"), ("Return", "7 False True False"), ("1", "7 False True True")],
         build / "bare/saved.png")
    play(root, desktop, launcher, [("", "0 False True True"), ("2", "7 False True True")], build / "bare/loaded.png")


def prove_debian_package(root, desktop, build, game):
    shutil.copy(max(build.glob("emaki_*.deb"), key=os.path.getmtime), root / "tmp/emaki.deb")
    run(*inside(root, 0, "apt-get", "update", "-qq"))
    run(*inside(root, 0, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq",
                "--no-install-recommends", "/tmp/emaki.deb"), stdout=subprocess.DEVNULL)
    shutil.copytree(game, root / "opt/story")
    play(root, desktop, ["emaki", "run", "/opt/story"], [("", "0 True True True"), ("2", "7 True True True")],
         build / "bare/installed.png")
    run(*as_player(root, desktop, "sh", "-ec", "cd; for verb in new check test pack; do emaki $verb mine; done"))


def main(build, root=None):
    build = pathlib.Path(build).resolve()
    (build / "bare").mkdir(exist_ok=True)
    with contextlib.ExitStack() as stack:
        # Not in /tmp, where programs and devices may be forbidden.
        scratch = pathlib.Path(stack.enter_context(tempfile.TemporaryDirectory(dir=build)))
        if root is None:
            make_root(root := scratch / "root")
        root = pathlib.Path(root)
        (root / "home/player").mkdir()
        os.chown(root / "home/player", NOBODY, NOBODY)
        make_game(scratch / "story")
        desktop = Desktop(stack, scratch)
        prove_packed_game(root, desktop, build, scratch / "story")
        print("The packed game plays, saves and loads.", flush=True)
        prove_debian_package(root, desktop, build, scratch / "story")
        print(f"The .deb works too. The screenshots are in {build / 'bare'}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
