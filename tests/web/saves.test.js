import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import {test} from "node:test";
import {EMAKI, Game, newBrowser, newFolder, pack, play, run, serve, smallGame} from "./support.js";

const STORY = `
default count = 0
default persistent.found = set()
label start:
    while True:
        $ count += 1
        "Line [count]."
`;
const MESSAGE = "renpy.get_screen('emaki_message') and renpy.get_screen('emaki_message').scope['message']";

async function reloaded(game) {
    await game.page.reload();
    return game;
}

test("games on one origin stay apart, and a new version finds the old saves", async (t) => {
    const host = await serve({"/1/": pack(smallGame(STORY)), "/2/": pack(smallGame(`${STORY}    "New."\n`)),
        "/other/": pack(smallGame(STORY, {}, "other"))});
    const context = await newBrowser(t);
    const open = (folder) => Game.open(context, `${host.url}/${folder}/`);
    await (await open("1")).python("renpy.save('a')");
    assert.deepEqual(await (await open("other")).python("renpy.list_slots('a$')"), []);
    assert.deepEqual(await (await open("2")).python("renpy.get_save_data('a')['count']"), 1);
});

test("two tabs lose nothing", async (t) => {
    const {game, context, host} = await play(t, smallGame(STORY));
    const tabs = [game, await Game.open(context, `${host.url}/`)];
    await Promise.all(tabs.map(async (tab, number) => {
        for (const round of [0, 1, 2]) {
            await tab.python(`persistent.found.add(${number * 3 + round}), renpy.save('s${number}${round}')`);
        }
    }));
    assert.equal((await tabs[0].until("len(renpy.list_slots('s')) == 6")), true);
    assert.deepEqual(await (await reloaded(game)).python("sorted(persistent.found)"), [0, 1, 2, 3, 4, 5]);
});

test("a page that is left keeps what has been seen, which would otherwise wait some seconds", async (t) => {
    const {game} = await play(t, smallGame(STORY));
    await game.python("renpy.save_persistent(), renpy.mark_label_seen('far')");
    assert.ok(await (await reloaded(game)).python("renpy.seen_label('far')"));
});

test("a file that the game's Python writes is kept, wherever it is", async (t) => {
    const {game} = await play(t, smallGame(STORY, {"packed.txt": "old"}));
    const paths = "(config.savedir + '/a.txt', 'packed.txt', 'new.txt', '/home/a.txt')";
    await game.python(`[open(path, 'w').write('kept') for path in ${paths}]`);
    await game.python("0");
    assert.deepEqual(await (await reloaded(game)).python(`list({open(path).read() for path in ${paths}})`), ["kept"]);
});

test("a file that is flushed and stays open is kept", async (t) => {
    const {game} = await play(t, smallGame(STORY));
    await game.python("print('kept', file=renpy.session.setdefault('log', open('open.txt', 'w')), end='', flush=True)");
    await game.python("0");
    assert.equal(await (await reloaded(game)).python("open('open.txt').read()"), "kept");
});

test("when the storage is full the player is told, and the old save stays", async (t) => {
    const [host, context] = [await serve({"/": pack(smallGame(STORY))}), await newBrowser(t)];
    const tools = await context.newCDPSession(context.pages()[0]);
    await tools.send("Storage.overrideQuotaForOrigin", {origin: host.url, quotaSize: 1_000_000});
    const game = await Game.open(context, `${host.url}/`);
    await game.python("renpy.save('a', 'old')");
    await game.python("renpy.save('a', __import__('os').urandom(3_000_000).hex())");
    assert.match(await game.until(MESSAGE), /could not be saved: the browser's storage is full/);
    assert.equal(await game.python("renpy.slot_json('a')['_save_name']"), "old");
});

test("when storage is short, the offline copy makes room for a save", async (t) => {
    const {game} = await play(t, smallGame(STORY));
    await game.page.waitForSelector("html[data-offline=ready]");
    await game.page.evaluate(() => {
        const [{put}, {delete: remove}] = [IDBObjectStore.prototype, Cache.prototype];
        IDBObjectStore.prototype.put = () => {
            throw new DOMException("full", "QuotaExceededError");
        };
        Cache.prototype.delete = function (request) {
            IDBObjectStore.prototype.put = put;
            return remove.call(this, request);
        };
    });
    await game.python("renpy.save('a')");
    assert.ok(await (await reloaded(game)).python("renpy.can_load('a')"));
});

test("when storage cannot be read the game plays, writes nothing, and the player is told", async (t) => {
    const context = await newBrowser(t);
    await context.addInitScript(() => (indexedDB.open = () => {
        delete indexedDB.open;
        throw new DOMException("no", "SecurityError");
    }));
    const game = await Game.open(context, `${(await serve({"/": pack(smallGame(STORY))})).url}/`);
    await game.python("renpy.save('a')");
    assert.match(await game.page.textContent("#note"), /not save/);
    assert.match(await game.until(MESSAGE), /could not be saved/);
    assert.equal(await game.python("renpy.can_load('a')"), false);
});

test("saves go to a desktop and back, replace none, and are loaded only with the player's consent", async (t) => {
    const folder = smallGame(`${STORY}
testcase trip:
    $ __import__("emaki.hooks.interaction").hooks.interaction.file_dropped(config.gamedir + "/out.zip")
    click "OK"
    assert eval persistent.found == {"web"}
    run FileLoad(1, confirm=False)
    click "Yes"
    advance
    $ persistent.found.add("desktop"), renpy.save("1-1")
`);
    const {game} = await play(t, folder);
    await game.python("persistent.found.add('web'), renpy.save('1-1')");
    await game.page.mouse.click(640, 100, {button: "right"});
    await game.click("Load");
    const [download] = await Promise.all([game.page.waitForEvent("download"), game.click("Export saves")]);
    await download.saveAs(path.join(folder, "out.zip"));
    const saves = newFolder();
    run(EMAKI, "test", folder, "--saves", saves);

    fs.writeFileSync(path.join(saves, "broken.save"), "not a save");
    const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.click("Import saves")]);
    await chooser.setFiles(["1-1.save", "broken.save", "persistent"].map((name) => path.join(saves, name)));
    assert.match(await game.until(MESSAGE), /New saves: 1\..*free slots.*merged.*broken\.save/);
    assert.deepEqual(await game.python("sorted(persistent.found)"), ["desktop", "web"]);
    assert.equal(await game.python("renpy.get_save_data('1-1')['count']"), 1);
    await game.click("OK");
    await game.click("2");
    await game.click("Yes");
    await game.until("renpy.get_screen('confirm') and 'another computer' in str(renpy.get_screen('confirm').scope)");
    await game.click("Yes");
    await game.until("count == 2");
});
