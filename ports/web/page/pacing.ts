// Every way in which the engine waits, and its clock.

/** Well within the sound that is queued. */
const LONGEST_TURN_MS = 30;
/** A timer may be late by more than this. */
const SHORTEST_SLEEP_MS = 2;
/** A frame that is out of sight gets no callback. */
const LONGEST_FRAME_MS = 100;

export class Pacing {
    private resumedAt = 0;
    /** Not every wait lasts long enough for that. */
    private pageWorkedAt = 0;
    private busyMs = 0;
    private stalledMs = 0;
    private stalledSince: number | null = null;
    private wakeUp: (() => void) | null = null;
    private readonly turns = new MessageChannel();

    /** In milliseconds. */
    now(): number {
        return (this.stalledSince ?? performance.now()) - this.stalledMs;
    }

    /** How long the engine has run, without its waits. */
    busySeconds(): number {
        return (this.busyMs + performance.now() - this.resumedAt) / 1000;
    }

    isStarved(): boolean {
        return performance.now() - this.pageWorkedAt > LONGEST_TURN_MS;
    }

    wake(): void {
        this.wakeUp?.();
    }

    sleep(seconds: number, untilWoken: boolean): Promise<void> {
        return this.pause((resume) => {
            if (untilWoken) this.wakeUp = resume;
            if (seconds * 1000 >= SHORTEST_SLEEP_MS) return setTimeout(resume, seconds * 1000);
            this.turns.port1.onmessage = resume;
            this.turns.port2.postMessage(null);
            return 0;
        });
    }

    nextFrame(): Promise<void> {
        return this.pause((resume) => {
            if (document.hidden) resume();
            else requestAnimationFrame(resume);
            return setTimeout(resume, LONGEST_FRAME_MS);
        });
    }

    /** Every wait of the engine's goes through this. */
    async suspended<Result>(work: () => Promise<Result>): Promise<Result> {
        this.busyMs += performance.now() - this.resumedAt;
        const result = await work();
        this.resumedAt = performance.now();
        return result;
    }

    /** The game's time stands still meanwhile. */
    async stall(work: Promise<unknown>): Promise<void> {
        const since = (this.stalledSince = performance.now());
        await this.suspended(() => work);
        this.stalledSince = null;
        this.stalledMs += performance.now() - since;
    }

    /** `begin` returns a timer to clear. A page that is being hidden ends any wait, so that the game can save. */
    private async pause(begin: (resume: () => void) => number): Promise<void> {
        let timer = 0;
        await this.suspended(() => new Promise<void>((resolve) => {
            const resume = () => resolve();
            this.wakeUp = () => document.hidden && resume();
            timer = begin(resume);
        }));
        clearTimeout(timer);
        this.wakeUp = null;
        this.pageWorkedAt = this.resumedAt;
    }
}
