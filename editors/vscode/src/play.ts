import * as vscode from "vscode";
import {showError, showLines, UserError} from "./messages";
import {fileIn, type GameCommands, requireTrust, saveScripts} from "./program";
import type {Server} from "./server";

const ERROR_WITH_PLACE = /^(?!warning: )(\S.*?\.(?:rpym?|py)):(\d+):/i;

export class Player {
    /** The games that have had no error since they were last told to play. Their windows show any later ones. */
    private readonly sound = new Set<string>();

    constructor(private readonly server: Server, private readonly commands: GameCommands) {}

    async play(): Promise<void> {
        requireTrust();
        const folder = await this.server.chooseGame();
        if (folder) await this.run(folder, []);
    }

    /** A menu gives `uri`, and its editor need not be the active one. */
    async playFromLine(uri?: vscode.Uri): Promise<void> {
        requireTrust();
        const editor = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors]
            .find((each) => each && (!uri || each.document.uri.toString() === uri.toString()));
        const place = editor?.document.uri.scheme === "file" ? await this.server.place(editor.document.uri) : null;
        if (!editor || !place) throw new UserError("Put the cursor in a script that is saved in a game's folder.");
        await this.run(place.folder, ["--at", `${place.file}:${editor.selection.active.line + 1}`, "--reuse"]);
    }

    private async run(folder: string, options: string[]): Promise<void> {
        await saveScripts(folder);
        this.sound.add(folder);
        const {status, errors} = await this.commands.play(["run", folder, ...options], (line) => {
            if (ERROR_WITH_PLACE.test(line)) this.report(folder, line);
        });
        if (status === 0) return;
        // Lines that are indented only explain the one above.
        const last = errors.split(/\r?\n/).findLast((line) => /^(?!warning: )\S/.test(line));
        this.report(folder, status === null ? "The game was stopped, or has crashed."
            : last ?? `The game ended with status ${status}.`);
    }

    private report(folder: string, message: string): void {
        if (!this.sound.delete(folder)) return;
        const [, file, line] = message.match(ERROR_WITH_PLACE) ?? [];
        showError(this.commands.failure(message,
            file ? {"Go to Line": () => showLines(fileIn(folder, file), Number(line) - 1)} : {}));
    }
}
