// Packs games, serves them as a plain static host would, and plays them in Chromium.
import {execFileSync} from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import {fileURLToPath} from "node:url";
import {chromium} from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const EMAKI = path.join(ROOT, "build/emaki");
export const PHONE = {viewport: {width: 844, height: 390}, deviceScaleFactor: 2, isMobile: true, hasTouch: true};
const PATIENCE_MS = Number(process.env.EMAKI_PATIENCE ?? 120) * 1000;
const TYPES = {".html": "text/html", ".js": "text/javascript"};

export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "emaki-web-"));
process.on("exit", () => fs.rmSync(scratch, {recursive: true, force: true}));

export function run(program, ...words) {
    return execFileSync(program, words, {encoding: "utf8", stdio: ["ignore", "pipe", "pipe"]});
}

export function newFolder() {
    return fs.mkdtempSync(path.join(scratch, "folder-"));
}

export function writeFiles(folder, files) {
    for (const [name, contents] of Object.entries(files)) {
        fs.mkdirSync(path.dirname(path.join(folder, name)), {recursive: true});
        fs.writeFileSync(path.join(folder, name), contents);
    }
    return folder;
}

/** Packs a copy that has probe.rpy, which tells the page what is on screen. Returns the site's folder. */
export function pack(game, withProbe = true) {
    const [copy, output] = [newFolder(), newFolder()];
    fs.cpSync(game, copy, {recursive: true, dereference: true});
    const scripts = fs.existsSync(path.join(copy, "game")) ? path.join(copy, "game") : copy;
    if (withProbe) fs.copyFileSync(path.join(ROOT, "tests/web/probe.rpy"), path.join(scripts, "probe.rpy"));
    run(EMAKI, "pack", copy, "--target", "web", "--format", "directory", "-o", output);
    return path.join(output, fs.readdirSync(output)[0]);
}

/** `sites` has a folder for each path. `intercept` may answer a request itself, or hold it up. */
export async function serve(sites) {
    const host = {sites, sent: 0, intercept: async () => false};
    const server = http.createServer(async (request, response) => {
        if (await host.intercept(request, response)) return;
        const name = decodeURIComponent(new URL(request.url, "http://host").pathname).replace(/\/$/, "/index.html");
        const start = Object.keys(host.sites).find((each) => name.startsWith(each));
        const file = start && path.join(host.sites[start], name.slice(start.length));
        if (!file || !fs.existsSync(file)) return response.writeHead(404).end();
        const bytes = fs.readFileSync(file);
        host.sent += bytes.length;
        response.writeHead(200, {"Content-Type": TYPES[path.extname(file)] ?? "application/octet-stream"}).end(bytes);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    host.url = `http://127.0.0.1:${server.address().port}`;
    host.stop = () => {
        server.closeAllConnections();
        server.close();
    };
    server.unref();
    return host;
}

/** A profile of its own, on disk, since a private window stores things otherwise. */
export async function newBrowser(t, options = {}) {
    const context = await chromium.launchPersistentContext(newFolder(), {
        executablePath: run("sh", "-c", "command -v chromium").trim(),
        args: ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update"],
        viewport: {width: 1280, height: 720},
        ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    if (process.env.EMAKI_WAITING === "asyncify") await context.addInitScript(() => delete WebAssembly.Suspending);
    t.after(() => context.close());
    return context;
}

export class Game {
    static async open(context, url) {
        const page = await context.newPage();
        const game = new Game(page, page);
        await page.goto(url);
        return game;
    }

    /** `frame` is the page, or the frame in it that has the game. */
    constructor(page, frame) {
        Object.assign(this, {page, frame, log: []});
        page.on("console", (message) => this.log.push(message.text()));
        page.on("pageerror", (error) => this.log.push(error.stack));
    }

    /** Runs a Python expression in the game's store, and returns its value. */
    async python(code) {
        await this.frame.waitForFunction(() => window.probe?.isReady).catch(async (error) => {
            throw new Error([error.message, await this.frame.innerText("body"), ...this.log].join("\n"));
        });
        const {value, error} = await this.frame.evaluate(([text, patience]) => Promise.race([window.probe.ask(text),
            new Promise((resolve) => setTimeout(resolve, patience, {error: "no answer"}))]), [code, PATIENCE_MS]);
        if (error) throw new Error(`${code}: ${error}`);
        return value;
    }

    async until(code) {
        for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await this.page.waitForTimeout(30)) {
            const value = await this.python(code);
            if (value) return value;
        }
        const controls = await this.python("probe_controls()");
        throw new Error(`${code} never held, with ${controls} on screen\n${this.log.join("\n")}`);
    }

    /** In the page's pixels, of the button that has these words. */
    async placeOf(caption) {
        let [last, place] = [null, null];
        // A screen may still be sliding in.
        while (!place || String(place) !== String(last)) {
            [last, place] = [place, await this.until(`probe_place(${JSON.stringify(caption)})`)];
            await this.page.waitForTimeout(60);
        }
        const box = await this.frame.locator("#canvas").boundingBox();
        const [x, y, width, height] = place;
        const scale = Math.min(box.width / width, box.height / height);
        return [box.x + box.width / 2 + (x - width / 2) * scale, box.y + box.height / 2 + (y - height / 2) * scale];
    }

    async click(caption) {
        await this.page.mouse.click(...(await this.placeOf(caption)));
    }

    async tap(caption) {
        await this.page.touchscreen.tap(...(await this.placeOf(caption)));
    }

    async screenshot(name) {
        const file = path.join(process.env.EMAKI_SCREENSHOTS ?? scratch, `${name}.png`);
        await this.page.screenshot({path: file});
        return file;
    }
}

/** The share of the pixels that differ by more than rounding. */
export function difference(first, second) {
    return Number(run("/usr/bin/python3", "-c", `
import sys
from PIL import Image, ImageChops
first, second = (Image.open(name).convert("RGB") for name in sys.argv[1:])
assert first.size == second.size, (first.size, second.size)
print(sum(ImageChops.difference(first, second).convert("L").histogram()[9:]) / (first.width * first.height))
`, first, second));
}

/** A game that starts at once, with no typing, and whose saves go by `name`. */
export function smallGame(script, files = {}, name = "tale") {
    return writeFiles(newFolder(), {...files, "script.rpy": `define config.save_directory = "${name}"
default preferences.text_cps = 0
label main_menu:
    return
${script}`});
}

export async function play(t, game, options = {}) {
    const host = await serve({"/": pack(game)});
    const context = await newBrowser(t, options);
    return {host, context, game: await Game.open(context, `${host.url}/`)};
}
