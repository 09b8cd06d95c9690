// The client of `emaki lsp`, and the requests that only Emaki has.
import path from "node:path";
import * as vscode from "vscode";
import {DidChangeConfigurationNotification, LanguageClient, type Location, State} from "vscode-languageclient/node";
import type {Edge} from "./graph_types";
import {showError, UserError} from "./messages";
import {checkProgram, isScript, program} from "./program";

export interface Place {
    folder: string;
    file: string;
}

export interface Label {
    name: string;
    location: Location;
    lastLine: number;
    words: number;
}

export interface Story {
    labels: Label[];
    edges: Edge[];
}

export interface Test {
    folder: string;
    name: string;
    isSuite: boolean;
    location: Location;
}

const QUIET_MS = 400;

export class Server {
    private readonly changed = new vscode.EventEmitter<void>();
    /** Fires once the scripts have stopped changing, in the editor or on the disk. */
    readonly onDidChangeScripts = this.changed.event;
    private readonly output = vscode.window.createOutputChannel("Emaki Language Server", {log: true});
    private readonly subscriptions: vscode.Disposable[];
    private client: Promise<LanguageClient>;
    private timer?: NodeJS.Timeout;

    constructor() {
        const watcher = vscode.workspace.createFileSystemWatcher("**/{*.rpy,*.rpym,*_ren.py}");
        const noteChange = (): void => this.noteChange();
        this.subscriptions = [
            this.changed, this.output, watcher,
            watcher.onDidChange(noteChange), watcher.onDidCreate(noteChange), watcher.onDidDelete(noteChange),
            vscode.languages.onDidChangeDiagnostics(noteChange),
            vscode.workspace.onDidChangeWorkspaceFolders(noteChange),
            vscode.workspace.onDidOpenTextDocument((document) => isScript(document) && noteChange()),
            vscode.workspace.onDidCloseTextDocument((document) => isScript(document) && noteChange()),
            vscode.workspace.onDidChangeTextDocument(({document}) => isScript(document) && noteChange()),
            vscode.workspace.onDidGrantWorkspaceTrust(() => this.grantTrust()),
            vscode.workspace.onDidChangeConfiguration((event) =>
                event.affectsConfiguration("emaki.path") && this.restart()),
        ];
        this.client = this.start();
        this.client.catch(showError);
    }

    restart(): void {
        this.client = this.stop().then(() => this.start());
        this.client.catch(showError);
    }

    async dispose(): Promise<void> {
        await this.stop();
        clearTimeout(this.timer);
        for (const each of this.subscriptions) each.dispose();
    }

    place(uri: vscode.Uri): Promise<Place | null> {
        return this.ask("emaki/place", {uri: uri.toString()});
    }

    story(folder: string): Promise<Story> {
        return this.ask("emaki/graph", {folder});
    }

    tests(): Promise<Test[]> {
        return this.ask("emaki/tests", {});
    }

    /** The folder of this file's game, or of the only game, or of the one that the author picks. */
    async chooseGame(uri = vscode.window.activeTextEditor?.document.uri): Promise<string | undefined> {
        const place = uri?.scheme === "file" ? await this.place(uri) : null;
        if (place) return place.folder;
        const games = await this.ask<{folder: string}[]>("emaki/games", {});
        if (games.length === 0) throw new UserError("There is no game here. Open one of its scripts first.");
        if (games.length === 1) return games[0]?.folder;
        const choices = games.map(({folder}) => ({label: path.basename(folder), description: folder}));
        return (await vscode.window.showQuickPick(choices, {placeHolder: "Which game?"}))?.description;
    }

    private async ask<Answer>(method: string, params: object): Promise<Answer> {
        const client = await this.client;
        if (client.state === State.Stopped)
            throw new UserError("Emaki's language server has stopped.", {Restart: () => this.restart()});
        return client.sendRequest(method, params);
    }

    private async start(): Promise<LanguageClient> {
        await checkProgram();
        const {command, cwd} = program();
        const client = new LanguageClient("emaki", "Emaki", {command, args: ["lsp"], options: {cwd}}, {
            documentSelector: [{scheme: "file", language: "renpy"}, {scheme: "file", pattern: "**/*_ren.py"}],
            // A function, since the client starts the server again after a crash.
            initializationOptions: () => ({trusted: vscode.workspace.isTrusted}),
            outputChannel: this.output,
        });
        client.onDidChangeState(({newState}) => newState === State.Running && this.noteChange());
        await client.start();
        return client;
    }

    private async stop(): Promise<void> {
        // One that never started has been reported already.
        await this.client.then((client) => client.dispose()).catch(() => undefined);
    }

    private async grantTrust(): Promise<void> {
        const client = await this.client.catch(() => undefined);
        await client?.sendNotification(DidChangeConfigurationNotification.type, {settings: {emaki: {trusted: true}}});
    }

    private noteChange(): void {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.changed.fire(), QUIET_MS);
    }
}
