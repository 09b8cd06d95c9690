import assert from "node:assert/strict";
import crypto from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import {test} from "node:test";
import zlib from "node:zlib";
import {EMAKI, Game, difference, newBrowser, newFolder, pack, run, serve, smallGame, writeFiles} from "./support.js";

/** Large enough to be a download of its own. */
const DATA = crypto.randomBytes(300_000);
const STORY = `
label start:
    scene expression Solid("#357")
    "One."
    $ size = len(renpy.open_file("late.bin").read())
    scene expression Solid("#753")
    "Two."
`;

function addressOf(site, name) {
    const page = fs.readFileSync(`${site}/index.html`, "utf8");
    const facts = JSON.parse(/application\/json">(.*?)<\/script/.exec(page)[1]);
    const chunks = JSON.parse(zlib.gunzipSync(fs.readFileSync(path.join(site, facts.index.url))));
    return `/${chunks.find((chunk) => chunk.files.some(([file]) => file.endsWith(name))).url}`;
}

async function playWith(t, folder, name, answer) {
    const site = pack(folder);
    const host = await serve({"/": site});
    host.intercept = async (request, response) => request.url === addressOf(site, name) && answer(response);
    return Game.open(await newBrowser(t), `${host.url}/`);
}

/** Keeps the page from fetching in the background. */
function saveData() {
    Object.defineProperty(navigator, "connection", {value: {saveData: true}});
}

test("a new game shows its menu after at most 7 MB", async (t) => {
    const folder = path.join(newFolder(), "story");
    run(EMAKI, "new", folder);
    const host = await serve({"/": pack(folder)});
    const context = await newBrowser(t);
    await context.addInitScript(saveData);
    await (await Game.open(context, `${host.url}/`)).placeOf("Start");
    t.diagnostic(`${host.sent} bytes`);
    assert.ok(host.sent < 7e6);
});

test("while a file is late the last frame stays, with a sign", async (t) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const game = await playWith(t, smallGame(STORY, {"late.bin": DATA}), "late.bin", () => held);
    await game.placeOf("Save");
    const before = await game.screenshot("before");
    await game.page.keyboard.press("Space");
    await game.page.waitForSelector("#waiting");
    assert.ok(difference(before, await game.screenshot("waiting")) < 0.001);
    release(false);
    assert.equal(await game.until("globals().get('size')"), DATA.length);
});

test("a failed download is tried again, then the player is told, and the game goes on after", async (t) => {
    let [tries, isBroken] = [0, true];
    const game = await playWith(t, smallGame(STORY, {"late.bin": DATA}), "late.bin",
        (response) => isBroken && (++tries % 2 ? response.writeHead(503).end() : response.end("cut short")));
    await game.placeOf("Save");
    await game.page.keyboard.press("Space");
    await game.page.waitForSelector("#question");
    assert.ok(tries >= 4);
    isBroken = false;
    await game.page.click("#answer");
    assert.equal(await game.until("globals().get('size')"), DATA.length);
});

test("a predicted picture that is late does not hold the game up", async (t) => {
    const folder = smallGame('label start:\n    "One."\n    "Two."\n    "Three."\n    scene late\n    "Four."\n');
    fs.mkdirSync(`${folder}/images`);
    run("/usr/bin/python3", "-c", `from PIL import Image
Image.effect_noise((800, 600), 90).save("${folder}/images/late.png")`);
    const game = await playWith(t, folder, "late.png", () => new Promise(() => undefined));
    for (const count of [2, 3]) {
        await game.placeOf("Save");
        await game.page.keyboard.press("Space");
        await game.until(`len(_history_list) == ${count}`);
    }
});

test("a sound is fetched before the story reaches it", async (t) => {
    const site = pack(smallGame('label start:\n    "One."\n    play sound "<from 1>bell.ogg"\n', {"bell.ogg": DATA}));
    const context = await newBrowser(t);
    await context.addInitScript(saveData);
    const asked = context.waitForEvent("request", (request) => request.url().endsWith(addressOf(site, "bell.ogg")));
    const game = await Game.open(context, `${(await serve({"/": site})).url}/`);
    await asked;
    assert.equal(await game.python("len(_history_list)"), 1);
});

