import assert from "node:assert/strict";
import {spawn} from "node:child_process";
import {once} from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import {test} from "node:test";
import {EMAKI, newFolder, pack, run, smallGame} from "./support.js";

const STORY = 'define config.name = "A tale"\nlabel start:\n    "One."\n';

async function start(t, folder) {
    const temporary = newFolder();
    const server = spawn(EMAKI, ["serve", folder], {env: {...process.env, TMPDIR: temporary}});
    t.after(() => server.kill());
    const [line] = await once(server.stdout, "data");
    return {server, temporary, url: /http:\/\/127\.0\.0\.1:\d+\//.exec(String(line))[0]};
}

test("it serves a game or a packed site, only under its own name, and leaves nothing behind", async (t) => {
    for (const folder of [smallGame(STORY), pack(smallGame(STORY))]) {
        const {server, temporary, url} = await start(t, folder);
        assert.match(await (await fetch(url)).text(), /<title>A tale</);
        const [refusal] = await once(http.get(url, {headers: {Host: "example.invalid"}}), "response");
        assert.equal(refusal.statusCode, 403);
        refusal.resume();
        server.kill("SIGINT");
        assert.deepEqual(await once(server, "exit"), [0, null]);
        assert.deepEqual(fs.readdirSync(temporary), []);
    }
});

test("the zip has its page at the top, and packing names what a browser or a host would refuse", () => {
    const folder = smallGame(STORY, {"old.ogv": "", "long.webm": ""});
    fs.truncateSync(path.join(folder, "long.webm"), 201e6);
    const zip = path.join(newFolder(), "site.zip");
    const told = run("sh", "-c", '"$0" pack "$1" --target web -o "$2" 2>&1', EMAKI, folder, zip);
    assert.match(told, /browsers cannot play these.*old\.ogv/);
    assert.match(told, /limit of itch\.io: long\.webm has 201 MB/);
    assert.match(run("/usr/bin/python3", "-m", "zipfile", "-l", zip), /^index\.html /m);
});
