import assert from "node:assert/strict";
import {test} from "node:test";
import {PHONE, play, smallGame} from "./support.js";

const UPRIGHT = {...PHONE, viewport: {width: 390, height: 844}};
const LINES = 'label start:\n    "One."\n    "Two."\n    "Three."\n';

async function finger(game) {
    const tools = await game.page.context().newCDPSession(game.page);
    return (type, x, y) => tools.send("Input.dispatchTouchEvent", {type, touchPoints: x ? [{x, y}] : []});
}

test("text comes from keys, an input method and a phone's keyboard", async (t) => {
    const {game, context} = await play(t, smallGame('label start:\n    $ name = renpy.input("Name?")\n    "Done."\n'));
    await game.page.waitForSelector("#typing:focus", {state: "attached"});
    await game.page.keyboard.type("Abx");
    await game.page.keyboard.press("Backspace");
    const tools = await context.newCDPSession(game.page);
    await tools.send("Input.imeSetComposition", {text: "にほん", selectionStart: 3, selectionEnd: 3});
    await tools.send("Input.insertText", {text: "日本"});
    await tools.send("Input.insertText", {text: "é".repeat(40)});
    await game.page.evaluate(() => document.execCommand("delete"));
    await game.page.keyboard.press("Enter");
    assert.equal(await game.until("globals().get('name')"), `Ab日本${"é".repeat(39)}`);
});

test("text that replaces all of the field keeps its first letter", async (t) => {
    const {game} = await play(t, smallGame('label start:\n    $ name = renpy.input("Name?")\n    "Done."\n'));
    await game.page.waitForSelector("#typing:focus", {state: "attached"});
    await game.page.evaluate(() => document.execCommand("selectAll"));
    await game.page.keyboard.insertText("Ann");
    await game.page.keyboard.press("Enter");
    assert.equal(await game.until("globals().get('name')"), "Ann");
});

test("a long press opens the menu, and does not go on", async (t) => {
    const {game} = await play(t, smallGame(LINES), PHONE);
    await game.placeOf("Menu");
    const touch = await finger(game);
    await touch("touchStart", 150, 60);
    await game.until("renpy.get_screen('pause')");
    await touch("touchEnd");
    await game.tap("Continue");
    await game.until("not renpy.get_screen('pause')");
    assert.equal(await game.python("len(_history_list)"), 1);
});

test("dragging a list scrolls it, and presses nothing", async (t) => {
    const {game} = await play(t, smallGame(LINES), PHONE);
    await game.tap("Menu");
    await game.tap("Preferences");
    const [x, y] = await game.placeOf("Auto-forward Off");
    assert.equal(await game.python("probe_place('Click to go back')"), null);
    const touch = await finger(game);
    await touch("touchStart", x, y);
    for (let step = 1; step <= 10; ++step) await touch("touchMove", x, y - 18 * step);
    await touch("touchEnd");
    await game.placeOf("Click to go back");
    assert.equal(await game.python("preferences.afm_enable"), false);
});

test("on an upright phone the interface has the room below the picture, until it is turned", async (t) => {
    const {game} = await play(t, smallGame(LINES), UPRIGHT);
    assert.ok((await game.placeOf("Menu"))[1] > 780);
    assert.deepEqual(await game.python("renpy.get_physical_size()"), [780, 1688]);
    await game.page.setViewportSize(PHONE.viewport);
    await game.until("emaki.look.height() == config.screen_height");
    await game.tap("Save");
    await game.tap("1");
    await game.until("renpy.can_load('1-1')");
});

test("it goes to full screen and back", async (t) => {
    const {game} = await play(t, smallGame(LINES));
    await game.placeOf("Menu");
    await game.page.keyboard.press("f");
    await game.page.waitForFunction(() => document.fullscreenElement);
    await game.page.evaluate(() => document.exitFullscreen());
    await game.until("not preferences.fullscreen");
});

test("an endless loop and deep recursion are errors, and do not stop the page", async (t) => {
    const {game} = await play(t, smallGame(`
init python:
    class Deep:
        def __getattr__(self, name):
            return getattr(self, name)
    def survives():
        try:
            Deep().x
        except RecursionError:
            return True
label start:
    "One."
    python:
        renpy.not_infinite_loop(1)
        while True:
            pass
`));
    assert.ok(await game.python("survives()"));
    const told = game.page.waitForEvent("console", (message) => /infinite loop/.test(message.text()));
    await game.page.keyboard.press("Space");
    await told;
});

test("it outlasts the browser's own profiler of memory, which some players' browsers run", async (t) => {
    const {game, context} = await play(t, smallGame(LINES), {viewport: {width: 320, height: 180}});
    await (await context.newCDPSession(game.page)).send("Memory.startSampling", {samplingInterval: 2048});
    for (let round = 0; round < 3; ++round) {
        await game.page.reload();
        await game.click("Menu");
        await game.placeOf("Continue");
    }
});

test("a game that quits offers to start again", async (t) => {
    const {game} = await play(t,
        smallGame('label start:\n    "One."\n    $ persistent.was_here = True\n    $ renpy.quit()\n'));
    await game.placeOf("Menu");
    await game.page.keyboard.press("Space");
    await Promise.all([game.page.waitForEvent("load"), game.page.click("#answer")]);
    assert.ok(await game.python("persistent.was_here"));
});
