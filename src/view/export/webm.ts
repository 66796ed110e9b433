import { BufferTarget, EncodedPacket, EncodedVideoPacketSource, Output, WebMOutputFormat } from "mediabunny";
import type { Film, Progress } from "./film.ts";
import { pixelsOf } from "./pixels.ts";

// Mediabunny can also drive the encoders, but that part of it would double its share of the page.

export const NO_VIDEO = "This browser cannot write video. A current Chrome or Edge can.";

const CODECS = [
  ["vp9", "vp09.00.41.08"],
  ["vp8", "vp8"],
] as const;
/** A token is short, and any blur would show as a jump where it loops. */
const BITS_A_PIXEL = { token: 0.35, fight: 0.1 };
const SECONDS_A_KEY_FRAME = 5;
const MOST_QUEUED = 4;

type Codec = (typeof CODECS)[number];

/** The first that this browser can write, if any. */
export async function videoCodec(): Promise<Codec | undefined> {
  for (const one of typeof VideoEncoder === "undefined" ? [] : CODECS) {
    const answer = await VideoEncoder.isConfigSupported({ codec: one[1], width: 1280, height: 720 }).catch(
      () => undefined,
    );
    if (answer?.supported) return one;
  }
  return undefined;
}

/** One stream of pictures. */
class Encoder {
  readonly chunks: EncodedVideoChunk[] = [];
  metadata: EncodedVideoChunkMetadata | undefined;
  private readonly encoder: VideoEncoder;
  private failure: Error | undefined;

  constructor(config: VideoEncoderConfig) {
    this.encoder = new VideoEncoder({
      output: (chunk, metadata) => {
        this.chunks.push(chunk);
        this.metadata ??= metadata;
      },
      error: ({ message }) => {
        this.failure = new Error(`This browser could not write the video: ${message}`);
      },
    });
    this.encoder.configure(config);
  }

  async add(bytes: Uint8Array | Uint8ClampedArray, init: VideoFrameBufferInit, keyFrame: boolean): Promise<void> {
    while (this.encoder.encodeQueueSize >= MOST_QUEUED && !this.failure)
      await new Promise((resolve) => this.encoder.addEventListener("dequeue", resolve, { once: true }));
    if (this.failure) throw this.failure;
    const frame = new VideoFrame(bytes, init);
    this.encoder.encode(frame, { keyFrame });
    frame.close();
  }

  async finish(frames: number): Promise<void> {
    await this.encoder.flush().catch((error) => Promise.reject(this.failure ?? error));
    if (this.chunks.length !== frames) throw new Error("No video was saved: this browser dropped some of its frames.");
  }

  close(): void {
    if (this.encoder.state !== "closed") this.encoder.close();
  }
}

/** WebM keeps transparency as a second, grey video beside the colours. */
function alphaAsGrey({ data, width, height }: ImageData): Uint8Array {
  const planes = new Uint8Array(1.5 * width * height).fill(128, width * height);
  for (let at = 0; at < width * height; at++) planes[at] = data[4 * at + 3];
  return planes;
}

/** The film's sides must be even. */
export async function webmOf(film: Film, isTransparent: boolean, progress: Progress): Promise<Uint8Array<ArrayBuffer>> {
  const codec = await videoCodec();
  if (!codec) throw new Error(NO_VIDEO);
  const { width, height, frames, framesASecond: framerate } = film;
  const bitrate = Math.ceil(width * height * framerate * BITS_A_PIXEL[isTransparent ? "token" : "fight"]);
  const config = {
    codec: codec[1],
    width,
    height,
    framerate,
    bitrate,
    hardwareAcceleration: "prefer-software",
  } as const;
  const [colour, alpha] = [new Encoder(config), isTransparent ? new Encoder(config) : undefined];
  try {
    for (let i = 0; i < frames; i++) {
      await progress(i / frames);
      const pixels = pixelsOf(film.frame(i));
      const timing = { timestamp: Math.round((i * 1e6) / framerate), duration: Math.round(1e6 / framerate) };
      const init = { codedWidth: width, codedHeight: height, ...timing };
      const isKey = i % (SECONDS_A_KEY_FRAME * framerate) === 0;
      await colour.add(pixels.data, { ...init, format: "RGBX" }, isKey);
      await alpha?.add(alphaAsGrey(pixels), { ...init, format: "I420", colorSpace: { fullRange: true } }, isKey);
    }
    await colour.finish(frames);
    await alpha?.finish(frames);
    return await muxed(codec, framerate, colour, alpha);
  } finally {
    colour.close();
    alpha?.close();
  }
}

async function muxed(
  [codec]: Codec,
  frameRate: number,
  colour: Encoder,
  alpha?: Encoder,
): Promise<Uint8Array<ArrayBuffer>> {
  const [target, source] = [new BufferTarget(), new EncodedVideoPacketSource(codec)];
  const output = new Output({ format: new WebMOutputFormat(), target });
  output.addVideoTrack(source, { frameRate });
  await output.start();
  for (const [i, chunk] of colour.chunks.entries()) {
    const grey = alpha && EncodedPacket.fromEncodedChunk(alpha.chunks[i]);
    const packet = EncodedPacket.fromEncodedChunk(chunk, grey && { alpha: grey.data });
    // A player can start only where both streams can.
    await source.add(grey?.type === "delta" ? packet.clone({ type: "delta" }) : packet, colour.metadata);
  }
  await output.finalize();
  return new Uint8Array(target.buffer ?? new ArrayBuffer(0));
}
