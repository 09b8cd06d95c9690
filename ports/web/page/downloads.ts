// Fetching the game's files, and keeping them for the next visit.
import type {Download} from "./site";
import {ask, offerReload} from "./status";

const RETRY_AFTER_MS = [300, 1000, 3000];
const STALLED_AFTER_MS = 20_000;
const CACHE_PATIENCE_MS = 5000;

/** The host has something else under the name, or nothing. */
class Gone extends Error {}

export function delay(milliseconds: number): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function nextEvent(target: EventTarget, name: string): Promise<void> {
    return new Promise((resolve) => target.addEventListener(name, () => resolve(), {once: true}));
}

/** The game must start even if the browser's cache does not answer. */
function unlessSlow<Result>(work: Promise<Result>): Promise<Result | undefined> {
    return Promise.race([work, delay(CACHE_PATIENCE_MS).then(() => undefined)]);
}

/** Several games may share an origin, so each folder has a cache of its own. worker.ts names it alike. */
async function openCache(): Promise<Cache | undefined> {
    try {
        return await unlessSlow(caches.open(`emaki ${new URL(".", location.href).pathname}`));
    } catch {
        return undefined; // The page is not secure, or storage is refused. It still plays.
    }
}

export class Downloads {
    cache = openCache();
    onProgress: () => void = () => undefined;
    /** By address: how many bytes have come. */
    readonly received = new Map<string, number>();
    private readonly underWay = new Map<string, Promise<Blob>>();
    private readonly stored = new Set<string>();
    private storing: Promise<unknown> = Promise.resolve();

    isStored(file: Download): boolean {
        return this.stored.has(file.url);
    }

    /** Ends when nothing is being fetched or stored. */
    async quiet(): Promise<void> {
        while (this.underWay.size > 0) await Promise.allSettled(this.underWay.values());
        await this.storing;
    }

    /** For this visit. Saves need the room more. */
    async giveUpCache(): Promise<void> {
        const cache = await this.cache;
        this.cache = Promise.resolve(undefined);
        await this.storing;
        this.stored.clear();
        for (const request of (await cache?.keys()) ?? []) await cache?.delete(request);
    }

    /** As it is on the host. It tries a few times, and then throws. */
    get(file: Download, priority: RequestPriority = "auto"): Promise<Blob> {
        let work = this.underWay.get(file.url);
        if (!work) {
            work = this.load(file, priority).finally(() => this.underWay.delete(file.url));
            this.underWay.set(file.url, work);
        }
        return work;
    }

    async unpacked(file: Download): Promise<ArrayBuffer> {
        const blob = await this.get(file);
        if (!file.gzip) return blob.arrayBuffer();
        return new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    }

    need(file: Download): Promise<ArrayBuffer> {
        return this.insist(() => this.unpacked(file));
    }

    /** For what the game cannot go on without: it tells the player of a failure, and never gives up. */
    async insist<Result>(work: () => Promise<Result>): Promise<Result> {
        for (;;) {
            try {
                return await work();
            } catch (error) {
                console.warn(error);
                if (error instanceof Gone) {
                    await offerReload("A part of the game is no longer on its site, perhaps because the game has "
                        + "been updated. Your saves are kept.");
                }
                await ask("A part of the game could not be downloaded. Check your connection.", "Try again",
                    nextEvent(window, "online"));
            }
        }
    }

    private async load(file: Download, priority: RequestPriority): Promise<Blob> {
        const cache = await this.cache;
        let blob = cache && await unlessSlow(cache.match(file.url)).then((kept) => kept?.blob()).catch(() => undefined);
        if (blob?.size === file.size) {
            this.stored.add(file.url);
        } else {
            blob = await this.fetchWithRetries(file, priority);
            // A full disk only means that the game will not play offline.
            const put = cache?.put(file.url, new Response(blob)).then(() => this.stored.add(file.url), console.warn);
            this.storing = this.storing.then(() => put);
        }
        this.count(file, file.size);
        return blob;
    }

    private async fetchWithRetries(file: Download, priority: RequestPriority): Promise<Blob> {
        for (let tries = 0; ; ++tries) {
            try {
                return await this.fetchOnce(file, priority, tries === 0 ? "default" : "reload");
            } catch (error) {
                const pause = RETRY_AFTER_MS[tries];
                if (pause === undefined) throw error;
                await delay(pause);
            }
        }
    }

    private async fetchOnce(file: Download, priority: RequestPriority, cache: RequestCache): Promise<Blob> {
        const stop = new AbortController();
        let timer = setTimeout(() => stop.abort(), STALLED_AFTER_MS);
        try {
            const response = await fetch(file.url, {priority, cache, signal: stop.signal});
            if (response.status === 404 || response.status === 410) throw new Gone(`${file.url} is gone`);
            if (!response.ok || !response.body) throw new Error(`${file.url}: status ${response.status}`);
            let size = 0;
            const counter = new TransformStream<Uint8Array, Uint8Array>({
                transform: (piece, next) => {
                    clearTimeout(timer);
                    timer = setTimeout(() => stop.abort(), STALLED_AFTER_MS);
                    this.count(file, (size += piece.length));
                    next.enqueue(piece);
                },
            });
            const blob = await new Response(response.body.pipeThrough(counter)).blob();
            if (blob.size !== file.size) throw new Error(`${file.url} has ${blob.size} bytes, not ${file.size}`);
            return blob;
        } finally {
            clearTimeout(timer);
        }
    }

    private count(file: Download, size: number): void {
        this.received.set(file.url, size);
        this.onProgress();
    }
}
