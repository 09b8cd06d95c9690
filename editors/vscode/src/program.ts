// Starts the program `emaki`, never through a shell.
import {type ChildProcessByStdio, execFile, spawn} from "node:child_process";
import {once} from "node:events";
import os from "node:os";
import path from "node:path";
import {createInterface} from "node:readline";
import type {Readable} from "node:stream";
import {promisify, stripVTControlCharacters} from "node:util";
import * as vscode from "vscode";
import {messageOf, UserError} from "./messages";

/** As the commands' JSON has it. `file` is relative to the game's folder, and `line` counts from 1. */
export interface Finding {
    file: string;
    line: number;
    message: string;
    detail?: string;
}

type ChildProcess = ChildProcessByStdio<null, Readable, Readable>;

interface Ending {
    status: number | null;
    /** The end of standard error. */
    errors: string;
}

const KEPT_ERROR_CHARACTERS = 20_000;

/** `cwd` is never the workspace, since Windows looks there first for a program. */
export function program(): {command: string; cwd: string} {
    const setting = vscode.workspace.getConfiguration("emaki").get<string>("path")?.trim() || "emaki";
    return {command: setting.replace(/^~(?=[/\\])/, () => os.homedir()), cwd: os.homedir()};
}

function cannotStart(error: unknown): UserError {
    const {command} = program();
    const problem = (error as NodeJS.ErrnoException).code === "ENOENT"
        ? `Emaki was not found as "${command}".` : `Emaki could not be started: ${messageOf(error).trim()}.`;
    return new UserError(`${problem} Set "emaki.path" to the full path of the program.`,
        {"Open Settings": () => vscode.commands.executeCommand("workbench.action.openSettings", "emaki.path")});
}

export async function checkProgram(): Promise<void> {
    const {command, cwd} = program();
    try {
        await promisify(execFile)(command, ["--version"], {cwd, windowsHide: true, timeout: 30_000});
    } catch (error) {
        throw cannotStart(error);
    }
}

export const isScript = (document: vscode.TextDocument): boolean =>
    document.uri.scheme === "file" && (document.languageId === "renpy" || /_ren\.py$/i.test(document.fileName));

export const fileIn = (folder: string, file: string): vscode.Uri => vscode.Uri.file(path.resolve(folder, file));

export function requireTrust(): void {
    if (vscode.workspace.isTrusted) return;
    throw new UserError("This runs the game's code, which Restricted Mode does not allow. Trust the folder first.",
        {"Manage Workspace Trust": () => vscode.commands.executeCommand("workbench.trust.manage")});
}

/** The game reads its scripts and modules from the disk. */
export async function saveScripts(folder: string): Promise<void> {
    for (const document of vscode.workspace.textDocuments) {
        if (!document.isDirty || !(isScript(document) || document.languageId === "python")) continue;
        const name = path.relative(folder, document.fileName);
        if (document.isUntitled || name.startsWith(`..${path.sep}`) || path.isAbsolute(name)) continue;
        if (!await document.save() && document.isDirty) throw new UserError(`${name} could not be saved.`);
    }
}

/** `test` and `explore` have processes of their own. */
function stopWithChildren(child: ChildProcess): void {
    if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
    if (process.platform !== "win32") process.kill(-child.pid, "SIGKILL");
    else execFile("taskkill", ["/pid", String(child.pid), "/t", "/f"], {cwd: os.homedir(), windowsHide: true});
}

export class GameCommands implements vscode.Disposable {
    private readonly output = vscode.window.createOutputChannel("Emaki Game");
    private readonly offScreen = new Set<ChildProcess>();

    /** Resolves when the command ends, which may be when the player closes the game. */
    async play(words: string[], onErrorLine: (line: string) => void): Promise<Ending> {
        const child = await this.start(words, false);
        createInterface(child.stderr).on("line", onErrorLine);
        child.stdout.on("data", (text: string) => this.output.append(text));
        return this.finish(child, (text) => this.output.append(text));
    }

    /** What the command prints with `--json`, or undefined if it was cancelled. */
    async report<Report>(words: string[], cancel: vscode.CancellationToken,
        onText: (text: string) => void): Promise<Report | undefined> {
        const child = await this.start(words, true);
        let json = "";
        child.stdout.on("data", (text: string) => json += text);
        this.offScreen.add(child);
        const listener = cancel.onCancellationRequested(() => stopWithChildren(child));
        const {status, errors} = await this.finish(child, onText);
        listener.dispose();
        this.offScreen.delete(child);
        if (cancel.isCancellationRequested) return undefined;
        try {
            return JSON.parse(json) as Report;
        } catch {
            this.output.append(errors);
            const lastLine = stripVTControlCharacters(errors).trim().split(/[\r\n]/).at(-1);
            throw this.failure(lastLine || `emaki ${words[0]} ended with status ${status}.`);
        }
    }

    failure(message: string, actions: UserError["actions"] = {}): UserError {
        return new UserError(message, {...actions, "Show Output": () => this.output.show(true)});
    }

    /** A game in its window plays on. */
    dispose(): void {
        this.offScreen.forEach(stopWithChildren);
        this.output.dispose();
    }

    private async start(words: string[], isOffScreen: boolean): Promise<ChildProcess> {
        requireTrust();
        const {command, cwd} = program();
        const child = spawn(command, words, {
            cwd,
            stdio: ["ignore", "pipe", "pipe"],
            env: words[0] === "explore" ? {...process.env, EMAKI_PROGRESS: "1"} : process.env,
            detached: isOffScreen && process.platform !== "win32",
            windowsHide: isOffScreen,
        });
        await once(child, "spawn").catch((error: unknown) => Promise.reject(cannotStart(error)));
        child.stdout.setEncoding("utf8");
        child.stderr.setEncoding("utf8");
        return child;
    }

    private async finish(child: ChildProcess, onText: (text: string) => void): Promise<Ending> {
        let errors = "";
        child.stderr.on("data", (text: string) => {
            errors = (errors + text).slice(-KEPT_ERROR_CHARACTERS);
            onText(text);
        });
        const [status] = await once(child, "close") as [number | null];
        return {status, errors};
    }
}
