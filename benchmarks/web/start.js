// node benchmarks/web/start.js [DIR]: how soon a game's menu shows in Chromium, and what a still game costs.
import fs from "node:fs";
import path from "node:path";
import {EMAKI, Game, ROOT, newBrowser, newFolder, pack, run, serve} from "../../tests/web/support.js";

const ROUNDS = 3;
const LINK = {offline: false, latency: 20, downloadThroughput: 20e6 / 8, uploadThroughput: 20e6 / 8};
const STILL_SECONDS = 10;
const LATER = {after() {}};

function noteFirstFrame() {
    window.firstFrame = new Promise((resolve) => {
        const look = () => document.getElementById("loading")?.hidden && resolve(performance.now());
        new MutationObserver(look).observe(document, {subtree: true, attributeFilter: ["hidden"]});
    });
}

async function visits(host) {
    const context = await newBrowser(LATER);
    await context.addInitScript(noteFirstFrame);
    const times = [];
    while (times.length < 2) {
        const page = await context.newPage();
        await (await context.newCDPSession(page)).send("Network.emulateNetworkConditions", LINK);
        await page.waitForTimeout(1500); // The browser's own start takes both cores.
        await page.goto(`${host.url}/`, {waitUntil: "commit"});
        times.push(await page.evaluate(() => window.firstFrame));
        await page.waitForSelector("html[data-offline=ready]");
        await page.close();
    }
    await context.close();
    return times;
}

async function measureNewGame() {
    const folder = path.join(newFolder(), "story");
    run(EMAKI, "new", folder);
    const host = await serve({"/": pack(folder, false)});
    const context = await newBrowser(LATER);
    await context.addInitScript(() => Object.defineProperty(navigator, "connection", {value: {saveData: true}}));
    const {page} = await Game.open(context, `${host.url}/`);
    await page.waitForSelector("#loading", {state: "hidden"});
    console.log(`A new game's menu: ${(host.sent / 1e6).toFixed(2)} MB`);
    await page.waitForTimeout(3000);
    const tools = await context.newCDPSession(page);
    await tools.send("Performance.enable");
    const busy = async () =>
        (await tools.send("Performance.getMetrics")).metrics.find(({name}) => name === "TaskDuration").value;
    const before = await busy();
    await page.waitForTimeout(STILL_SECONDS * 1000);
    console.log(`While it is still: ${(((await busy()) - before) / STILL_SECONDS * 100).toFixed(2)}% of a core`);
    await context.close();
}

const host = await serve({"/": pack(fs.realpathSync(process.argv[2] ?? path.join(ROOT, "games/last_bus")), false)});
const rounds = [];
while (rounds.length < ROUNDS) rounds.push(await visits(host));
for (const [number, name] of ["First", "Second"].entries()) {
    const times = rounds.map((each) => each[number]).sort((a, b) => a - b);
    console.log(`${name} visit at 20 Mbit/s: ${(times[ROUNDS >> 1] / 1000).toFixed(2)} s`);
}
await measureNewGame();
