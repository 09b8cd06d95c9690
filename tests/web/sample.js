// Playing the sample.
import path from "node:path";
import {ROOT} from "./support.js";

export const SAMPLE = path.join(ROOT, "games/last_bus");

/** `way` is "click" or "tap". */
export async function playToEnding(game, way, choices) {
    await game[way]("Start");
    await game.until("not main_menu");
    await game.python("setattr(preferences, 'text_cps', 0), setattr(preferences, 'transitions', 0)");
    for (;;) {
        const [isOver, hasChoice] = await game.python("[bool(renpy.get_screen(n)) for n in ('the_end', 'choice')]");
        if (isOver) return game.python("ending");
        if (hasChoice) {
            await game[way](choices.shift());
            await game.until("not renpy.get_screen('choice')");
        } else {
            await (way === "tap" ? game.page.touchscreen.tap(320, 30) : game.page.mouse.click(320, 30));
        }
    }
}
