// It needs a display: without one, Firefox has no WebGL 2.
import assert from "node:assert/strict";
import {test} from "node:test";
import {firefox} from "playwright-core";
import {SAMPLE, playToEnding} from "./sample.js";
import {Game, pack, run, serve} from "./support.js";

test("Firefox plays the sample to an ending, and keeps a save", async (t) => {
    const host = await serve({"/": pack(SAMPLE)});
    const browser = await firefox.launch({channel: "moz-firefox", headless: false,
        executablePath: run("sh", "-c", "command -v firefox-esr").trim(),
        firefoxUserPrefs: {"webgl.force-enabled": true}});
    t.after(() => browser.close());
    const game = await Game.open(await browser.newContext({viewport: {width: 640, height: 360}}), `${host.url}/`);
    assert.equal(await playToEnding(game, "click", ["Say it's just", "Get off and"]), "One Point Zero");
    await game.screenshot("firefox");
    await game.python("renpy.save('a')");
    await game.page.reload();
    assert.equal(await game.python("renpy.get_save_data('a')['ending']"), "One Point Zero");
});
