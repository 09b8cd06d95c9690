// What the page itself tells the player. All of it is set as text.

const SIGN_DELAY_MS = 250;
const NOTE_MS = 12_000;

export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
    return document.getElementById(id) as Kind;
}

export function showProgress(share: number): void {
    element<HTMLProgressElement>("progress").value = share;
}

export function showGame(): void {
    element("loading").hidden = true;
}

/** Shows a small sign over the last frame, unless the wait is short. */
export async function withSign<Result>(work: Promise<Result>): Promise<Result> {
    const timer = setTimeout(() => (element("waiting").hidden = false), SIGN_DELAY_MS);
    try {
        return await work;
    } finally {
        clearTimeout(timer);
        element("waiting").hidden = true;
    }
}

let noteTimer = 0;

export function note(message: string): void {
    const box = element("note");
    box.textContent = message;
    box.hidden = false;
    clearTimeout(noteTimer);
    noteTimer = setTimeout(() => (box.hidden = true), NOTE_MS);
}

let answer: Promise<void> | null = null;

/** Ends when the player presses the button, or `unless` happens. Questions that overlap share one answer. */
export function ask(message: string, caption: string, unless?: Promise<void>): Promise<void> {
    element("message").textContent = message;
    element("answer").textContent = caption;
    answer ??= new Promise<void>((resolve) => {
        element("question").hidden = false;
        element("answer").focus();
        element("answer").onclick = () => resolve();
        void unless?.then(resolve);
    }).then(() => {
        element("question").hidden = true;
        answer = null;
    });
    return answer;
}

export async function offerReload(message: string, caption = "Start again"): Promise<never> {
    await ask(message, caption);
    location.reload();
    return new Promise(() => undefined);
}

const MOST_LINES_TOLD = 12;
const lastLines: string[] = [];

/** For the engine's warnings and errors. */
export function report(line: string): void {
    console.warn(line);
    if (lastLines.push(line) > MOST_LINES_TOLD) lastLines.shift();
}

export function fail(reason: unknown): void {
    console.error(reason);
    void offerReload(["The game has stopped. Your saves are kept.", ...lastLines, String(reason)].join("\n"));
}
