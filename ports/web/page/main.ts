// Starts the game.
import {delay, Downloads} from "./downloads";
import type {Engine} from "./engine";
import {makeImports} from "./imports";
import {prepareOffline} from "./offline";
import {Pacing} from "./pacing";
import {PackedFiles} from "./packed_files";
import type {Chunk, Player, Site} from "./site";
import {element, fail, offerReload, report, showProgress} from "./status";
import {Storage} from "./storage";

const LARGEST_PHONE_SIDE = 550;

function variants(): string {
    if (!matchMedia("(pointer: coarse)").matches) return "web large";
    const isPhone = Math.min(screen.width, screen.height) <= LARGEST_PHONE_SIDE;
    return `web mobile touch ${isPhone ? "phone small" : "tablet medium"}`;
}

async function makeEngine(player: Player, downloads: Downloads, pacing: Pacing) {
    const [script, program] = await Promise.all([
        downloads.need(player.script),
        downloads.need(player.program).then((bytes) => WebAssembly.compile(bytes))]);
    const address = URL.createObjectURL(new Blob([script], {type: "text/javascript"}));
    const {default: make} = (await import(address)) as {default: (settings: object) => Promise<Engine>};
    return make({
        canvas: element("canvas"),
        page: {now: () => pacing.now()},
        preRun: [(engine: Engine) => (engine.ENV["RENPY_VARIANT"] = variants())],
        instantiateWasm(imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void) {
            WebAssembly.instantiate(program, imports).then(take).catch(fail);
        },
        printErr: report,
        onAbort: fail,
    });
}

async function play(site: Site): Promise<void> {
    const player = ("Suspending" in WebAssembly && site.players.jspi) || site.players.asyncify;
    if (!player || !("DecompressionStream" in window)) {
        return offerReload("This browser is too old for the game. Please update it.", "Try again");
    }
    if (location.protocol === "file:") {
        return offerReload("This game must be played from a web server, such as `emaki serve`.", "Try again");
    }
    const downloads = new Downloads();
    const first = [player.script, player.program, site.index, ...site.first];
    const total = first.reduce((sum, file) => sum + file.size, 0);
    downloads.onProgress = () =>
        showProgress(first.reduce((sum, file) => sum + (downloads.received.get(file.url) ?? 0), 0) / total);

    const pacing = new Pacing();
    const coming = Promise.all([
        makeEngine(player, downloads, pacing),
        ...[site.index, ...site.first].map((file) => downloads.need(file))]);
    // The graphics start while the files come. The engine is given this same context.
    await downloads.cache;
    await delay(0);
    if (!element<HTMLCanvasElement>("canvas").getContext("webgl2", {alpha: false, antialias: false, depth: false})) {
        return offerReload("The game needs WebGL 2, which this browser lacks or has turned off.", "Try again");
    }
    const [engine, index, ...firstBytes] = await coming;
    downloads.onProgress = () => undefined;

    const chunks = JSON.parse(new TextDecoder().decode(index)) as Chunk[];
    const files = new PackedFiles(engine.FS, downloads, chunks, site.time * 1000, () => pacing.wake());
    for (const [number, bytes] of firstBytes.entries()) files.fill(chunks[number] as Chunk, bytes);
    for (const chunk of chunks.slice(site.first.length).slice(0, site.soon)) files.send(chunk);
    const storage = new Storage(site, engine.FS, (path) => files.isPacked(path), () => downloads.giveUpCache());
    await storage.start();
    engine.page = makeImports(engine, pacing, files, storage,
        () => void prepareOffline(site, downloads, [...first, ...chunks]).catch(console.warn));
    await engine.callMain(["run", site.folder]);
}

// With Asyncify, the engine goes on in callbacks that nothing awaits.
addEventListener("unhandledrejection", ({reason}) => {
    if (reason instanceof WebAssembly.RuntimeError || reason instanceof RangeError) fail(reason);
});
play(JSON.parse(element("site").textContent ?? "") as Site).catch(fail);
