// What the engine's Python asks of the page, through `emaki.platform.web.page`. Bytes travel as files.
import {placeFile, type FileSystem} from "./engine";
import {ask, fail, offerReload} from "./status";
import type {Storage} from "./storage";

function fileFrom(fs: FileSystem, path: string, bytes: ArrayBuffer): string {
    placeFile(fs, path, bytes.byteLength, Date.now()).contents = new Uint8Array(bytes);
    return path;
}

async function pickFiles(): Promise<File[]> {
    if (navigator.userActivation?.isActive === false) await ask("Choose the saves to import.", "Choose");
    const chooser = Object.assign(document.createElement("input"), {type: "file", multiple: true});
    await new Promise((resolve) => {
        chooser.onchange = chooser.oncancel = resolve;
        chooser.click();
    });
    return [...(chooser.files ?? [])];
}

type Services = Record<string, (...values: never[]) => unknown>;

export function makeServices(fs: FileSystem, storage: Storage): Services {
    return {
        commit: () => storage.commit(),
        lock: (path: string) => storage.lock(path),
        unlock: (path: string) => storage.unlock(path),

        async reload() {
            await storage.commit();
            location.reload();
            await new Promise(() => undefined);
        },

        async end(status: number) {
            await storage.commit();
            if (status === 0) await offerReload("Thank you for playing.");
            fail(`It ended with the status ${status}.`);
        },

        offer_file(path: string) {
            const href = URL.createObjectURL(new Blob([fs.readFile(path)]));
            Object.assign(document.createElement("a"), {href, download: path.split("/").pop()}).click();
            setTimeout(() => URL.revokeObjectURL(href), 60_000);
        },

        /** Each goes into a folder of its own under `folder`. Those that are too large are left empty. */
        async pick_files(folder: string, mostBytes: number) {
            return Promise.all((await pickFiles()).map(async (file, number) => fileFrom(fs,
                `${folder}/${number}/${file.name}`, await (file.size > mostBytes ? new Blob() : file).arrayBuffer())));
        },

        speak(text: string, voiceName: string | null) {
            const utterance = new SpeechSynthesisUtterance(text);
            utterance.voice = speechSynthesis.getVoices().find((voice) => voice.name === voiceName) ?? null;
            speechSynthesis.cancel();
            speechSynthesis.speak(utterance);
        },
        is_speaking: () => speechSynthesis.speaking,

        /** The file at `path` is the body to send, and then the one that has come. */
        async fetch(url: string, method: string, headers: Record<string, string>, path: string, seconds: number) {
            const body = fs.analyzePath(path).object && fs.readFile(path);
            const response = await fetch(url, {method, headers, body, signal: AbortSignal.timeout(seconds * 1000)});
            if (!response.ok) throw new Error(`HTTP Error ${response.status}: ${response.statusText}`);
            fileFrom(fs, path, await response.arrayBuffer());
        },

        /** For the game's own `emscripten.run_script`. */
        run_script: (source: string) => String(globalThis.eval(source)),
    };
}
