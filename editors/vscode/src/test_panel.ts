// The games' testcases in the test panel.
import path from "node:path";
import * as vscode from "vscode";
import {messageOf} from "./messages";
import {fileIn, type Finding, type GameCommands, requireTrust, saveScripts} from "./program";
import type {Server, Test} from "./server";

interface Result {
    /** With each part's parameters in brackets. A hook is `suite (setup)`. */
    name: string;
    file: string;
    line: number;
    result: "passed" | "failed" | "xfailed" | "xpassed" | "skipped";
    seconds: number;
    failure?: Finding;
}

/** A game has no `name`. */
type Entry = Pick<Test, "folder" | "isSuite"> & {name?: string};

const childrenOf = (items: vscode.TestItemCollection): vscode.TestItem[] => [...items].map(([, item]) => item);
const family = (item: vscode.TestItem): vscode.TestItem[] => [item, ...childrenOf(item.children).flatMap(family)];
const isFault = ({result}: Result): boolean => result === "failed" || result === "xpassed";

/** A result's name without its parameters or its hook. */
function testName(name: string): string {
    // A parameter's value is Python's `repr`, which may have brackets of its own.
    let bare = name.replace(/'(\\.|[^'\\])*'|"(\\.|[^"\\])*"/g, "");
    for (let longer = ""; longer !== bare;) [longer, bare] = [bare, bare.replace(/\[[^[\]]*\]/g, "")];
    return bare.replace(/ \(.*\)$/, "").replace(/^global\./, "");
}

function failureOf(folder: string, {name, file, line, failure}: Result): vscode.TestMessage {
    const where = failure?.file ? failure : {file, line};
    const problem = failure ? [failure.message, failure.detail ?? []].flat().join("\n")
        : "It passed, but is marked xfail.";
    const message = new vscode.TestMessage(/[[(]/.test(name) ? `${name}: ${problem}` : problem);
    const position = new vscode.Position(Math.max(where.line - 1, 0), 0);
    if (where.file) message.location = new vscode.Location(fileIn(folder, where.file), position);
    return message;
}

export class TestPanel implements vscode.Disposable {
    private readonly controller = vscode.tests.createTestController("emaki", "Emaki");
    private readonly entries = new WeakMap<vscode.TestItem, Entry>();
    private readonly listener: vscode.Disposable;

    constructor(private readonly server: Server, private readonly commands: GameCommands) {
        this.controller.refreshHandler = () => this.refresh();
        this.controller.createRunProfile("Run", vscode.TestRunProfileKind.Run,
            (request, cancel) => this.run(request, cancel), true);
        // The server reports its own failure.
        this.listener = server.onDidChangeScripts(() => this.refresh().catch(() => undefined));
    }

    dispose(): void {
        this.listener.dispose();
        this.controller.dispose();
    }

    /** Items are kept where they can be, since a run in progress holds them. */
    private async refresh(): Promise<void> {
        const tests = await this.server.tests();
        const current = new Set<vscode.TestItem>();
        const suites = new Map<string, vscode.TestItem>();
        const place = (among: vscode.TestItemCollection, id: string, label: string, entry: Entry, uri?: vscode.Uri) => {
            let item = among.get(id);
            if (!item || item.uri?.fsPath !== uri?.fsPath)
                among.add(item = this.controller.createTestItem(id, label, uri));
            this.entries.set(item, entry);
            current.add(item);
            return item;
        };
        // The suite `global` holds all others, though it is no part of their names.
        const isGlobal = (test: Test): boolean => test.isSuite && test.name === "global";
        for (const test of tests.toSorted((first, second) => Number(isGlobal(second)) - Number(isGlobal(first)))) {
            const {folder, name, location: {uri, range: {start}}} = test;
            const game = place(this.controller.items, folder, path.basename(folder), {folder, isSuite: true});
            const parts = name.split(".");
            const suite = suites.get(`${folder}\n${parts.slice(0, -1).join(".")}`);
            const parent = suite ?? suites.get(`${folder}\nglobal`) ?? game;
            const item = place(parent.children, name, suite ? parts.at(-1)! : name, test, vscode.Uri.parse(uri));
            item.range = new vscode.Range(start.line, 0, start.line, start.character);
            if (test.isSuite) suites.set(`${folder}\n${name}`, item);
        }
        for (const item of childrenOf(this.controller.items).flatMap(family))
            if (!current.has(item)) (item.parent?.children ?? this.controller.items).delete(item.id);
    }

    private async run(request: vscode.TestRunRequest, cancel: vscode.CancellationToken): Promise<void> {
        const excluded = new Set(request.exclude);
        // The cases of a suite share a game, so a suite is split only if it must be.
        const split = (item: vscode.TestItem): vscode.TestItem[] => excluded.has(item) ? []
            : family(item).some((each) => excluded.has(each)) ? childrenOf(item.children).flatMap(split) : [item];
        const items = (request.include ?? childrenOf(this.controller.items)).flatMap(split);
        const run = this.controller.createTestRun(request);
        for (const each of items.flatMap((item) => this.casesOf(item))) run.enqueued(each);
        for (const item of items) {
            if (cancel.isCancellationRequested) break;
            await this.runItem(run, item, cancel).catch((error: unknown) => {
                for (const each of this.casesOf(item)) run.errored(each, new vscode.TestMessage(messageOf(error)));
            });
        }
        run.end();
    }

    private casesOf(item: vscode.TestItem): vscode.TestItem[] {
        return family(item).filter((each) => !this.entries.get(each)?.isSuite);
    }

    private async runItem(run: vscode.TestRun, item: vscode.TestItem, cancel: vscode.CancellationToken): Promise<void> {
        const {folder, name} = this.entries.get(item)!;
        const print = (text: string): void => run.appendOutput(text.replace(/\r?\n/g, "\r\n"));
        requireTrust();
        await saveScripts(folder);
        const cases = this.casesOf(item);
        for (const each of cases) run.started(each);
        const report = await this.commands.report<{tests: Result[]}>(
            ["test", "--json", "--", folder, ...name ? [name] : []], cancel, print);
        if (!report) return;

        let game = item;
        while (game.parent) game = game.parent;
        const byItem = new Map<vscode.TestItem, Result[]>(cases.map((each) => [each, []]));
        const named = new Map(family(game).map((each) => [each.id, each]));
        for (const result of report.tests) {
            print(`${result.result} ${result.name}\n`);
            // A result with no owner is a script that cannot be read.
            const owner = named.get(testName(result.name));
            for (const each of owner ? [owner] : cases) byItem.set(each, [...byItem.get(each) ?? [], result]);
        }
        for (const [each, results] of byItem) {
            const milliseconds = results.reduce((sum, {seconds}) => sum + seconds * 1000, 0);
            const failures = results.filter(isFault).map((result) => failureOf(folder, result));
            if (failures.length > 0) run.failed(each, failures, milliseconds);
            else if (results.every(({result}) => result === "skipped")) run.skipped(each);
            else run.passed(each, milliseconds);
        }
    }
}
