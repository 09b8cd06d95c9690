import * as vscode from "vscode";

/** A problem that is told to the author as it is. */
export class UserError extends Error {
    constructor(message: string, readonly actions: Record<string, () => unknown> = {}) {
        super(message);
    }
}

/** A notification makes a link of `[text](command:...)`, and a game's words must stay text. */
export const plainText = (text: string): string => text.replaceAll("](", "]\u200b(");

export const messageOf = (error: unknown): string => error instanceof Error ? error.message : String(error);

export function showError(error: unknown): void {
    const actions = error instanceof UserError ? error.actions : {};
    void vscode.window.showErrorMessage(plainText(messageOf(error)), ...Object.keys(actions))
        .then((chosen) => chosen && actions[chosen]?.());
}

export async function showLines(uri: vscode.Uri, line: number): Promise<void> {
    const {activeTabGroup, all} = vscode.window.tabGroups;
    // The script must not cover the graph that was clicked.
    const group = [activeTabGroup, ...all].find((each) => !(each.activeTab?.input instanceof vscode.TabInputWebview));
    await vscode.window.showTextDocument(uri, {
        viewColumn: group?.viewColumn ?? vscode.ViewColumn.Beside,
        selection: new vscode.Range(line, 0, line, 0),
    });
}
