// Keeps the files that the game writes in IndexedDB, and in step with its other tabs.
import {placeFile, type FileSystem} from "./engine";
import type {Site} from "./site";
import {note} from "./status";

const STORE = "files";
const KEPT = /^\/(?!(tmp|dev|proc|emaki)\/|.*\.part$)/;

interface Stored {
    bytes: Uint8Array<ArrayBuffer>;
    time: number;
}

function result<Result>(request: IDBRequest<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error ?? new Error("the request failed"));
    });
}

type Changes = (readonly [path: string, file: Stored | undefined])[];

function isFull(error: unknown): boolean {
    return error instanceof DOMException && error.name === "QuotaExceededError";
}

function reasonOf(error: unknown): string {
    return isFull(error) ? "the browser's storage is full" : "the browser does not let this page store anything";
}

export class Storage {
    private readonly name: string;
    private database: IDBDatabase | null = null;
    /** Written here, and not yet handed to the database. */
    private readonly changed = new Set<string>();
    /** As the database has them. */
    private readonly known = new Map<string, Stored>();
    private readonly otherTabs: BroadcastChannel;
    private readonly releases = new Map<string, () => void>();
    /** Then nothing is written, since it might replace saves that the player has not been shown. */
    private isUnread = false;
    private isRestoring = false;
    private hasAskedToPersist = false;

    /** `makeRoom` gives up what can be downloaded again. */
    constructor(private readonly site: Site, private readonly fs: FileSystem,
        private readonly isPacked: (path: string) => boolean, private readonly makeRoom: () => Promise<void>) {
        this.name = `emaki ${site.id}`;
        this.otherTabs = new BroadcastChannel(this.name);
        this.otherTabs.onmessage = (event: MessageEvent<string[]>) => {
            for (const path of event.data) this.read(IDBKeyRange.only(path), [path]).catch(console.warn);
        };
    }

    async start(): Promise<void> {
        this.fs.mkdirTree("/saves");
        this.followChanges();
        try {
            await this.read(null, []);
        } catch (error) {
            this.isUnread = true;
            const advice = window.top === window ? "" : " It may let the game do so in a tab of its own.";
            note(`You can play, but not save: ${reasonOf(error)}.${advice}`);
        }
    }

    /** Returns null once all that has been written is safe. Otherwise it returns the reason, and may undo that. */
    async commit(undoes = true): Promise<string | null> {
        const changes = [...this.changed].map((path) => [path, this.present(path)] as const);
        this.changed.clear();
        if (changes.length === 0) return null;
        try {
            await this.write(changes).catch(async (error: unknown) => {
                if (!isFull(error)) throw error;
                await this.makeRoom();
                await this.write(changes);
            });
        } catch (error) {
            this.database = null; // A browser may have closed it.
            for (const [path] of undoes ? changes : []) this.restore(path, this.known.get(path));
            return reasonOf(error);
        }
        for (const [path, file] of changes) this.remember(path, file);
        this.otherTabs.postMessage(changes.map(([path]) => path));
        if (changes.some(([path]) => /\/\d+-\d+\.save$/.test(path))) this.askToPersist();
        return null;
    }

    /** For what was written without a wait, such as by the game's own Python. */
    commitSoon(): void {
        if (this.changed.size === 0) return;
        void this.commit(false).then((reason) => reason && note(`Something could not be saved: ${reason}.`));
    }

    /** Keeps other tabs out, and reads again the files whose names begin with `path`. */
    async lock(path: string): Promise<void> {
        // A hidden page may have no time to wait, and other tabs have told it of their changes.
        if (document.hidden) return;
        try {
            await new Promise<void>((granted, refused) => {
                const hold = () => new Promise<void>((release) => {
                    this.releases.set(path, release);
                    granted();
                });
                navigator.locks.request(`${this.name} ${path}`, hold).catch(refused);
            }).catch(console.warn); // A page that is not secure has no locks.
            await this.read(IDBKeyRange.bound(path, `${path}\uffff`), []);
        } catch (error) {
            console.warn(error); // The write that follows will tell the player.
        }
    }

