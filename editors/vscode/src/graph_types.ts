// What passes between the extension, its layout thread and the graph's page.

export interface Point {
    x: number;
    y: number;
}

export interface Edge {
    from: string;
    to: string;
    kind: "jump" | "call" | "next";
    caption?: string;
}

export interface Shape {
    names: string[];
    edges: Edge[];
}

/** Its point is its centre. `text` is the name, cut to fit. */
export interface Box extends Point {
    name: string;
    text: string;
    width: number;
    height: number;
}

/** All the edges of one kind between two labels. Its point is the centre of `lines`. */
export interface Arrow extends Point {
    from: string;
    to: string;
    kind: Edge["kind"];
    captions: string[];
    lines: string[];
    points: Point[];
    /** It was left out of the layout, so it may cross anything. */
    isLoose: boolean;
}

export interface Drawing {
    boxes: Box[];
    arrows: Arrow[];
}

export const CAPTION_LINE_HEIGHT = 15;

export type Coverage = "unreached" | "partly" | "forced";

export interface Row {
    kind: "unreached" | "forced" | "error";
    place: string;
    text: string;
}

export interface Details {
    words: [name: string, words: number][];
    coverage: [name: string, coverage: Coverage][];
    summary: string;
    rows: Row[];
    isExploring: boolean;
}

export type ToPage =
    | {type: "drawing"; folder: string; drawing: Drawing}
    | {type: "details"; details: Details}
    | {type: "cursor"; name?: string}
    | {type: "status"; text: string};

export type FromPage =
    | {type: "ready" | "explore" | "clear"}
    | {type: "label"; name: string}
    | {type: "row"; index: number};