test("the version that plays offline is the last that came whole", async (t) => {
    const version = (number) => pack(smallGame(`define version = ${number}\n${STORY}`,
        {"late.bin": Buffer.concat([DATA, Buffer.from([number])])}));
    const [host, second] = [await serve({"/": version(1)}), version(2)];
    const game = await Game.open(await newBrowser(t), `${host.url}/`);
    const seen = "version, renpy.open_file('late.bin').read()[-1]";
    const visit = async (intercept) => {
        host.intercept = intercept;
        await game.page.reload();
    };
    const offline = async (request) => request.socket.destroy();
    await game.page.waitForSelector("html[data-offline=ready]");
    host.sites["/"] = second;
    await visit(async (request) => request.url === addressOf(second, "late.bin") && offline(request));
    assert.equal(await game.python("version"), 2);
    await visit(offline);
    assert.deepEqual(await game.python(seen), [1, 1]);
    await visit(async () => false);
    await game.page.waitForSelector("html[data-offline=ready]");
    await visit(offline);
    assert.deepEqual(await game.python(seen), [2, 2]);
});

test("it plays in a frame of another origin, its title stays text, and it can be installed", async (t) => {
    const title = '</title><script>window.ran = 1</script> & "@SITE@"';
    const inner = await serve({"/a b/": pack(smallGame(`define config.name = '${title}'\n${STORY}`))});
    const page = `<iframe src="${inner.url}/a%20b/index.html" width="960" height="540"></iframe>`;
    const outer = await serve({"/": writeFiles(newFolder(), {"index.html": page})});
    const context = await newBrowser(t);
    const {page: tab} = await Game.open(context, `${outer.url}/`);
    const game = new Game(tab, tab.frames()[1]);
    await game.click("Save");
    await game.click("1");
    await game.until("renpy.can_load('1-1')");
    assert.deepEqual(await game.frame.evaluate(() => [document.querySelector("h1").textContent, window.ran]),
        [title, undefined]);

    await tab.goto(`${inner.url}/a%20b/`);
    await tab.waitForSelector("html[data-offline=ready]");
    const tools = await context.newCDPSession(tab);
    assert.deepEqual((await tools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});

test("thousands of files are joined to fewer than a host allows, and an archive's files still open", async (t) => {
    const files = Object.fromEntries(Array.from({length: 3000}, (_, number) => [`data/${number}.txt`, `${number}`]));
    const folder = smallGame(STORY, files);
    run("/usr/bin/python3", "-c", `import pickle, zlib
index = zlib.compress(pickle.dumps({"inner.txt": [(25, 5)]}, 2))
open("${folder}/a.rpa", "wb").write(b"RPA-2.0 %016x\\n" % 30 + b"hello" + index)`);
    const site = pack(folder);
    assert.ok(fs.readdirSync(site, {recursive: true}).length < 1000);
    const game = await Game.open(await newBrowser(t), `${(await serve({"/": site})).url}/`);
    assert.deepEqual(await game.python("open('data/2999.txt').read(), renpy.open_file('inner.txt', 'utf-8').read()"),
        ["2999", "hello"]);
});

test("a game may import network libraries, and fetches through the browser", async (t) => {
    const folder = smallGame(`${STORY}
init python:
    import asyncio, decimal, requests, urllib.request, uuid
    def refusal(url):
        try:
            requests.get(url)
        except requests.ConnectionError as error:
            return str(error)
`);
    const host = await serve({"/": pack(folder)});
    const game = await Game.open(await newBrowser(t), `${host.url}/`);
    const url = `'${host.url}/emaki_site.json'`;
    assert.match(await game.python(`refusal(${url})`), /use renpy\.fetch/);
    assert.equal(await game.python(`renpy.fetch(${url}, result='json')['format']`), 1);
    await assert.rejects(game.python(`renpy.fetch('${host.url}/none')`), /FetchError.*404/);
});
