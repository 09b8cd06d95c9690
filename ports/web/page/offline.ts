// Fetches the rest of the game in the background. Only a version that is whole becomes the one to play offline.
import {delay, nextEvent, type Downloads} from "./downloads";
import type {Download, Site} from "./site";

const AROUND_THE_PAGE = ["manifest.webmanifest", "icon-192.png", "icon-512.png"];
const RETRY_AFTER_MS = 30_000;

async function keepPage(cache: Cache, site: Site, files: Download[]): Promise<void> {
    const page = await fetch("index.html");
    if (!(await page.clone().text()).includes(site.index.url)) return; // The host has a newer version by now.
    await cache.addAll(AROUND_THE_PAGE);
    // A new response, since one that was redirected cannot answer a visit.
    await cache.put("index.html", new Response(await page.blob()));
    const urls = [...files.map((file) => file.url), ...AROUND_THE_PAGE, "index.html"];
    const wanted = new Set(urls.map((url) => new URL(url, location.href).href));
    for (const request of await cache.keys()) {
        if (!wanted.has(request.url)) await cache.delete(request);
    }
    await navigator.serviceWorker.ready;
    document.documentElement.dataset["offline"] = "ready";
}

export async function prepareOffline(site: Site, downloads: Downloads, files: Download[]): Promise<void> {
    const cache = await downloads.cache;
    const savesData = (navigator as {connection?: {saveData?: boolean}}).connection?.saveData;
    if (!cache || savesData) return;
    navigator.serviceWorker?.register("worker.js").catch(console.warn);
    for (const file of files) {
        while (!downloads.isStored(file)) {
            await downloads.quiet();
            const hasCome = await downloads.get(file, "low").then(() => true, () => false);
            await downloads.quiet();
            if (hasCome && !downloads.isStored(file)) return; // There is no room.
            if (!hasCome) await Promise.race([nextEvent(window, "online"), delay(RETRY_AFTER_MS)]);
        }
    }
    await keepPage(cache, site, files);
}