    unlock(path: string): void {
        this.releases.get(path)?.();
        this.releases.delete(path);
    }

    private async open(): Promise<IDBDatabase> {
        const request = indexedDB.open(this.name, 1);
        request.onupgradeneeded = () => request.result.createObjectStore(STORE);
        const database = await result(request);
        database.onclose = () => (this.database = null);
        return (this.database = database);
    }

    /** With the database open, nothing is awaited before the commit: the page may be closing. */
    private async write(changes: Changes): Promise<void> {
        if (this.isUnread) throw new Error("the storage could not be read");
        const database = this.database ?? (await this.open());
        const transaction = database.transaction(STORE, "readwrite", {durability: "strict"});
        await new Promise((resolve, reject) => {
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error ?? new Error("it was aborted"));
            try {
                for (const [path, file] of changes) {
                    if (file) transaction.objectStore(STORE).put(file, path);
                    else transaction.objectStore(STORE).delete(path);
                }
            } catch (error) {
                transaction.abort();
                throw error;
            }
            transaction.commit();
        });
    }

    /** Those of `expected` that are not found have been deleted. */
    private async read(range: IDBKeyRange | null, expected: string[]): Promise<void> {
        const store = (this.database ?? (await this.open())).transaction(STORE).objectStore(STORE);
        const [paths, files] = await Promise.all([result(store.getAllKeys(range)), result(store.getAll(range))]);
        const found = new Map(paths.map((path, number) => [path as string, files[number] as Stored]));
        for (const path of new Set([...expected, ...found.keys()])) {
            this.remember(path, found.get(path));
            // A new version's own file wins over one that an old version wrote.
            const isOutdated = this.isPacked(path) && (found.get(path)?.time ?? 0) <= this.site.time * 1000;
            if (!this.changed.has(path) && !isOutdated) this.restore(path, found.get(path));
        }
    }

    private remember(path: string, file: Stored | undefined): void {
        if (file) this.known.set(path, file);
        else this.known.delete(path);
    }

    private present(path: string): Stored | undefined {
        const node = this.fs.analyzePath(path).object;
        if (!node || this.fs.isDir(node.mode)) return undefined;
        return {bytes: node.contents?.slice(0, node.usedBytes) ?? new Uint8Array(), time: node.mtime};
    }

    private restore(path: string, file: Stored | undefined): void {
        this.isRestoring = true;
        if (file) placeFile(this.fs, path, file.bytes.length, file.time).contents = file.bytes.slice();
        else if (this.present(path)) this.fs.unlink(path);
        this.isRestoring = false;
    }

    private followChanges(): void {
        const fs = this.fs;
        const [close, rename, unlink] = [fs.close.bind(fs), fs.rename.bind(fs), fs.unlink.bind(fs)];
        const mark = (path: string): void => {
            const {object, path: whole} = fs.analyzePath(path);
            if (object && fs.isDir(object.mode)) {
                for (const name of fs.readdir(path).slice(2)) mark(`${path}/${name}`);
            } else if (object && !this.isRestoring && KEPT.test(whole) && !this.isPacked(whole)) {
                this.changed.add(whole);
            }
        };
        const write = fs.write.bind(fs);
        // A file that is flushed may never be closed.
        fs.write = (stream, ...rest) => {
            mark(stream.path);
            return write(stream, ...rest);
        };
        fs.close = (stream) => {
            if (stream.isWrite) mark(stream.path);
            close(stream);
        };
        fs.rename = (from, to) => {
            mark(from);
            rename(from, to);
            mark(to);
        };
        fs.unlink = (path) => {
            mark(path);
            unlink(path);
        };
    }

    /** Otherwise a browser that is short of room may clear the storage. It may ask, so this waits for a real save. */
    private askToPersist(): void {
        if (!this.hasAskedToPersist && isSecureContext) navigator.storage.persist().catch(console.warn);
        this.hasAskedToPersist = true;
    }
}
