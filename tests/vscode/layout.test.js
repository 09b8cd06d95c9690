import assert from "node:assert/strict";
import {once} from "node:events";
import fs from "node:fs";
import path from "node:path";
import {test} from "node:test";
import {Worker} from "node:worker_threads";
import {ROOT, scratch} from "../web/support.js";

const WORKER = path.join(scratch, "layout_worker.cjs");
fs.copyFileSync(path.join(ROOT, "build/vscode/extension/layout_worker.js"), WORKER);

async function layOut(names, edges) {
    const workerData = {names, edges: edges.map(([from, to, caption]) => ({from, to, kind: "jump", caption}))};
    const [drawing] = await once(new Worker(WORKER, {workerData, resourceLimits: {stackSizeMb: 64}}), "message");
    for (const {x, y} of [...drawing.boxes, ...drawing.arrows.flatMap(({points}) => points)])
        assert.ok(Number.isFinite(x) && Number.isFinite(y));
    const overlap = (a, b) => Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < a.height;
    assert.ok(!drawing.boxes.some((box) => drawing.boxes.some((other) => other !== box && overlap(box, other))));
    return drawing;
}

test("start is at the top of a cycle, wherever it is written", async () => {
    const {boxes} = await layOut(["end", "constructor", "start"],
        [["end", "start"], ["constructor", "end"], ["start", "constructor"], ["end", "end", "Again"]]);
    assert.deepEqual(boxes.sort((a, b) => a.y - b.y).map(({name}) => name), ["start", "constructor", "end"]);
});

test("choices that lead to one label share an arrow, and a missing label has none", async () => {
    const {arrows} = await layOut(["start", "end"], [["start", "end", "Yes"], ["start", "end", "No"], ["start", "x"]]);
    assert.deepEqual(arrows.map(({lines}) => lines), [["Yes", "No"]]);
});

test("a story with no labels", async () => assert.deepEqual(await layOut([], []), {boxes: [], arrows: []}));

for (const [count, kind, targets] of [
    [1000, "a chain that always leads back", (index) => [index + 1, 0]],
    [1000, "a hub", (index) => index === 0 ? Array.from({length: 999}, (_, each) => each + 1) : [0]],
    [1000, "a tangle", (index) => [index + 1, index * 37 % 1000, index * 101 % 1000]],
    [130, "a chain that may always end", (index) => [index + 1, 129]],
    [110, "a tangle", (index) => [index + 1, index * 37 % 110, index * 101 % 110]],
]) {
    test(`${count} labels in ${kind}`, async () => {
        const names = Array.from({length: count}, (_, index) => index === 0 ? "start" : `scene_${index}`);
        const edges = names.flatMap((name, index) =>
            [...new Set(targets(index))].filter((to) => to < count).map((to) => [name, names[to], "Go on"]));
        const {boxes, arrows} = await layOut(names, edges);
        assert.deepEqual([boxes.length, arrows.length], [count, edges.length]);
    });
}
