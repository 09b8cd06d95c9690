import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import {test} from "node:test";
import {newFolder, writeFiles} from "../web/support.js";
import {Editor, isRunning, lineOf, sample, until} from "./support.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const EXTRA = `label lost_property:
    "Nobody comes here."
    menu:
        "${MARKUP}":
            jump finish
`;
const TESTS = `testsuite shop:
    testsuite till:
        testcase adds:
            parameter price = ["]", [1]]
            assert eval price
        testcase fails:
            pause 0.1
            assert eval 1 + 1 == 3
testsuite closed:
    setup:
        $ 1 / 0
    testcase never:
        pass
`;

test("the graph", async (t) => {
    const folder = sample({"game/extra.rpy": EXTRA});
    const script = path.join(folder, "game/script.rpy");
    const editor = await Editor.open(t, folder);
    const {page, graph} = editor;
    const label = (name) => graph.getByRole("link", {name, exact: true});
    const marks = page.locator(".view-overlays [class*=TextEditorDecorationType]");

    await editor.step(t, "shows labels and choices, and an author's text as text", async () => {
        await editor.goTo("script.rpy", 1);
        await page.getByRole("button", {name: /^Show Story Graph/}).click();
        await graph.getByText("8 labels").waitFor();
        await graph.locator("text", {hasText: "Tell her the truth."}).waitFor();
        await graph.locator("text", {hasText: MARKUP}).waitFor();
        assert.equal(await graph.locator("img").count(), 0);
    });

    await editor.step(t, "opens a label that is clicked", async () => {
        await label("truth").click();
        await editor.cursorAt(lineOf(script, "label truth"));
    });

    await editor.step(t, "pans and zooms", async () => {
        const before = await label("finish").boundingBox();
        await page.mouse.move(before.x + 20, before.y + 20);
        await page.mouse.down();
        await page.mouse.move(before.x + 70, before.y - 10, {steps: 4});
        await page.mouse.up();
        assert.ok(Math.abs((await label("finish").boundingBox()).x - before.x - 50) < 3);
        await page.keyboard.down("Control");
        await page.mouse.wheel(0, -100);
        await page.keyboard.up("Control");
        await until("a larger label", async () => (await label("finish").boundingBox()).width > before.width * 1.2);
        assert.equal(await graph.locator(".label.current .name").textContent(), "truth");
        await graph.getByRole("button", {name: "Fit"}).click();
    });

    await editor.step(t, "follows an edit that is not saved", async () => {
        await editor.command("View: Focus First Editor Group");
        await editor.goTo("extra.rpy", 6);
        await page.keyboard.type("label depot:\nreturn");
        await label("depot").waitFor();
    });

    await editor.step(t, "marks what exploring did not reach", async () => {
        await graph.getByRole("button", {name: "Explore"}).click();
        await graph.getByText(/Reached \d+ of \d+ statements. 2 endings, 0 errors/).waitFor();
        assert.deepEqual(await graph.locator("[data-coverage=unreached] .name").allTextContents(),
            ["lost_property", "depot"]);
        await graph.getByRole("button", {name: "extra.rpy:1–7"}).click();
        await editor.cursorAt(1);
        await until("seven marked lines", async () => await marks.count() === 7);
    });

    await editor.step(t, "moves the marks with their lines, and clears them", async () => {
        await page.keyboard.press("Enter");
        await graph.getByRole("button", {name: "extra.rpy:2–8"}).waitFor();
        await graph.getByText("The scripts have changed since.").waitFor();
        await graph.getByRole("button", {name: "Clear"}).click();
        await until("no marks", async () => await marks.count() === 0);
    });

    await editor.step(t, "does not call a script that cannot be read explored", async () => {
        await editor.command("View: Focus First Editor Group");
        await editor.goTo("extra.rpy", 1);
        await page.keyboard.type("jump");
        await editor.command("Emaki: Explore Every Route");
        await graph.getByText("The game could not be explored.").waitFor();
        await graph.getByRole("button", {name: "extra.rpy:1"}).waitFor();
    });

    await editor.step(t, "comes back with the window", async () => {
        await page.reload();
        await label("alder_road").waitFor();
    });
});

test("exploring", async (t) => {
    const trace = path.join(newFolder(), "pid");
    const folder = writeFiles(newFolder(), {"script.rpy": `label start:
    if False:
        "Never."
    jump cellar.stairs
label cellar:
    "Dark."
label .stairs:
    return
label attic:
    $ boxes = [
        1]
