// The functions of src/platform/web/imports.h. Their pointers are numbers here, and their booleans 0 and 1.
import {nextEvent} from "./downloads";
import type {Engine} from "./engine";
import {Picture, Sound, Video} from "./media";
import type {Pacing} from "./pacing";
import type {PackedFiles} from "./packed_files";
import {makeServices} from "./services";
import {Speakers} from "./speakers";
import {element, showGame, withSign} from "./status";
import type {Storage} from "./storage";
import {Typing} from "./typing";

type Held = Uint8Array<ArrayBuffer>[] | Picture | Video | Sound;

/** The objects that the engine has handles to. */
function mediaImports(engine: Engine, pacing: Pacing) {
    const held = new Map<number, Held>();
    let lastHandle = 0;
    const hold = (object: Held) => held.set(++lastHandle, object) && lastHandle;
    const pieces = (handle: number) => held.get(handle) as Uint8Array<ArrayBuffer>[];
    const picture = (handle: number) => held.get(handle) as Picture | Video;
    const decode = async (blob: number, open: (file: Blob) => Promise<Held>) => {
        const handle = open(new Blob(pieces(blob))).then(hold, (error) => (console.warn(error), 0));
        await pacing.stall(withSign(handle));
        return handle;
    };
    return {
        new_blob: () => hold([]),
        add_to_blob: (blob: number, at: number, count: number) =>
            pieces(blob).push(engine.HEAPU8.slice(at, at + count)),
        release(handle: number) {
            const object = held.get(handle);
            if (object instanceof Picture || object instanceof Video) object.close();
            held.delete(handle);
        },
        decode_picture: (blob: number) => decode(blob, (file) => Picture.decode(file)),
        decode_sound: (blob: number, isVideo: number) => decode(blob, (file) => Sound.decode(file, isVideo !== 0)),
        open_video: (blob: number, seconds: number) => decode(blob, async (file) => {
            const video = await Video.open(file, seconds);
            if (video.width > 0) return video;
            video.close();
            throw new Error("the browser can decode only the sound of this video");
        }),
        width: (handle: number) => picture(handle).width,
        height: (handle: number) => picture(handle).height,
        copy_pixels: (handle: number, into: number) => engine.HEAPU8.set(picture(handle).pixels(), into),
        steer_video: (handle: number, seconds: number) => (held.get(handle) as Video).steer(seconds),
        sound_frames: (handle: number) => (held.get(handle) as Sound).frames,
        sound_channels: (handle: number) => (held.get(handle) as Sound).channels,
        read_sound: (handle: number, first: number, frames: number, into: number) =>
            (held.get(handle) as Sound).read(first, frames, engine.HEAPF32.subarray(into / 4)),
    };
}

function windowImports(engine: Engine, pacing: Pacing) {
    const canvas = element<HTMLCanvasElement>("canvas");
    const typing = new Typing(engine);
    const isLost = () => canvas.getContext("webgl2")?.isContextLost() ?? false;
    canvas.addEventListener("webglcontextrestored", () => engine._emaki_draw_again());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("pointerdown", () => window.focus()); // In a frame, the keys would go elsewhere.
    document.addEventListener("fullscreenchange", () => engine._emaki_draw_again());
    // The engine may have slept through the loss, and must still find that all its objects are gone.
    let wasLost = false;
    canvas.addEventListener("webglcontextlost", (event) => {
        event.preventDefault(); // This asks to have it back.
        wasLost = true;
    });
    return {
        is_context_lost: () => wasLost || isLost(),
        async await_context() {
            if (isLost()) await pacing.stall(withSign(nextEvent(canvas, "webglcontextrestored")));
            canvas.getContext("webgl2")?.getError();
            wasLost = false;
        },
        is_fullscreen: () => Boolean(document.fullscreenElement),
        set_fullscreen(wanted: number) {
            if (Boolean(wanted) === Boolean(document.fullscreenElement) || !document.fullscreenEnabled) return;
            (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(console.warn);
        },
        set_clipboard: (text: number) =>
            void navigator.clipboard?.writeText(engine.UTF8ToString(text)).catch(console.warn),
        set_caret: (x: number, y: number, height: number) => typing.setCaret(x, y, height),
        open_url: (url: number) => void open(engine.UTF8ToString(url), "_blank", "noopener"),
    };
}

export function makeImports(engine: Engine, pacing: Pacing, files: PackedFiles, storage: Storage,
    onFirstFrame: () => void): object {
    const services = makeServices(engine.FS, storage);
    const speakers = new Speakers(engine);
    let hasDrawn = false;
    return {
        ...mediaImports(engine, pacing),
        ...windowImports(engine, pacing),
        now: () => pacing.now(),
        wake: () => pacing.wake(),
        busy_seconds: () => pacing.busySeconds(),
        is_starved: () => pacing.isStarved(),
        sleep(seconds: number, untilWoken: number) {
            // Only when the game is at rest: a save's files change together.
            if (untilWoken) storage.commitSoon();
            return pacing.sleep(seconds, untilWoken !== 0);
        },
        present() {
            if (!hasDrawn) {
                hasDrawn = true;
                showGame();
                onFirstFrame();
            }
            return pacing.nextFrame();
        },
        has_file: (path: number) => files.has(engine.UTF8ToString(path)),
        request_file: (path: number) => files.request(engine.UTF8ToString(path)),
        fetch_file: (path: number) => pacing.stall(withSign(files.fetch(engine.UTF8ToString(path)))),
        ask: (service: number, values: number) => pacing.suspended(async () => {
            let answer;
            try {
                const given = JSON.parse(engine.UTF8ToString(values)) as never[];
                answer = {value: (await services[engine.UTF8ToString(service)]?.(...given)) ?? null};
            } catch (error) {
                answer = {error: error instanceof Error ? error.message : String(error)};
            }
            return engine.stringToNewUTF8(JSON.stringify(answer));
        }),
        start_sound: () => speakers.start(),
        queued_seconds: () => speakers.queuedSeconds(),
    };
}
