// The webview with one game's graph.
import {once} from "node:events";
import path from "node:path";
import {Worker} from "node:worker_threads";
import * as vscode from "vscode";
import type {Explorer} from "./explorer";
import type {Drawing, FromPage, Shape, ToPage} from "./graph_types";
import {messageOf, showError, showLines} from "./messages";
import type {Label, Server} from "./server";

export const GRAPH_VIEW = "emaki.graph";

function page(webview: vscode.Webview, files: vscode.Uri): string {
    const address = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(files, name)).toString();
    return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
    content="default-src 'none'; script-src ${webview.cspSource}; style-src ${webview.cspSource}">
<link rel="stylesheet" href="${address("graph.css")}">
</head>
<body>
<header>
    <button id="explore" title="Play every route off screen, and mark what is not reached">Explore</button>
    <button id="fit" class="secondary" title="Show the whole story">Fit</button>
    <input id="find" type="search" list="names" placeholder="Find a label" aria-label="Find a label">
    <datalist id="names"></datalist>
    <span id="status" role="status"></span>
</header>
<svg id="graph" tabindex="0" aria-label="The story's labels">
    <marker id="tip" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="9" markerHeight="9" markerUnits="userSpaceOnUse"
        orient="auto"><path d="M0 0L8 4L0 8z"/></marker>
    <g id="world"></g>
</svg>
<footer id="results" hidden>
    <p><span id="summary" role="status"></span><button id="clear" class="secondary">Clear</button></p>
    <div id="rows"></div>
</footer>
<script src="${address("graph.js")}"></script>
</body>
</html>`;
}

export class GraphPanel {
    private labels: Label[] = [];
    /** What was last laid out, as JSON. Most edits leave it as it is. */
    private shape = "";
    private worker?: Worker;
    private isClosed = false;

    constructor(readonly panel: vscode.WebviewPanel, private readonly folder: string,
        private readonly files: vscode.Uri, private readonly server: Server, private readonly explorer: Explorer) {
        const subscriptions = vscode.Disposable.from(
            panel.webview.onDidReceiveMessage((message: FromPage) => this.receive(message).catch(showError)),
            server.onDidChangeScripts(() => panel.visible && this.refresh()),
            explorer.onDidChange(() => this.sendDetails()),
            vscode.window.onDidChangeTextEditorSelection(({textEditor}) => this.sendCursor(textEditor)));
        panel.onDidDispose(() => {
            this.isClosed = true;
            subscriptions.dispose();
            void this.worker?.terminate();
        });
        panel.title = `Graph of ${path.basename(folder)}`;
        panel.webview.options = {enableScripts: true, enableForms: false, localResourceRoots: [files]};
        panel.webview.html = page(panel.webview, files);
    }

    private send(message: ToPage): void {
        if (!this.isClosed) void this.panel.webview.postMessage(message);
    }

    private async receive(message: FromPage): Promise<void> {
        switch (message.type) {
            case "ready":
                // The page is made anew each time that its tab is shown.
                this.shape = "";
                return this.refresh();
            case "explore":
                return this.explorer.explore(this.folder);
            case "clear":
                return this.explorer.clear(this.folder);
            case "label": {
                const location = this.labels.find(({name}) => name === message.name)?.location;
                return location && showLines(vscode.Uri.parse(location.uri), location.range.start.line);
            }
            case "row": {
                const mark = this.explorer.results.get(this.folder)?.marks[message.index];
                if (mark && mark.uri.fsPath !== this.folder) await showLines(mark.uri, mark.first);
            }
        }
    }

    private async refresh(): Promise<void> {
        try {
            const {labels, edges} = await this.server.story(this.folder);
            this.labels = labels;
            this.sendDetails();
            await this.draw({names: labels.map(({name}) => name), edges});
        } catch (error) {
            this.shape = "";
            this.send({type: "status", text: `The graph cannot be drawn: ${messageOf(error)}`});
        }
    }

    /** On a thread, since a large story would hold up every extension. */
    private async draw(shape: Shape): Promise<void> {
        const json = JSON.stringify(shape);
        if (json === this.shape || this.isClosed) return;
        this.shape = json;
        void this.worker?.terminate();
        this.send({type: "status", text: "Drawing…"});
        // Dagre recurses along the longest route.
        const worker = this.worker = new Worker(vscode.Uri.joinPath(this.files, "layout_worker.js").fsPath,
            {workerData: shape, resourceLimits: {stackSizeMb: 64}});
        const [drawing] = await once(worker, "message") as [Drawing];
        if (worker !== this.worker) return;
        this.send({type: "drawing", folder: this.folder, drawing});
        this.sendCursor(vscode.window.activeTextEditor);
    }

    private sendDetails(): void {
        const result = this.explorer.results.get(this.folder);
        this.send({
            type: "details",
            details: {
                words: this.labels.map(({name, words}) => [name, words]),
                coverage: [...result?.coverage ?? []],
                summary: result ? result.summary + (result.isStale ? " The scripts have changed since." : "") : "",
                rows: result?.marks.map(({kind, text, uri, first, last}) => {
                    const file = path.relative(this.folder, uri.fsPath);
                    return {kind, text, place: file && `${file}:${first + 1}${last > first ? `–${last + 1}` : ""}`};
                }) ?? [],
                isExploring: this.explorer.running.has(this.folder),
            },
        });
    }

    private sendCursor(editor?: vscode.TextEditor): void {
        if (!editor) return;
        const {line} = editor.selection.active;
        const label = this.labels.findLast(({location, lastLine}) => location.range.start.line <= line &&
            line <= lastLine && vscode.Uri.parse(location.uri).fsPath === editor.document.uri.fsPath);
        this.send({type: "cursor", name: label?.name});
    }
}
