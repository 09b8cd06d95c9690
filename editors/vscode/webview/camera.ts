// Panning and zooming, by the mouse, a touchpad and the keyboard.
import type {Box, Point} from "../src/graph_types";

/** `x` and `y` are the drawing's point that is in the middle of the window. */
export interface View extends Point {
    scale: number;
}

const [SMALLEST, LARGEST, MARGIN, DRAG_PIXELS, KEY_PIXELS] = [0.002, 3, 24, 4, 60];

export class Camera {
    view: View = {x: 0, y: 0, scale: 1};
    /** The last press became a drag, so its click is none. */
    hasDragged = false;

    constructor(private readonly frame: SVGSVGElement, private readonly world: SVGGElement,
        private readonly onMove: () => void) {
        new ResizeObserver(() => this.set(this.view)).observe(frame);
        frame.addEventListener("pointerdown", (event) => event.button < 2 && this.drag(event));
        frame.addEventListener("keydown", (event) => this.press(event));
        frame.addEventListener("wheel", (event) => {
            event.preventDefault();
            // A touchpad's pinch comes as the wheel with Ctrl.
            const turn = Math.max(-40, Math.min(event.deltaY, 40));
            if (event.ctrlKey || event.metaKey) this.zoom(2 ** (-turn / 120), event);
            else if (event.shiftKey) this.pan(event.deltaX + event.deltaY, 0);
            else this.pan(event.deltaX, event.deltaY);
        }, {passive: false});
    }

    set(view: View): void {
        const {x, y, scale} = this.view = view;
        const {width, height} = this.frame.getBoundingClientRect();
        this.world.setAttribute("transform",
            `translate(${width / 2 - x * scale} ${height / 2 - y * scale}) scale(${scale})`);
        this.frame.classList.toggle("far", scale < 0.3);
        this.onMove();
    }

    fit(): void {
        const [all, frame] = [this.world.getBBox(), this.frame.getBoundingClientRect()];
        const scale = Math.min(1, (frame.width - 2 * MARGIN) / all.width, (frame.height - 2 * MARGIN) / all.height);
        this.set({x: all.x + all.width / 2, y: all.y + all.height / 2, scale: Math.max(scale, SMALLEST)});
    }

    /** Puts a label near the top, since the story runs downwards. */
    goTo({x, y}: Point): void {
        this.set({x, y: y + this.frame.getBoundingClientRect().height / 3, scale: 1});
    }

    keepInSight(box: Box): void {
        const [{x, y, scale}, {width, height}] = [this.view, this.frame.getBoundingClientRect()];
        if (Math.abs(box.x - x) * scale > width / 2 || Math.abs(box.y - y) * scale > height / 2)
            this.set({x: box.x, y: box.y, scale});
    }

    private pan(right: number, down: number): void {
        const {x, y, scale} = this.view;
        this.set({x: x + right / scale, y: y + down / scale, scale});
    }

    private zoom(factor: number, around?: MouseEvent): void {
        const [{x, y, scale: old}, frame] = [this.view, this.frame.getBoundingClientRect()];
        const scale = Math.max(SMALLEST, Math.min(old * factor, LARGEST));
        const shift = 1 / old - 1 / scale;
        const right = around ? around.clientX - frame.x - frame.width / 2 : 0;
        const down = around ? around.clientY - frame.y - frame.height / 2 : 0;
        this.set({x: x + right * shift, y: y + down * shift, scale});
    }

    private drag(start: PointerEvent): void {
        const ended = new AbortController();
        let last = start;
        this.hasDragged = false;
        window.addEventListener("pointermove", (event) => {
            const [right, down] = [last.clientX - event.clientX, last.clientY - event.clientY];
            if (event.buttons === 0) return ended.abort();
            if (!this.hasDragged && Math.hypot(right, down) < DRAG_PIXELS) return;
            [this.hasDragged, last] = [true, event];
            this.pan(right, down);
        }, {signal: ended.signal});
        window.addEventListener("pointerup", () => ended.abort(), {signal: ended.signal});
    }

    private press(event: KeyboardEvent): void {
        if (event.ctrlKey || event.metaKey || event.altKey) return;
        const action = {
            "ArrowLeft": () => this.pan(-KEY_PIXELS, 0),
            "ArrowRight": () => this.pan(KEY_PIXELS, 0),
            "ArrowUp": () => this.pan(0, -KEY_PIXELS),
            "ArrowDown": () => this.pan(0, KEY_PIXELS),
            "+": () => this.zoom(1.25),
            "=": () => this.zoom(1.25),
            "-": () => this.zoom(0.8),
        }[event.key];
        if (action) event.preventDefault();
        action?.();
    }
}
