import * as vscode from "vscode";
import {Explorer} from "./explorer";
import {GRAPH_VIEW, GraphPanel} from "./graph_panel";
import {showError} from "./messages";
import {Player} from "./play";
import {GameCommands, requireTrust} from "./program";
import {Server} from "./server";
import {TestPanel} from "./test_panel";

let stopServer: (() => Promise<void>) | undefined;

export function activate(context: vscode.ExtensionContext): void {
    const server = new Server();
    const commands = new GameCommands();
    const player = new Player(server, commands);
    const explorer = new Explorer(server, commands);
    const graphs = new Map<string, GraphPanel>();
    stopServer = () => server.dispose();

    function adoptGraph(panel: vscode.WebviewPanel, folder: string): void {
        graphs.set(folder, new GraphPanel(panel, folder, context.extensionUri, server, explorer));
        panel.onDidDispose(() => graphs.delete(folder));
    }

    async function showGraph(uri?: vscode.Uri): Promise<string | undefined> {
        const folder = await server.chooseGame(uri);
        if (!folder) return undefined;
        const beside = {viewColumn: vscode.ViewColumn.Beside, preserveFocus: true};
        if (graphs.has(folder)) graphs.get(folder)?.panel.reveal(undefined, true);
        else adoptGraph(vscode.window.createWebviewPanel(GRAPH_VIEW, "", beside), folder);
        return folder;
    }

    const handlers: Record<string, (uri?: vscode.Uri) => Promise<unknown>> = {
        play: () => player.play(),
        playFromLine: (uri) => player.playFromLine(uri),
        showGraph,
        explore: async () => {
            requireTrust();
            const folder = await showGraph();
            if (folder) await explorer.explore(folder);
        },
        clearExploration: async () => explorer.clear(),
        restartServer: async () => server.restart(),
    };

    context.subscriptions.push(
        commands, explorer, new TestPanel(server, commands),
        ...Object.entries(handlers).map(([name, handler]) => vscode.commands.registerCommand(`emaki.${name}`,
            (uri: unknown) => void handler(uri instanceof vscode.Uri ? uri : undefined).catch(showError))),
        vscode.window.registerWebviewPanelSerializer(GRAPH_VIEW, {
            deserializeWebviewPanel: async (panel, state?: {folder?: string}) =>
                state?.folder && !graphs.has(state.folder) ? adoptGraph(panel, state.folder) : void panel.dispose(),
        }));
}

export async function deactivate(): Promise<void> {
    await stopServer?.();
}
