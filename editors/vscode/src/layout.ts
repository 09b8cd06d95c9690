// Places a story's labels in rows, from `start` downwards.
import {Graph, layout} from "@dagrejs/dagre";
import {type Arrow, type Box, CAPTION_LINE_HEIGHT, type Drawing, type Edge, type Point, type Shape}
    from "./graph_types";

const [NAME_COLUMN_WIDTH, CAPTION_COLUMN_WIDTH, BOX_HEIGHT] = [8, 6.4, 44];
const [NAME_COLUMNS, CAPTION_COLUMNS, CAPTION_LINES] = [32, 32, 3];
/** Dagre adds a node for each row that an arrow passes, so its time grows with arrows times labels. */
const MOST_ARROWS_TIMES_LABELS = 40_000;

const columns = (text: string): number => [...text].reduce((sum, each) => sum + (each < "\u2e80" ? 1 : 2), 0);

function shortened(text: string, most: number): string {
    if (columns(text) <= most) return text;
    const characters = [...text].slice(0, most);
    while (columns(characters.join("")) >= most) characters.pop();
    return `${characters.join("").trimEnd()}…`;
}

function boxOf(name: string): Box {
    const text = shortened(name, NAME_COLUMNS);
    return {name, text, x: 0, y: 0, width: Math.max(96, columns(text) * NAME_COLUMN_WIDTH + 24), height: BOX_HEIGHT};
}

function arrowsOf(edges: Edge[]): Arrow[] {
    const arrows = new Map<string, Arrow>();
    for (const {from, to, kind, caption} of edges) {
        const key = `${from} ${to} ${kind}`;
        const arrow = arrows.get(key) ??
            {from, to, kind, captions: [], lines: [], points: [], x: 0, y: 0, isLoose: true};
        if (caption && !arrow.captions.includes(caption)) arrow.captions.push(caption);
        arrows.set(key, arrow);
    }
    for (const arrow of arrows.values()) {
        arrow.lines = arrow.captions.map((caption) => shortened(caption, CAPTION_COLUMNS));
        if (arrow.lines.length > CAPTION_LINES) arrow.lines.splice(CAPTION_LINES - 1, Infinity, "…");
    }
    return [...arrows.values()];
}

/** The arrows by which a breadth-first walk first comes to each label. None of them passes a row. */
function spanningArrows(names: string[], arrows: Arrow[]): Arrow[] {
    const leaving = new Map<string, Arrow[]>(names.map((name) => [name, []]));
    for (const arrow of arrows) leaving.get(arrow.from)?.push(arrow);
    const [seen, chosen] = [new Set<string>(), [] as Arrow[]];
    for (const root of names) {
        if (seen.has(root)) continue;
        seen.add(root);
        const queue = [root];
        for (const name of queue) {
            for (const arrow of leaving.get(name) ?? []) {
                if (seen.has(arrow.to)) continue;
                seen.add(arrow.to);
                queue.push(arrow.to);
                chosen.push(arrow);
            }
        }
    }
    return chosen;
}

function loosePoints(from: Box, to: Box): Point[] {
    if (from.y < to.y) return [{x: from.x, y: from.y + BOX_HEIGHT / 2}, {x: to.x, y: to.y - BOX_HEIGHT / 2}];
    const [start, end] = [{x: from.x + from.width / 2, y: from.y + 8}, {x: to.x + to.width / 2, y: to.y - 8}];
    const x = Math.max(start.x, end.x) + 30 + Math.sqrt(from.y - to.y) * 3;
    return [start, {x, y: start.y}, {x, y: end.y}, end];
}

export function layOut(shape: Shape): Drawing {
    // Dagre breaks a cycle at the label that it meets first.
    const names = shape.names.toSorted((first, second) => Number(second === "start") - Number(first === "start"));
    const boxes = new Map(names.map((name) => [name, boxOf(name)]));
    const arrows = arrowsOf(shape.edges.filter(({from, to}) => boxes.has(from) && boxes.has(to)));
    const isLarge = arrows.length * boxes.size > MOST_ARROWS_TIMES_LABELS;
    // Dagre puts the last of a menu's choices on the left.
    const placed = isLarge ? spanningArrows(names, arrows) : arrows.toReversed();

    const graph = new Graph({multigraph: true});
    graph.setGraph({nodesep: 28, ranksep: 44, edgesep: 16, ranker: isLarge ? "tight-tree" : "network-simplex"});
    // Dagre keeps nodes as an object's keys, and a label may be called `constructor`.
    const id = (name: string): string => `:${name}`;
    for (const box of boxes.values()) graph.setNode(id(box.name), box);
    const routes = placed.map(({from, to, kind, lines}) => {
        const width = Math.max(0, ...lines.map(columns)) * CAPTION_COLUMN_WIDTH;
        const route = {width, height: lines.length * CAPTION_LINE_HEIGHT, labelpos: "c", x: 0, y: 0, points: []};
        graph.setEdge(id(from), id(to), route, kind);
        return route;
    });
    if (boxes.size > 0) layout(graph, {disableOptimalOrderHeuristic: isLarge});

    routes.forEach(({x, y, points}, index) => Object.assign(placed[index]!, {x, y, points, isLoose: false}));
    for (const arrow of arrows.filter(({isLoose}) => isLoose))
        Object.assign(arrow, {points: loosePoints(boxes.get(arrow.from)!, boxes.get(arrow.to)!), lines: []});
    return {boxes: [...boxes.values()], arrows};
}
