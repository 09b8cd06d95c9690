// The sample, as a player meets it.
import assert from "node:assert/strict";
import path from "node:path";
import {test} from "node:test";
import {SAMPLE, playToEnding} from "./sample.js";
import {EMAKI, Game, PHONE, difference, newBrowser, newFolder, pack, run, serve} from "./support.js";

const SMALL = {viewport: {width: 640, height: 360}}; // Frames are drawn in software.
const site = pack(SAMPLE);

async function start(options, t) {
    const host = await serve({"/some/where/": site});
    const context = await newBrowser(t, options);
    const outside = [];
    context.on("request", (request) => request.url().includes(host.url) || outside.push(request.url()));
    return {host, context, outside, game: await Game.open(context, `${host.url}/some/where/`)};
}

async function advance(game, lines) {
    const count = (await game.python("len(_history_list)")) + lines;
    while ((await game.python("len(_history_list)")) < count) await game.page.mouse.click(320, 30);
}

test("short: it plays to an ending by mouse, and asks no other site for anything", async (t) => {
    const {game, outside} = await start(SMALL, t);
    assert.equal(await playToEnding(game, "click", ["Say it's just", "Get off and"]), "One Point Zero");
    assert.deepEqual(outside, []);
    assert.deepEqual(game.log.filter((line) => /warning|error/i.test(line)), []);
});

test("it plays to the other ending by touch", async (t) => {
    const {game} = await start({...PHONE, deviceScaleFactor: 1}, t);
    assert.ok(await game.python("all(map(renpy.variant, ('web', 'touch', 'small', 'mobile'))) and renpy.mobile"));
    assert.equal(await playToEnding(game, "tap", ["Tell her the truth", "Stay on to"]), "Thirty-Five");
});

test("short: a save outlasts a reload, and loads with no network", async (t) => {
    const {game, host} = await start(SMALL, t);
    await game.click("Start");
    await advance(game, 2);
    const place = "[line.what for line in _history_list], renpy.get_filename_line()";
    const saved = await game.python(place);
    await game.click("Save");
    await game.click("1");
    await game.until("renpy.can_load('1-1')");
    await game.page.waitForSelector("html[data-offline=ready]");
    host.stop();
    await game.page.reload();
    await game.click("Load");
    await game.click("1");
    await game.until("not main_menu and renpy.get_screen('say')");
    assert.deepEqual(await game.python(place), saved);
    await advance(game, 6);
});

test("its menu looks as on the desktop, before and after the context is lost", async (t) => {
    const shots = newFolder();
    run(EMAKI, "test", SAMPLE, "thirty_five", "--screenshots", shots);
    const {game} = await start({}, t);
    await game.placeOf("Start");
    const MOST_RAIN = 0.02;
    assert.ok(difference(path.join(shots, "main_menu.png"), await game.screenshot("menu")) < MOST_RAIN);
    await game.page.evaluate(async () => {
        const canvas = document.getElementById("canvas");
        const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
        control.loseContext();
        await new Promise((resolve) => setTimeout(resolve, 500));
        control.restoreContext();
        await new Promise((resolve) => canvas.addEventListener("webglcontextrestored", resolve));
    });
    await game.placeOf("Start");
    assert.ok(difference(path.join(shots, "main_menu.png"), await game.screenshot("menu_again")) < MOST_RAIN);
});
