import assert from "node:assert/strict";
import path from "node:path";
import {test} from "node:test";
import {EMAKI, Game, difference, newBrowser, newFolder, pack, play, run, serve, smallGame} from "./support.js";

function encode(folder, name, ...words) {
    run("ffmpeg", "-nostdin", "-v", "error", ...words.flatMap((each) => each.split(" ")), path.join(folder, name));
}

/** Notes how loud each block of sound is. */
function listen() {
    window.blocks = [];
    const {start} = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (time) {
        window.blocks.push({peak: Math.max(...this.buffer.getChannelData(0))});
        start.call(this, time);
    };
}

async function listenTo(t, folder) {
    const context = await newBrowser(t, {viewport: {width: 320, height: 180}});
    await context.addInitScript(listen);
    const game = await Game.open(context, `${(await serve({"/": pack(folder)})).url}/`);
    await game.python("0");
    await game.page.keyboard.press("Shift");
    await game.page.mouse.click(1, 1, {button: "middle"});
    return game;
}

test("pictures of each format, ops, shaders and text in many scripts look as on the desktop", async (t) => {
    const kinds = ["png", "jpg", "webp", "avif", "gif", "bmp"];
    const folder = smallGame(`
init python:
    renpy.register_shader("tint", fragment_300="gl_FragColor.rb = gl_FragColor.br;")
screen all():
    add Solid("#246")
    vbox:
        hbox:
            for kind in ${JSON.stringify(kinds)}:
                add "a." + kind
        hbox:
            add "clear.webp"
            add im.blur("a.png", 4)
            add im.rotozoom("a.jpg", 30, 0.8)
            add "a.png" shader "tint"
            add "a.png" blur 6
        text "Fiancée {b}bold{/b} مرحبا Привет 😀 日本語の文"
label start:
    call screen all
testcase look:
    screenshot "all"
`);
    const source = "-f lavfi -i testsrc2=s=200x150 -frames:v 1";
    for (const kind of kinds) encode(folder, `a.${kind}`, source, ...(kind === "avif" ? ["-cpu-used 8"] : []));
    encode(folder, "clear.webp", source, "-vf format=rgba,geq=r='r(X,Y)':g='g(X,Y)':b='b(X,Y)':a=X -lossless 1");
    const shots = newFolder();
    run(EMAKI, "test", folder, "--screenshots", shots);
    const {game} = await play(t, folder);
    await game.until("renpy.get_screen('all')");
    const share = difference(path.join(shots, "all.png"), await game.screenshot("all"));
    assert.ok(share < 0.005, `${share} differs\n${game.log.join("\n")}`);
});

test("each format of sound is heard, at its right length", async (t) => {
    const folder = smallGame('label start:\n    "One."\n');
    const kinds = ["ogg", "opus", "mp3", "wav", "flac", "m4a"];
    for (const kind of kinds) encode(folder, `a.${kind}`, "-f lavfi -i aevalsrc=0.5*sin(2000*t):d=1 -ac 2");
    const game = await listenTo(t, folder);
    for (const kind of kinds) {
        await game.page.evaluate(() => (window.blocks = []));
        const seconds = await game.python(`(renpy.play('a.${kind}', 'sound'), renpy.music.get_duration('sound'))[1]`);
        assert.ok(Math.abs(seconds - 1) < 0.03, `${kind} lasts ${seconds}`);
        await game.until("not renpy.music.get_playing('sound')");
        const heard = await game.page.evaluate(() => window.blocks.filter((block) => block.peak > 0.2).length);
        assert.ok(Math.abs(heard - 48_000 / 1024) < 3, `${heard} blocks of ${kind}`);
    }
});

test("surround sound is mixed down, with its centre", async (t) => {
    const folder = smallGame('label start:\n    "One."\n');
    encode(folder, "a.wav", "-f lavfi -i aevalsrc=0|0|sin(2000*t)|0|0|0:c=5.1:d=1");
    const game = await listenTo(t, folder);
    await game.python("renpy.play('a.wav', 'sound')");
    await game.until("not renpy.music.get_playing('sound')");
    const peak = await game.page.evaluate(() => Math.max(...window.blocks.map((block) => block.peak)));
    assert.ok(Math.abs(peak - Math.SQRT1_2 / (1 + Math.SQRT2)) < 0.02, `its peak is ${peak}`);
});

test("sound is still mixed while Python is busy, or sleeps", async (t) => {
    const folder = smallGame(`
init python:
    import time
    def blocks_during(work):
        count = lambda: renpy.emscripten.run_script_int("blocks.length")
        first = count()
        work()
        return count() - first
    def spin():
        end = time.monotonic() + 1
        while time.monotonic() < end:
            pass
label start:
    play music "a.ogg"
    "One."
`);
    encode(folder, "a.ogg", "-f lavfi -i sine=d=3");
    const game = await listenTo(t, folder);
    await game.page.waitForFunction(() => window.blocks.length > 10);
    for (const work of ["spin", "lambda: time.sleep(1)"]) assert.ok(await game.python(`blocks_during(${work})`) > 20);
});

test("a video shows its frames in step with its sound, and ends", async (t) => {
    const folder = smallGame(`
init python:
    import _emaki
    def middle():
        width, height, pixels = _emaki.read_frame()
        return list(pixels[4 * (height // 2 * width + width // 2):][:3])
label start:
    "One."
    $ renpy.movie_cutscene("a.webm")
    $ is_over = True
    "Two."
`);
    encode(folder, "a.webm", "-f lavfi -i color=red:s=320x180:d=2 -f lavfi -i color=blue:s=320x180:d=2",
        "-f lavfi -i sine=d=4 -filter_complex [0][1]concat");
    const game = await listenTo(t, folder);
    await game.page.mouse.click(1, 1, {button: "middle"});
    await game.page.keyboard.press("Space");
    const seen = (channel) => game.until(`middle()[${channel}] > 200 > middle()[1] and renpy.music.get_pos('movie')`);
    assert.ok(await seen(0) < 2);
    assert.ok(await seen(2) > 1.9);
    await game.until("globals().get('is_over')");
    assert.ok(await game.page.evaluate(() => window.blocks.some((block) => block.peak > 0.05)));
});

test("a video of which the browser can decode only the sound is a warning", async (t) => {
    const folder = smallGame('label start:\n    $ renpy.movie_cutscene("a.ogv")\n    $ is_over = True\n    "One."\n');
    encode(folder, "a.ogv", "-f lavfi -i color=red:s=320x180:d=1 -f lavfi -i sine=d=1 -c:v libtheora -c:a libvorbis");
    const {game} = await play(t, folder);
    await game.until("globals().get('is_over')");
    assert.match(game.log.join("\n"), /cannot (show|play) 'a.ogv'/);
});

test("self-voicing speaks through the browser", async (t) => {
    const {game} = await play(t, smallGame('label start:\n    "Hello there."\n'));
    await game.page.evaluate(() => (speechSynthesis.speak = (speech) => (window.spoken += speech.text)));
    await game.python("0");
    await game.page.keyboard.press("v");
    await game.page.waitForFunction(() => window.spoken?.includes("Hello there."));
});
