// What the extension and the language server do together.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import {test} from "node:test";
import {newFolder, run, writeFiles} from "../web/support.js";
import {Editor, lineOf, sample, until} from "./support.js";

test("writing", async (t) => {
    const folder = sample({"game/shop_ren.py": '"""renpy\nlabel shop:\n    jump finish\n"""\n'});
    const script = path.join(folder, "game/script.rpy");
    const editor = await Editor.open(t, folder);
    const {page} = editor;
    const word = (line, text) => page.locator(".view-line", {hasText: line}).getByText(text).first();
    const colour = (token) => token.evaluate((element) => getComputedStyle(element).color);

    await editor.step(t, "colours Python by the editor's own grammar", async () => {
        await editor.goTo("script.rpy", lineOf(script, "def postcard"));
        await until("a keyword's colour", async () =>
            await colour(word(/return.im.crop/, "return")) === "rgb(197, 134, 192)");
    });

    await editor.step(t, "shows a picture's thumbnail", async () => {
        await editor.goTo("script.rpy", lineOf(script, "scene bg cabin"), 16);
        await editor.command("Show or Focus Hover");
        const picture = await editor.see(".monaco-hover img");
        await until("the picture", () => picture.evaluate((image) => image.naturalWidth > 0));
        await editor.screenshot("thumbnail");
        await page.keyboard.press("Escape");
    });

    await editor.step(t, "completes a label", async () => {
        await editor.goTo("script.rpy", lineOf(script, "jump truth"), 99);
        await page.keyboard.type("\njump ald");
        await editor.see(".suggest-widget .monaco-list-row", "alder_road");
    });

    await editor.step(t, "marks a mistake as it is typed", async () => {
        await page.keyboard.type("er_raod");
        await page.keyboard.press("Escape");
        await editor.command("Go to Next Problem (Error, Warning, Info)");
        await editor.see(".marker-widget", "alder_raod");
    });

    await editor.step(t, "sends a _ren.py file, which stays Python", async () => {
        await editor.goTo("shop_ren.py", 3, 99);
        await editor.see(".statusbar-item", "Python");
        await page.keyboard.type("ed");
        await page.keyboard.press("Escape");
        await editor.command("Problems: Focus on Problems View");
        await editor.see(".markers-panel .monaco-list-row", "finished");
    });
});

test("Restricted Mode", async (t) => {
    const trace = path.join(newFolder(), "trace");
    const folder = sample({
        "game/trace.rpy": `init python:\n    open("${trace}", "a").write("init")\n`,
        "program": `#!/bin/sh\necho program >> ${trace}\n`,
    });
    run("chmod", "+x", path.join(folder, "program"));
    writeFiles(folder, {".vscode/settings.json": JSON.stringify({"emaki.path": path.join(folder, "program")})});
    const editor = await Editor.open(t, folder, {"security.workspace.trust.enabled": true});
    const {page, graph} = editor;

    await editor.step(t, "draws the graph, but runs nothing of the folder's", async () => {
        await editor.see(".statusbar-item", "Restricted Mode");
        await editor.goTo("script.rpy", 140);
        await page.keyboard.type("# Saved.");
        await editor.command("File: Save All");
        await editor.command("Emaki: Show Story Graph");
        await graph.getByText("7 labels").waitFor();
        for (const attempt of [
            () => editor.command("Emaki: Play from This Line"),
            () => graph.getByRole("button", {name: "Explore"}).click(),
        ]) {
            await editor.command("Notifications: Clear All Notifications");
            await attempt();
            await editor.notice("Restricted Mode does not allow");
        }
        assert.ok(!fs.existsSync(trace));
    });

    await editor.step(t, "lets the server run init code once the folder is trusted", async () => {
        await page.getByRole("button", {name: "Manage Workspace Trust"}).click();
        await page.locator(".workspace-trust-editor .monaco-button", {hasText: /^Trust/}).first().click();
        await page.getByText("You trust this folder").waitFor();
        await page.keyboard.press("Escape");
        await editor.command("View: Focus First Editor Group");
        await editor.goTo("script.rpy", 140, 3);
        await page.keyboard.type("Trusted. ");
        await editor.command("File: Save All");
        await until("init code", () => fs.existsSync(trace) && fs.readFileSync(trace, "utf8").includes("init"));
        assert.doesNotMatch(fs.readFileSync(trace, "utf8"), /program/);
    });
});
