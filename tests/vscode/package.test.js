import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import {test} from "node:test";
import {strFromU8, unzipSync} from "fflate";
import {VSIX} from "./support.js";

const files = unzipSync(fs.readFileSync(VSIX));
const manifest = JSON.parse(strFromU8(files["extension/package.json"]));

test("the package has each file that its manifest names, and a type for each", () => {
    const {main, contributes: {languages, grammars}} = manifest;
    for (const name of [main, languages[0].configuration, grammars[0].path])
        assert.ok(files[path.join("extension", name)], name);
    const types = strFromU8(files["[Content_Types].xml"]);
    for (const name of Object.keys(files).filter((each) => each.startsWith("extension")))
        assert.ok(types.includes(`"${path.extname(name)}"`), name);
});

test("the package has the licences of its libraries", () => {
    assert.match(strFromU8(files["extension/ThirdPartyNotices.txt"]), /==== @dagrejs\/dagre.*==== vscode-languagecl/s);
});
