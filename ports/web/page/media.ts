// The browser's decoders for pictures, sound and video.
import {RATE} from "./speakers";

const SEEK_BEYOND_SECONDS = 0.5;
const IN_STEP_SECONDS = 0.04;
const PAUSE_AFTER_MS = 250;

let scratch: CanvasRenderingContext2D | null = null;

function pixelsOf(source: CanvasImageSource, width: number, height: number): Uint8ClampedArray {
    scratch ??= document.createElement("canvas").getContext("2d", {willReadFrequently: true});
    if (!scratch) throw new Error("there is no canvas to draw on");
    if (scratch.canvas.width !== width || scratch.canvas.height !== height) {
        Object.assign(scratch.canvas, {width, height});
    }
    scratch.globalCompositeOperation = "copy";
    scratch.drawImage(source, 0, 0, width, height);
    return scratch.getImageData(0, 0, width, height).data;
}

export class Picture {
    readonly width: number;
    readonly height: number;

    private constructor(private readonly bitmap: ImageBitmap) {
        ({width: this.width, height: this.height} = bitmap);
    }

    /** Colour profiles are ignored, as on the desktop. */
    static async decode(file: Blob): Promise<Picture> {
        return new Picture(await createImageBitmap(file, {colorSpaceConversion: "none"}));
    }

    pixels(): Uint8ClampedArray {
        return pixelsOf(this.bitmap, this.width, this.height);
    }

    close(): void {
        this.bitmap.close();
    }
}

export class Video {
    private readonly element = Object.assign(document.createElement("video"),
        {muted: true, playsInline: true, loop: true, preload: "auto"});
    private hasNewFrame = true;
    private wanted = -1;
    private pauseTimer = 0;
    width = 0;
    height = 0;

    static async open(file: Blob, seconds: number): Promise<Video> {
        const video = new Video();
        try {
            await video.load(file, seconds);
            return video;
        } catch (error) {
            video.close();
            throw error;
        }
    }

    get duration(): number {
        return this.element.duration;
    }

    /** Returns whether there is a frame that `pixels` has not given. */
    steer(seconds: number): boolean {
        const {element} = this;
        const isRunning = seconds !== this.wanted;
        this.wanted = seconds;
        // The element loops by itself, so it may have come round a moment before the sound, or after.
        const gap = seconds - element.currentTime;
        const behind = gap - Math.round(gap / element.duration) * element.duration;
        if (!element.seeking && Math.abs(behind) > SEEK_BEYOND_SECONDS) element.currentTime = seconds;
        element.playbackRate = Math.abs(behind) < IN_STEP_SECONDS ? 1 : behind > 0 ? 1.2 : 0.8;
        if (isRunning) {
            if (element.paused) element.play().catch(console.warn);
            clearTimeout(this.pauseTimer);
            this.pauseTimer = setTimeout(() => element.pause(), PAUSE_AFTER_MS);
        }
        const hasComeRoundEarly = behind < 0 && gap > 0;
        const tellsOfFrames = "requestVideoFrameCallback" in element;
        return (this.hasNewFrame || !tellsOfFrames) && !element.seeking && !hasComeRoundEarly;
    }

    pixels(): Uint8ClampedArray {
        this.hasNewFrame = false;
        return pixelsOf(this.element, this.width, this.height);
    }

    close(): void {
        clearTimeout(this.pauseTimer);
        URL.revokeObjectURL(this.element.src);
        this.element.removeAttribute("src");
        this.element.load();
    }

    private async load(file: Blob, seconds: number): Promise<void> {
        const {element} = this;
        const next = (name: string) => new Promise((resolve, reject) => {
            element.addEventListener(name, resolve, {once: true});
            element.onerror = () => reject(new Error(element.error?.message));
        });
        element.src = URL.createObjectURL(file);
        await next("loadedmetadata");
        // A file that was recorded live states no length until its end has been sought. A seek also brings a frame.
        for (const time of Number.isFinite(element.duration) ? [seconds] : [Number.MAX_SAFE_INTEGER, seconds]) {
            element.currentTime = time;
            await next("seeked");
        }
        ({videoWidth: this.width, videoHeight: this.height} = element);
        const noteFrame = (): void => {
            this.hasNewFrame = true;
            element.requestVideoFrameCallback?.(noteFrame);
        };
        noteFrame();
    }
}

export class Sound {
    private constructor(readonly frames: number, private readonly buffer: AudioBuffer | null) {}

    /** A video's sound is as long as the video, and silent if it has none. */
    static async decode(file: Blob, isVideo: boolean): Promise<Sound> {
        const decoding = new OfflineAudioContext(2, 1, RATE).decodeAudioData(await file.arrayBuffer());
        const buffer = await (isVideo ? decoding.catch(() => null) : decoding);
        if (buffer && !isVideo) return new Sound(buffer.length, buffer);
        const video = await Video.open(file, 0);
        const frames = Math.round(video.duration * RATE);
        video.close();
        return new Sound(frames, buffer);
    }

    get channels(): number {
        return this.buffer?.numberOfChannels ?? 1;
    }

    read(first: number, frames: number, planes: Float32Array): void {
        planes.fill(0, 0, this.channels * frames);
        for (let channel = 0; this.buffer && channel < this.channels; ++channel) {
            planes.set(this.buffer.getChannelData(channel).subarray(first, first + frames), channel * frames);
        }
    }
}
