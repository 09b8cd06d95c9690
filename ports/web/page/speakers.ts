// Plays what the engine mixes, as short blocks that are scheduled end to end.
import type {Engine} from "./engine";

export const RATE = 48_000;
const BLOCK_FRAMES = 1024;
const BLOCK_SECONDS = BLOCK_FRAMES / RATE;
const LEAST_AHEAD_SECONDS = 0.13;
const MOST_AHEAD_SECONDS = 0.4;
const SLEEP_AFTER_MS = 10_000;

export class Speakers {
    private context: AudioContext | null = null;
    private readonly block: number;
    private isWanted = false;
    /** On the context's clock, in frames, so that rounding leaves no gaps. */
    private endFrame = 0;
    private aheadSeconds = LEAST_AHEAD_SECONDS;
    private sleepTimer = 0;

    constructor(private readonly engine: Engine) {
        this.block = engine._malloc(BLOCK_FRAMES * 2 * Float32Array.BYTES_PER_ELEMENT);
        // A browser lets sound start only at a gesture, and a phone takes it away for a call or another app.
        for (const name of ["pointerdown", "pointerup", "touchend", "keydown", "visibilitychange"]) {
            addEventListener(name, () => this.wake(), {capture: true});
        }
    }

    start(): void {
        if (!this.isWanted) this.endFrame = 0;
        this.isWanted = true;
        if (this.context?.state !== "running" && navigator.userActivation?.hasBeenActive !== false) this.wake();
        this.feed();
    }

    /** Negative while nothing is asked of the engine. */
    queuedSeconds(): number {
        if (!this.isWanted || this.context?.state !== "running") return -1;
        return Math.max(this.endFrame / RATE - this.context.currentTime, 0);
    }

    private wake(): void {
        if (!this.context) {
            this.context = new AudioContext({sampleRate: RATE});
            this.context.onstatechange = () => {
                this.endFrame = 0;
                this.feed();
            };
        }
        if (this.context.state !== "running") this.context.resume().catch(console.warn);
        this.sleepLater();
    }

    /** A context that runs uses the processor, even in silence. */
    private sleepLater(): void {
        clearTimeout(this.sleepTimer);
        this.sleepTimer = setTimeout(() => void (this.isWanted || this.context?.suspend()), SLEEP_AFTER_MS);
    }

    private feed(): void {
        const context = this.context;
        if (!this.isWanted || context?.state !== "running") return;
        if (this.endFrame < context.currentTime * RATE) {
            // A machine that has once fallen behind gets more of a lead.
            if (this.endFrame > 0) this.aheadSeconds = Math.min(this.aheadSeconds * 1.5, MOST_AHEAD_SECONDS);
            this.endFrame = Math.ceil((context.currentTime + BLOCK_SECONDS) * RATE);
        }
        while (this.isWanted && this.queuedSeconds() < this.aheadSeconds) {
            this.isWanted = this.engine._emaki_mix(this.block, BLOCK_FRAMES) !== 0;
            this.schedule(context);
        }
        if (!this.isWanted) this.sleepLater();
    }

    private schedule(context: AudioContext): void {
        const stereo = this.engine.HEAPF32.subarray(this.block / Float32Array.BYTES_PER_ELEMENT);
        const buffer = context.createBuffer(2, BLOCK_FRAMES, RATE);
        for (const side of [0, 1]) {
            const samples = buffer.getChannelData(side);
            for (let frame = 0; frame < BLOCK_FRAMES; ++frame) samples[frame] = stereo[2 * frame + side] ?? 0;
        }
        const source = new AudioBufferSourceNode(context, {buffer});
        // Unlike a timer, this is not slowed down in a hidden tab.
        source.onended = () => this.feed();
        source.connect(context.destination);
        source.start(this.endFrame / RATE);
        this.endFrame += BLOCK_FRAMES;
    }
}
