import type { Loudness } from "../../view/effects/storm-sound.ts";

/** Each part of a storm is noise through a filter. Pitches are in hertz, when it is faintest and when it is loudest. */
interface Voice {
  readonly filter: BiquadFilterType;
  readonly pitch: readonly [number, number];
  readonly resonance: number;
  readonly gain: number;
  /** How many times a second its pitch swells, and by how many cents. */
  readonly swell: readonly [number, number];
  readonly crackles?: boolean;
}

const VOICES: Record<keyof Loudness, Voice> = {
  wind: { filter: "bandpass", pitch: [260, 720], resonance: 4, gain: 1.6, swell: [0.17, 500] },
  rain: { filter: "bandpass", pitch: [5200, 3600], resonance: 0.5, gain: 0.22, swell: [0.09, 120] },
  roar: { filter: "lowpass", pitch: [130, 320], resonance: 3, gain: 1.9, swell: [0.6, 300] },
  rumble: { filter: "lowpass", pitch: [60, 120], resonance: 5, gain: 2.6, swell: [3.1, 350] },
  fire: { filter: "highpass", pitch: [1400, 700], resonance: 1, gain: 0.5, swell: [0.4, 300], crackles: true },
  water: { filter: "lowpass", pitch: [700, 1500], resonance: 1, gain: 0.55, swell: [0.31, 450] },
};

/** In seconds: the length of the noise before it repeats, and the time that a change takes to be mostly made. */
const [LOOP, GLIDE] = [5, 0.35];

function noiseOf(context: BaseAudioContext, crackles = false): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, LOOP * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  let burst = 0;
  for (let i = 0; i < samples.length; i++) {
    burst = Math.random() < 30 / context.sampleRate ? Math.random() : burst * 0.992;
    samples[i] = (Math.random() * 2 - 1) * (crackles ? 0.04 + burst : 1);
  }
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  source.start();
  return source;
}

/** Makes the sound of a storm, with no recording. */
export class Synth {
  private readonly context: BaseAudioContext;
  private readonly voices = new Map<keyof Loudness, { filter: BiquadFilterNode; level: GainNode }>();
  private readonly thunder: GainNode;

  constructor(context: BaseAudioContext) {
    // It keeps several loud parts together from clipping.
    const out = new DynamicsCompressorNode(context, { threshold: -12 });
    out.connect(new GainNode(context, { gain: 0.7 })).connect(context.destination);
    this.context = context;
    for (const [part, voice] of Object.entries(VOICES) as [keyof Loudness, Voice][]) {
      const filter = new BiquadFilterNode(context, {
        type: voice.filter,
        frequency: voice.pitch[0],
        Q: voice.resonance,
      });
      const level = new GainNode(context, { gain: 0 });
      noiseOf(context, voice.crackles).connect(filter).connect(level).connect(out);
      // Two swells that never fall into step make gusts that do not repeat.
      for (const times of [1, Math.E]) {
        const swell = new OscillatorNode(context, { frequency: voice.swell[0] * times });
        swell.connect(new GainNode(context, { gain: voice.swell[1] / times })).connect(filter.detune);
        swell.start();
      }
      this.voices.set(part, { filter, level });
    }
    this.thunder = new GainNode(context, { gain: 0 });
    noiseOf(context)
      .connect(new BiquadFilterNode(context, { frequency: 260 }))
      .connect(this.thunder)
      .connect(out);
  }

  set(loudness: Loudness): void {
    const now = this.context.currentTime;
    for (const [part, { filter, level }] of this.voices) {
      const { pitch, gain } = VOICES[part];
      level.gain.setTargetAtTime(gain * loudness[part], now, GLIDE);
      filter.frequency.setTargetAtTime(pitch[0] + (pitch[1] - pitch[0]) * loudness[part], now, GLIDE);
    }
  }

  clap(): void {
    const now = this.context.currentTime;
    this.thunder.gain.setTargetAtTime(5, now, 0.01).setTargetAtTime(0, now + 0.15, 0.7);
  }
}
