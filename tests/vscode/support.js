// Runs the packed extension in code-server, on the loopback address, and drives it in Chromium.
import {spawn} from "node:child_process";
import {once} from "node:events";
import fs from "node:fs";
import path from "node:path";
import {setTimeout as sleep} from "node:timers/promises";
import {EMAKI, newBrowser, newFolder, ROOT, run, scratch, writeFiles} from "../web/support.js";

const {version} = JSON.parse(fs.readFileSync(path.join(ROOT, "build/vscode/extension/package.json"), "utf8"));
export const VSIX = path.join(ROOT, `build/emaki-${version}.vsix`);
const PATIENCE_MS = Number(process.env.EMAKI_PATIENCE ?? 120) * 1000;
const SETTINGS = {
    "emaki.path": EMAKI,
    "chat.disableAIFeatures": true,
    "editor.minimap.enabled": false,
    "extensions.autoCheckUpdates": false,
    "extensions.ignoreRecommendations": true,
    "files.autoSave": "off",
    "security.workspace.trust.enabled": false,
    "security.workspace.trust.startupPrompt": "never",
    "telemetry.telemetryLevel": "off",
    "workbench.colorTheme": "Dark Modern",
    "workbench.enableExperiments": false,
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
};

export async function until(what, condition) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
        const value = await condition();
        if (value) return value;
    }
    throw new Error(`gave up waiting for ${what}`);
}

export function sample(files = {}) {
    const folder = path.join(newFolder(), "last_bus");
    fs.cpSync(path.join(ROOT, "games/last_bus"), folder, {recursive: true});
    return writeFiles(folder, files);
}

async function startServer(t, settings) {
    const prefix = process.env.EMAKI_CODE_SERVER;
    const json = JSON.stringify({...SETTINGS, ...settings});
    const home = writeFiles(newFolder(), {
        "config.yaml": "auth: none\n",
        "data/User/settings.json": json,
        // A remote editor takes the program's path from here.
        "data/Machine/settings.json": json,
    });
    const words = [path.join(prefix, "share/code-server/out/node/entry.js"), "--config", `${home}/config.yaml`,
        "--user-data-dir", `${home}/data`, "--extensions-dir", `${home}/extensions`];
    const env = {...process.env, EXTENSIONS_GALLERY: "{}", SDL_AUDIODRIVER: "dummy", HOME: home,
        XDG_DATA_HOME: `${home}/share`, XDG_CACHE_HOME: `${home}/cache`, XDG_RUNTIME_DIR: newFolder()};
    const node = path.join(prefix, "bin/node");
    await once(spawn(node, [...words, "--install-extension", VSIX], {env, stdio: ["ignore", "ignore", 2]}), "close");
    const server = spawn(node, [...words, "--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check",
        "--disable-proxy"], {env, detached: true, stdio: ["ignore", "pipe", "ignore"]});
    // With the extension's host, the language server and any game.
    t.after(() => process.kill(-server.pid, "SIGKILL"));
    let log = "";
    server.stdout.on("data", (text) => log += text);
    return {home, url: await until("code-server", () => log.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0])};
}

export class Editor {
    static async open(t, folder, settings = {}, options = {}) {
        const {home, url} = await startServer(t, settings);
        const context = await newBrowser(t, {
            viewport: {width: 1400, height: 860},
            args: ["--disable-background-networking", "--disable-component-update",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
            ...options,
        });
        const page = context.pages()[0];
        await page.goto(`${url}/?folder=${encodeURIComponent(folder)}`);
        await page.locator(".explorer-item").first().waitFor();
        return Object.assign(new Editor(), {page, home});
    }

    /** The graph's page. */
    get graph() {
        return this.page.frameLocator("iframe.webview").frameLocator("#active-frame");
    }

    async pick(text, row) {
        await this.page.keyboard.press("F1");
        await this.page.locator(".quick-input-box input").fill(text);
        await this.page.locator(".quick-input-list .monaco-list-row", {hasText: row}).first().click();
    }

    command(title) {
        return this.pick(`>${title}`, title);
    }

    async goTo(file, line, column = 1) {
        await this.pick(`${file}:${line}:${column}`, file);
        await this.cursorAt(line);
    }

    cursorAt(line) {
        return this.see(".statusbar-item", `Ln ${line},`);
    }

    async see(selector, hasText) {
        const found = this.page.locator(selector, {hasText}).filter({visible: true}).first();
        await found.waitFor();
        return found;
    }

    notice(text) {
        return this.see(".notification-toast", text);
    }

    async screenshot(name) {
        await this.page.screenshot({path: path.join(process.env.EMAKI_SCREENSHOTS ?? scratch, `${name}.png`)});
    }

    /** A subtest, which leaves a screenshot whether it passes or not. */
    step(t, name, body) {
        return t.test(name, () => body().finally(() => this.screenshot(name.replace(/\W+/g, "_"))));
    }
}

/** A process that has ended has no program, even before its parent collects it. */
export const isRunning = (pid) => fs.existsSync(`/proc/${pid}/exe`);

export function lineOf(file, text) {
    return Number(run("grep", "-nFm1", "--", text, file).split(":")[0]);
}
