"""For tests of games whose files change while they run."""
import io
import textwrap

from PIL import Image

from game_folder import GameTest

# A step's change to a file is applied before the next step.
HELPERS = '''
init python:
    from emaki import reloading
    RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
    sys = __import__("sys")
    sys.init_runs = getattr(sys, "init_runs", 0) + 1

    def read(name):
        with open(name, "rb") as file:
            return file.read()

    def write(name, contents):
        os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
        with open(name, "wb") as file:
            file.write(contents.encode() if isinstance(contents, str) else contents)

    def edited(old, new, name="story.rpy"):
        assert old.encode() in read(name), old
        return read(name).replace(old.encode(), new.encode())

    def edit(old, new, name="story.rpy"):
        write(name, edited(old, new, name))

    def corner():
        return emaki.pixel(2, 2)
'''


def png(color, size=(16, 16)):
    buffer = io.BytesIO()
    Image.new("RGB", size, color).save(buffer, "PNG")
    return buffer.getvalue()


class EditedGame(GameTest):
    def follow(self, story, steps):
        """Plays `steps` on story.rpy. Returns what was written to standard error."""
        self.write("story.rpy", story)
        return self.assert_passes(HELPERS + "\ntestcase edits:\n" + textwrap.indent(textwrap.dedent(steps), "    "))
