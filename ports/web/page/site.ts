// What `emaki pack` writes about the game. docs/web.md has the format.

/** A file on the host. Its name holds a hash of its bytes, so two versions of a game never mix. */
export interface Download {
    url: string;
    size: number;
    gzip: boolean;
}

/** The bytes of several files, one after another. */
export interface Chunk extends Download {
    files: [path: string, size: number][];
}

export interface Player {
    script: Download;
    program: Download;
}

export interface Site {
    /** Names the game's storage. It stays the same from one version to the next. */
    id: string;
    folder: string;
    time: number;
    players: Partial<Record<"jspi" | "asyncify", Player>>;
    /** A list of `Chunk`, in the order in which they are to come in the background. */
    index: Download;
    /** The chunks that the game needs before its first frame. */
    first: Download[];
    /** How many of the chunks after those it will most likely ask for at once. */
    soon: number;
}
