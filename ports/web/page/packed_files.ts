// The packed files are all listed from the start, and get their bytes when they are opened.
import type {Downloads} from "./downloads";
import type {FileNode, FileSystem} from "./engine";
import type {Chunk} from "./site";

const MOST_BYTES_IN_MEMORY = 64 << 20;
const PLAIN_FILE = 0o100644;

export class PackedFiles {
    private readonly nodes = new Map<Chunk, FileNode[]>();
    private readonly chunkOf = new Map<FileNode, Chunk>();
    /** With their sizes, the least recently used first. */
    private readonly loaded = new Map<Chunk, number>();
    private readonly requested = new Set<Chunk>();

    /** A file whose time is no longer `time` has been written by the game, and is left alone. */
    constructor(private readonly fs: FileSystem, private readonly downloads: Downloads, chunks: Chunk[],
        private readonly time: number, private readonly onArrival: () => void) {
        // A game may have tens of thousands, so each folder is looked up only once.
        const folders = new Map<string, FileNode>();
        const place = ([path, size]: [string, number]) => {
            const above = path.slice(0, path.lastIndexOf("/"));
            if (!folders.has(above)) {
                fs.mkdirTree(above);
                folders.set(above, fs.analyzePath(above).object as FileNode);
            }
            const folder = folders.get(above) as FileNode;
            const node = folder.node_ops.mknod(folder, path.slice(above.length + 1), PLAIN_FILE, 0);
            return Object.assign(node, {usedBytes: size, mtime: time});
        };
        for (const chunk of chunks) {
            const nodes = chunk.files.map(place);
            this.nodes.set(chunk, nodes);
            for (const node of nodes) this.chunkOf.set(node, chunk);
        }
    }

    isPacked(path: string): boolean {
        return this.find(path) !== undefined;
    }

    /** Whether it can be read now. */
    has(path: string): boolean {
        const chunk = this.find(path);
        const size = chunk && this.loaded.get(chunk);
        if (!chunk || size === undefined) return !chunk;
        this.loaded.delete(chunk);
        this.loaded.set(chunk, size);
        return true;
    }

    /** Whether it can be had without the network. If not, it is sent for. */
    request(path: string): boolean {
        const chunk = this.find(path);
        if (!chunk || this.loaded.has(chunk) || this.downloads.isStored(chunk)) return true;
        this.send(chunk);
        return false;
    }

    send(chunk: Chunk): void {
        if (this.requested.has(chunk)) return;
        this.requested.add(chunk);
        // A failure is told if the game comes to need the file.
        this.load(chunk).then(this.onArrival, console.warn).finally(() => this.requested.delete(chunk));
    }

    async fetch(path: string): Promise<void> {
        const chunk = this.find(path);
        while (chunk && !this.loaded.has(chunk)) await this.downloads.insist(() => this.load(chunk));
    }

    fill(chunk: Chunk, bytes: ArrayBuffer): void {
        let at = 0;
        for (const [number, node] of (this.nodes.get(chunk) ?? []).entries()) {
            const size = chunk.files[number]?.[1] ?? 0;
            if (node.mtime === this.time) node.contents = new Uint8Array(bytes, at, size);
            at += size;
        }
        this.makeRoom(bytes.byteLength);
        this.loaded.set(chunk, bytes.byteLength);
    }

    private async load(chunk: Chunk): Promise<void> {
        const bytes = await this.downloads.unpacked(chunk);
        if (!this.loaded.has(chunk)) this.fill(chunk, bytes);
    }

    private find(path: string): Chunk | undefined {
        const node = this.fs.analyzePath(path).object;
        return node?.mtime === this.time ? this.chunkOf.get(node) : undefined;
    }

    private makeRoom(wanted: number): void {
        const open = new Set(this.fs.streams.map((stream) => stream && this.chunkOf.get(stream.node)));
        let total = [...this.loaded.values()].reduce((sum, size) => sum + size, wanted);
        for (const [chunk, size] of this.loaded) {
            if (total <= MOST_BYTES_IN_MEMORY) return;
            if (open.has(chunk)) continue;
            for (const node of this.nodes.get(chunk) ?? []) {
                if (node.mtime === this.time) node.contents = null;
            }
            this.loaded.delete(chunk);
            total -= size;
        }
    }
}
