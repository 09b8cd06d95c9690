// The service worker. The page keeps the game's data itself, so this only stands in for a host that does not answer.
export {};
declare const self: ServiceWorkerGlobalScope;

const PATIENCE_MS = 3000;
const AROUND_THE_GAME = /^(index\.html|manifest\.webmanifest|icon-\d+\.png)$/;

async function answer(request: Request, name: string): Promise<Response> {
    const cache = await caches.open(`emaki ${new URL(self.registration.scope).pathname}`);
    const kept = await cache.match(name);
    const fresh = fetch(request, {cache: "no-cache"});
    if (!kept) return fresh;
    const late = new Promise<Response>((resolve) => setTimeout(() => resolve(kept), PATIENCE_MS));
    return Promise.race([fresh.then((response) => (response.status < 500 ? response : kept), () => kept), late]);
}

self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("fetch", (event) => {
    const {origin, pathname} = new URL(event.request.url);
    const name = (origin + pathname).replace(self.registration.scope, "") || "index.html";
    // Another game may lie in a folder below.
    if (AROUND_THE_GAME.test(name)) event.respondWith(answer(event.request, name));
});
