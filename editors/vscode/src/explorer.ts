// Runs `emaki explore`, and keeps what it did not reach marked while the scripts are edited.
import fs from "node:fs/promises";
import path from "node:path";
import {stripVTControlCharacters} from "node:util";
import * as vscode from "vscode";
import type {Coverage, Row} from "./graph_types";
import {fileIn, type Finding, type GameCommands, isScript, requireTrust, saveScripts} from "./program";
import type {Label, Server} from "./server";

interface Gap {
    file: string;
    line: number;
    last_line: number;
    label: string;
    statements: number;
    reachable: boolean;
}

interface Report {
    statements: number;
    reached: number;
    stopped: string;
    endings: unknown[];
    errors: Finding[];
    unreached: Gap[];
    forced: Gap[];
}

/** Lines count from 0, and `last` is included. */
export interface Mark {
    kind: Row["kind"];
    text: string;
    uri: vscode.Uri;
    first: number;
    last: number;
}

export interface Exploration {
    summary: string;
    marks: Mark[];
    coverage: Map<string, Coverage>;
    isStale: boolean;
}

export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;

function summaryOf(report: Report): string {
    if (report.stopped === "failed") return "The game could not be explored.";
    return `Reached ${report.reached} of ${counted(report.statements, "statement")}. ` +
        `${counted(report.endings.length, "ending")}, ${counted(report.errors.length, "error")}.` +
        (report.stopped === "time" ? " Time ran out." : "");
}

function marksOf(folder: string, report: Report): Mark[] {
    const mark = (kind: Mark["kind"], file: string, first: number, last: number, text: string): Mark =>
        ({kind, text, uri: fileIn(folder, file), first: Math.max(first - 1, 0), last: Math.max(last - 1, 0)});
    const gap = (kind: Mark["kind"], {file, line, last_line, label, statements}: Gap, why: string): Mark =>
        mark(kind, file, line, last_line, `${why}: ${counted(statements, "statement")}${label && ` from ${label}`}`);
    return [
        ...report.errors.map(({file, line, message}) => mark("error", file, line, line, message)),
        ...report.unreached.map((each) => gap("unreached", each, each.reachable ? "Not reached" : "Unreachable")),
        ...report.forced.map((each) => gap("forced", each, "Reached only by force")),
    ];
}

async function coverageOf(labels: Label[], marks: Mark[]): Promise<Map<string, Coverage>> {
    const coverage = new Map<string, Coverage>();
    const scripts = new Map<string, string[]>();
    for (const {name, location, lastLine} of labels) {
        const [file, first] = [vscode.Uri.parse(location.uri).fsPath, location.range.start.line];
        const inside = marks.filter((mark) => mark.uri.fsPath === file && mark.first <= lastLine && mark.last >= first);
        const gaps = inside.filter(({kind}) => kind === "unreached");
        if (gaps.length === 0) {
            if (inside.some(({kind}) => kind === "forced")) coverage.set(name, "forced");
            continue;
        }
        if (!scripts.has(file)) scripts.set(file, (await fs.readFile(file, "utf8")).split("\n"));
        // The story may come in at a local label or a named menu, and not at the top.
        const isEntered = scripts.get(file)?.slice(first, lastLine + 1).some((text, offset) =>
            (offset === 0 || /^\s*(label|menu)\s+[.\p{L}_]/u.test(text)) &&
            !gaps.some((gap) => gap.first <= first + offset && first + offset <= gap.last));
        coverage.set(name, isEntered ? "partly" : "unreached");
    }
    return coverage;
}

/** Moves a mark with its text. Returns false if the change took all of that away. */
function follow(mark: Mark, {range, text}: vscode.TextDocumentContentChangeEvent): boolean {
    const {start, end} = range;
    if (start.isBeforeOrEqual(new vscode.Position(mark.first, 0)) && end.line > mark.last) return false;
    const added = text.split("\n").length - 1;
    const moved = (line: number): number => end.isBeforeOrEqual(new vscode.Position(line, 0))
        ? line + added - (end.line - start.line) : Math.min(line, start.line + added);
    [mark.first, mark.last] = [moved(mark.first), moved(mark.last)];
    return true;
}

