// Text from input methods, a phone's keyboard and the clipboard comes through an unseen field at the caret.
import type {Engine} from "./engine";
import {element} from "./status";

/** With nothing in the field, a phone would not report its key for erasing. */
const FILLER = " ";
const [BACKSPACE, RETURN] = [8, 13];
const BROWSERS_KEYS = /^(F5|F12)$/;
const BROWSERS_SHORTCUTS = /^[rltwn0+=-]$/i;

export class Typing {
    private readonly field = element<HTMLInputElement>("typing");
    private isActive = false;
    private isComposing = false;

    constructor(private readonly engine: Engine) {
        const {field} = this;
        for (const name of ["keydown", "keypress", "keyup"] as const) {
            addEventListener(name, (event) => this.isForBrowser(event) && event.stopImmediatePropagation(), true);
        }
        field.addEventListener("compositionstart", () => (this.isComposing = true));
        field.addEventListener("compositionend", () => {
            this.isComposing = false;
            this.send("", false);
            this.takeText();
        });
        field.addEventListener("input", () => this.takeText());
        field.form?.addEventListener("submit", (event) => {
            event.preventDefault();
            engine._emaki_press_key(RETURN);
        });
        // A phone opens its keyboard only at a touch.
        for (const name of ["touchend", "mouseup"]) {
            element("canvas").addEventListener(name, () => {
                if (!this.isActive) return;
                if (name === "touchend") field.blur();
                field.focus({preventScroll: true});
            });
        }
    }

    /** A height of 0 ends the typing. */
    setCaret(x: number, y: number, height: number): void {
        const wasActive = this.isActive;
        this.isActive = height > 0;
        Object.assign(this.field.style, {left: `${x}px`, top: `${y}px`, height: `${height}px`});
        if (this.isActive === wasActive) return;
        this.field.value = FILLER;
        this.field.disabled = !this.isActive;
        (this.isActive ? this.field : element("canvas")).focus({preventScroll: true});
    }

    /** SDL takes all other keys. */
    private isForBrowser(event: KeyboardEvent): boolean {
        const isShortcut = event.ctrlKey || event.metaKey;
        const isTyped = event.isComposing || ["Process", "Unidentified", "Dead"].includes(event.key);
        return event.target instanceof HTMLButtonElement || BROWSERS_KEYS.test(event.key)
            || (isShortcut && BROWSERS_SHORTCUTS.test(event.key))
            || (this.isActive && (isTyped || (isShortcut && event.key === "v")));
    }

    private takeText(): void {
        const {value} = this.field;
        // What is typed or pasted after "Select all" takes the filler's place.
        const text = value.startsWith(FILLER) ? value.slice(FILLER.length) : value;
        if (this.isComposing) return this.send(text, false);
        if (value === "") this.engine._emaki_press_key(BACKSPACE);
        else this.send(text, true);
        this.field.value = FILLER;
    }

    private send(text: string, isFinished: boolean): void {
        const address = this.engine.stringToNewUTF8(text);
        this.engine._emaki_type(address, isFinished);
        this.engine._free(address);
    }
}