`});
    const editor = await Editor.open(t, folder);

    await editor.step(t, "tells a label that is reached in part", async () => {
        await editor.goTo("script.rpy", 1);
        await editor.command("Emaki: Explore Every Route");
        await editor.graph.getByText("Reached 5 of").waitFor();
        assert.deepEqual(await editor.graph.locator(".label .note").allTextContents(),
            ["partly reached", "partly reached", "not reached"]);
    });

    await editor.step(t, "can be cancelled", async () => {
        writeFiles(folder, {"slow.rpy": `label splashscreen:
    $ print(os.getpid(), file=open("${trace}", "w"), flush=True); time.sleep(600)\n`});
        await editor.command("Emaki: Explore Every Route");
        const pid = await until("the game", () => fs.existsSync(trace) && Number(fs.readFileSync(trace, "utf8")));
        await (await editor.notice("Exploring")).getByRole("button", {name: "Cancel"}).click();
        await editor.graph.getByRole("button", {name: "Explore", exact: true}).waitFor();
        await until("its end", () => !isRunning(pid));
    });
});

test("a graph of 1,000 labels", async (t) => {
    const scene = (index) => `label ${index ? `scene_${index}` : "start"}:\n    "A line."\n    menu:\n` +
        [index + 1, index + 2, index - index % 50].filter((to) => to > 0 && to < 1000)
            .map((to) => `        "To ${to}":\n            jump scene_${to}\n`).join("");
    const folder = writeFiles(newFolder(), {"script.rpy": Array.from({length: 1000}, (_, i) => scene(i)).join("")});
    const editor = await Editor.open(t, folder, {"workbench.colorTheme": "Light Modern"});
    await editor.step(t, "finds and opens a far label", async () => {
        await editor.goTo("script.rpy", 1);
        await editor.command("Emaki: Show Story Graph");
        await editor.graph.getByText("1000 labels").waitFor();
        await editor.graph.getByLabel("Find a label").fill("scene_875");
        await editor.graph.getByRole("link", {name: "scene_875"}).click();
        await editor.cursorAt(lineOf(path.join(folder, "script.rpy"), "label scene_875"));
    });
});

test("the test panel", async (t) => {
    const folder = sample({"game/walkthrough.rpy": TESTS});
    const editor = await Editor.open(t, folder, {"testing.automaticallyOpenTestResults": "neverOpen"});
    const row = (name, state = "") =>
        editor.page.locator(`.test-explorer .monaco-list-row[aria-label^="${name} (${state}"]`);

    await editor.step(t, "runs a case from its line", async () => {
        await editor.goTo("walkthrough.rpy", 3);
        await editor.see(".testing-run-glyph");
        await editor.command("Test: Run Test at Cursor");
        await editor.see(".testing-run-glyph.codicon-testing-passed-icon");
    });

    await editor.step(t, "runs all, with each failure at its line", async () => {
        await editor.command("Testing: Focus on Test Explorer View");
        await editor.command("Test: Run All Tests");
        await editor.see(".test-error-content-widget", "ZeroDivisionError");
        for (const name of ["last_bus", "closed", "shop", "till"]) {
            if (await row(name).getAttribute("aria-expanded") === "false")
                await row(name).locator(".monaco-tl-twistie").click();
        }
        for (const [name, state] of [["adds", "Passed"], ["fails", "Failed"], ["closed", "Failed"], ["never", "Skip"]])
            await row(name, state).waitFor();
        const top = async (selector, text) => (await (await editor.see(selector, text)).boundingBox()).y;
        const failure = await top(".test-error-content-widget", "not true");
        assert.ok(Math.abs(failure - await top(".line-numbers", /^8$/)) < 8);
    });
});

test("playing", async (t) => {
    const folder = sample();
    const log = path.join(newFolder(), "log");
    const note = (word) => `    $ print("${word}", os.getpid(), file=open("${log}", "a"), flush=True)\n`;
    const script = path.join(writeFiles(folder, {"game/a b;$c.rpy": `label one:\n${note("one")}    "One."
label two:\n${note("two")}    "Two."
label three:\n    $ os._exit(0)
label before_main_menu:\n${note("menu")}    $ os._exit(0)\n`}), "game/a b;$c.rpy");
    const processAt = (word) => until(word, () =>
        fs.existsSync(log) && fs.readFileSync(log, "utf8").match(`${word} (\\d+)`)?.[1]);
    const editor = await Editor.open(t, folder);
    const {page} = editor;

    await editor.step(t, "saves, and starts at the cursor", async () => {
        await editor.goTo("c.rpy", 1, 99);
        await page.keyboard.type("  # Edited.");
        await page.keyboard.press("F5");
        await processAt("one");
        assert.match(fs.readFileSync(script, "utf8"), /Edited/);
    });

    await editor.step(t, "moves the game that is running", async () => {
        await page.locator(".view-line", {hasText: "two:"}).getByText("two").click({button: "right"});
        await editor.see(".action-menu-item", "Play from This Line");
        await page.keyboard.press("Escape");
        await page.getByRole("button", {name: /^Play from This Line/}).click();
        assert.equal(await processAt("two"), await processAt("one"));
        await editor.goTo("c.rpy", 7);
        await editor.command("Emaki: Play from This Line");
        const pid = await processAt("one");
        await until("the game's end", () => !isRunning(pid));
    });

    await editor.step(t, "plays from the beginning", async () => {
        await page.keyboard.press("Control+F5");
        await processAt("menu");
        assert.equal(await page.locator(".notification-toast .codicon-error").count(), 0);
    });

    await editor.step(t, "shows why the game did not start", async () => {
        writeFiles(folder, {"game/broken.rpy": '\ninit python:\n    raise Exception("[Press](command:x)")\n'});
        await page.keyboard.press("F5");
        const notice = await editor.notice(/broken.rpy:3.*\[Press\]/);
        await notice.getByRole("button", {name: "Go to Line"}).click();
        await editor.see(".tab.active", "broken.rpy");
        await editor.cursorAt(3);
    });
});

test("a missing program", async (t) => {
    const editor = await Editor.open(t, sample(), {"emaki.path": path.join(newFolder(), "emaki")});
    await editor.step(t, "is named, with the setting", () => editor.notice(/Emaki was not found as.*emaki.path/));
});
