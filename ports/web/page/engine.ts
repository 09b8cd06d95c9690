// The parts of Emscripten's module that the page uses.

export interface FileNode {
    contents: Uint8Array<ArrayBuffer> | null;
    usedBytes: number;
    mtime: number;
    mode: number;
    node_ops: {mknod(folder: FileNode, name: string, mode: number, device: number): FileNode};
}

export interface Stream {
    node: FileNode;
    path: string;
    isWrite: boolean;
}

export interface FileSystem {
    streams: (Stream | null)[];
    analyzePath(path: string): {object: FileNode | null; path: string};
    mkdirTree(path: string): void;
    create(path: string): FileNode;
    isDir(mode: number): boolean;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    write(stream: Stream, ...rest: unknown[]): number;
    close(stream: Stream): void;
    rename(from: string, to: string): void;
    unlink(path: string): void;
}

export interface Engine {
    FS: FileSystem;
    ENV: Record<string, string>;
    /** These two are replaced whenever the memory grows. */
    HEAPU8: Uint8Array<ArrayBuffer>;
    HEAPF32: Float32Array<ArrayBuffer>;
    page: object;
    UTF8ToString(address: number): string;
    stringToNewUTF8(text: string): number;
    callMain(words: string[]): unknown;
    _malloc(bytes: number): number;
    _free(address: number): void;
    _emaki_mix(stereo: number, frames: number): number;
    _emaki_type(text: number, isFinished: boolean): void;
    _emaki_press_key(key: number): void;
    _emaki_draw_again(): void;
}

/** It makes the folders above, and a file that is open keeps what it had. */
export function placeFile(fs: FileSystem, path: string, size: number, time: number): FileNode {
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    if (fs.analyzePath(path).object) fs.unlink(path);
    return Object.assign(fs.create(path), {usedBytes: size, mtime: time});
}