function decoration(background: string, ruler: string): vscode.TextEditorDecorationType {
    return vscode.window.createTextEditorDecorationType({
        isWholeLine: true,
        backgroundColor: new vscode.ThemeColor(background),
        overviewRulerColor: new vscode.ThemeColor(ruler),
        overviewRulerLane: vscode.OverviewRulerLane.Left,
    });
}

export class Explorer implements vscode.Disposable {
    private readonly changed = new vscode.EventEmitter<void>();
    readonly onDidChange = this.changed.event;
    /** By the game's folder. */
    readonly results = new Map<string, Exploration>();
    readonly running = new Set<string>();
    private readonly decorations = {
        unreached: decoration("emaki.unreachedBackground", "editorError.foreground"),
        forced: decoration("emaki.forcedBackground", "editorWarning.foreground"),
    };
    private readonly subscriptions = vscode.Disposable.from(
        this.changed,
        ...Object.values(this.decorations),
        this.onDidChange(() => this.decorate()),
        vscode.window.onDidChangeVisibleTextEditors(() => this.decorate()),
        vscode.workspace.onDidChangeTextDocument((event) => this.noteEdit(event)));

    constructor(private readonly server: Server, private readonly commands: GameCommands) {}

    async explore(folder: string): Promise<void> {
        requireTrust();
        if (this.running.has(folder)) return;
        this.running.add(folder);
        this.changed.fire();
        try {
            await saveScripts(folder);
            await this.run(folder);
        } finally {
            this.running.delete(folder);
            this.changed.fire();
        }
    }

    clear(folder?: string): void {
        if (folder) this.results.delete(folder);
        else this.results.clear();
        this.changed.fire();
    }

    dispose(): void {
        this.subscriptions.dispose();
    }

    private async run(folder: string): Promise<void> {
        // The report's lines are those of the scripts as they are now.
        const edits: vscode.TextDocumentChangeEvent[] = [];
        const listener = vscode.workspace.onDidChangeTextDocument((event) => edits.push(event));
        try {
            const {labels} = await this.server.story(folder);
            const report = await this.report(folder);
            if (!report) return;
            const marks = marksOf(folder, report);
            const coverage = await coverageOf(labels, marks);
            const result = {summary: summaryOf(report), marks, coverage, isStale: false};
            for (const edit of edits) this.apply(edit, folder, result);
            this.results.set(folder, result);
        } finally {
            listener.dispose();
        }
    }

    private report(folder: string): Thenable<Report | undefined> {
        const seconds = String(vscode.workspace.getConfiguration("emaki").get("explore.seconds"));
        const options = {location: vscode.ProgressLocation.Notification, title: "Exploring", cancellable: true};
        return vscode.window.withProgress(options, (progress, cancel) =>
            this.commands.report<Report>(["explore", folder, "--json", "--seconds", seconds], cancel, (text) => {
                const message = stripVTControlCharacters(text).match(/\d+ of \d+ statements/g)?.at(-1);
                if (message) progress.report({message});
            }));
    }

    private apply(event: vscode.TextDocumentChangeEvent, folder: string, to: Exploration): boolean {
        const {document, contentChanges} = event;
        if (contentChanges.length === 0 || !isScript(document)) return false;
        if (path.relative(folder, document.fileName).startsWith(`..${path.sep}`)) return false;
        to.isStale = true;
        to.marks = to.marks.filter((mark) =>
            mark.uri.fsPath !== document.uri.fsPath || contentChanges.every((change) => follow(mark, change)));
        return true;
    }

    private noteEdit(event: vscode.TextDocumentChangeEvent): void {
        const touched = [...this.results].filter(([folder, result]) => this.apply(event, folder, result));
        if (touched.length > 0) this.changed.fire();
    }

    private decorate(): void {
        const marks = [...this.results.values()].flatMap((result) => result.marks);
        for (const editor of vscode.window.visibleTextEditors) {
            const here = marks.filter(({uri}) => uri.toString() === editor.document.uri.toString());
            for (const [kind, type] of Object.entries(this.decorations)) {
                editor.setDecorations(type, here.filter((mark) => mark.kind === kind).map(({first, last, text}) => ({
                    range: editor.document.validateRange(new vscode.Range(first, 0, last, Number.MAX_SAFE_INTEGER)),
                    hoverMessage: new vscode.MarkdownString().appendText(text),
                })));
            }
        }
    }
}
