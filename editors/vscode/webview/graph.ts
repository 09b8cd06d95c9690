// The graph's page. A game's words reach it only as text nodes.
import {type Arrow, type Box, CAPTION_LINE_HEIGHT, type Details, type Drawing, type FromPage, type Point, type ToPage}
    from "../src/graph_types";
import {Camera, type View} from "./camera";

interface State {
    folder: string;
    view: View;
}

declare function acquireVsCodeApi(): {
    postMessage(message: FromPage): void;
    getState(): State | undefined;
    setState(state: State): void;
};

const READABLE_SCALE = 0.55;
const COVERAGE_WORDS = {unreached: "not reached", partly: "partly reached", forced: "forced"};

const editor = acquireVsCodeApi();
const part = <Kind extends Element = HTMLElement>(id: string): Kind => document.querySelector<Kind>(`#${id}`)!;
const [world, find] = [part<SVGGElement>("world"), part<HTMLInputElement>("find")];
const labels = new Map<string, {box: Box; node: SVGElement; note: SVGElement; arrows: SVGElement[]}>();
let folder: string | undefined;
let details: Details | undefined;
let current: string | undefined;
const camera = new Camera(part("graph"), world, () => folder && editor.setState({folder, view: camera.view}));

function svg(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): SVGElement {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.append(...children);
    return element;
}

function html(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
    const element = Object.assign(document.createElement(tag), {className});
    element.append(...children);
    return element;
}

/** Joins the ends, and rounds each corner between them. */
function curve(points: Point[]): string {
    return points.map(({x, y}, index) => {
        const next = points[index + 1];
        if (index === 0 || !next) return `${index === 0 ? "M" : "L"}${x} ${y}`;
        return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
    }).join("");
}

function drawArrow({from, to, kind, captions, lines, points, x, y, isLoose}: Arrow): SVGElement {
    const arrow = svg("g", {class: `arrow ${kind}${isLoose ? " loose" : ""}`},
        svg("title", {}, [`${from} ${{jump: "jumps to", call: "calls", next: "runs on into"}[kind]} ${to}`, ...captions]
            .join("\n")),
        svg("path", {d: curve(points)}),
        ...lines.map((line, row) =>
            svg("text", {x, y: y + (row - (lines.length - 1) / 2) * CAPTION_LINE_HEIGHT}, line)));
    for (const name of [from, to]) labels.get(name)?.arrows.push(arrow);
    return arrow;
}

function drawBox(box: Box): SVGElement {
    const {name, text, x, y, width, height} = box;
    const note = svg("text", {class: "note", y: 11});
    const node = svg("g", {"class": "label", "transform": `translate(${x} ${y})`, "tabindex": 0, "role": "link",
        "aria-label": name},
        svg("title", {}, name),
        svg("rect", {x: -width / 2, y: -height / 2, width, height, rx: 6}),
        svg("text", {class: "name", y: -7}, text),
        note);
    const arrows: SVGElement[] = [];
    const open = (): void => editor.postMessage({type: "label", name});
    const light = (isOn: boolean) => () => arrows.forEach((arrow) => arrow.classList.toggle("lit", isOn));
    node.addEventListener("click", () => camera.hasDragged || open());
    node.addEventListener("keydown", (event) => event.key === "Enter" && open());
    node.addEventListener("focus", () => camera.keepInSight(box));
    node.addEventListener("pointerenter", light(true));
    node.addEventListener("pointerleave", light(false));
    labels.set(name, {box, node, note, arrows});
    return node;
}

function draw({boxes, arrows}: Drawing, game: string): void {
    const [saved, wasEmpty] = [editor.getState(), labels.size === 0];
    const anchor = labels.get(current ?? "start")?.box;
    labels.clear();
    const [nodes, lines, names] = [svg("g", {}), svg("g", {}), document.createDocumentFragment()];
    for (const box of boxes) {
        nodes.append(drawBox(box));
        names.append(new Option(box.name));
    }
    for (const arrow of arrows) lines.append(drawArrow(arrow));
    world.replaceChildren(lines, nodes);
    part("names").replaceChildren(names);
    part("status").textContent = `${boxes.length} label${boxes.length === 1 ? "" : "s"}`;
    showCoverage();
    markCurrent(current);

    const moved = anchor && labels.get(anchor.name)?.box;
    const {x, y, scale} = camera.view;
    if (!folder && saved) {
        camera.set(saved.view);
    } else if (moved) {
        // The label that is being edited stays where it is.
        camera.set({x: x + moved.x - anchor.x, y: y + moved.y - anchor.y, scale});
    } else if (wasEmpty && boxes[0]) {
        camera.fit();
        if (camera.view.scale < READABLE_SCALE) camera.goTo(boxes[0]);
    }
    folder = game;
    editor.setState({folder, view: camera.view});
}

function showCoverage(): void {
    const [words, coverage] = [new Map(details?.words), new Map(details?.coverage)];
    for (const [name, {node, note}] of labels) {
        const [count, state] = [words.get(name) ?? 0, coverage.get(name)];
        const text = state ? COVERAGE_WORDS[state] : `${count.toLocaleString("en")} word${count === 1 ? "" : "s"}`;
        if (note.textContent === text) continue;
        note.textContent = text;
        node.dataset.coverage = state ?? "";
    }
}

function showResults({summary, rows, isExploring}: Details): void {
    Object.assign(part("explore"), {disabled: isExploring, textContent: isExploring ? "Exploring…" : "Explore"});
    part("results").hidden = !summary;
    part("summary").textContent = summary;
    part("rows").replaceChildren(...rows.map(({kind, place, text}, index) => {
        const row = html("button", `row ${kind}`, html("span", "place", place), text);
        row.addEventListener("click", () => editor.postMessage({type: "row", index}));
        return row;
    }));
}

function markCurrent(name?: string): void {
    for (const [each, isOn] of [[current, false], [name, true]] as const) {
        const label = labels.get(each ?? "");
        for (const element of label ? [label.node, ...label.arrows] : []) element.classList.toggle("current", isOn);
    }
    current = name;
}

window.addEventListener("message", ({data}: MessageEvent<ToPage>) => {
    if (data.type === "drawing") {
        draw(data.drawing, data.folder);
    } else if (data.type === "details") {
        showResults(details = data.details);
        showCoverage();
    } else if (data.type === "status") {
        part("status").textContent = data.text;
    } else if (data.name !== current) {
        markCurrent(data.name);
        const label = labels.get(data.name ?? "");
        if (label) camera.keepInSight(label.box);
    }
});

find.addEventListener("input", () => {
    const wanted = find.value.trim();
    const label = labels.get(wanted) ?? [...labels.values()].find(({box}) =>
        box.name.toLowerCase().includes(wanted.toLowerCase()));
    if (!wanted || !label) return;
    markCurrent(label.box.name);
    camera.goTo(label.box);
});
part("fit").addEventListener("click", () => labels.size > 0 && camera.fit());
for (const type of ["explore", "clear"] as const)
    part(type).addEventListener("click", () => editor.postMessage({type}));
editor.postMessage({type: "ready"});
