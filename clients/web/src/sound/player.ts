import { TUNES, type Tune } from "./tunes";

const SAMPLE_RATE = 22_050;

let audio: AudioContext | undefined;
const rendered = new Map<Tune, AudioBuffer>();

// Browsers keep a page silent until it is touched.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(
    gesture,
    () =>
      void context()
        ?.resume()
        .catch(() => {}),
  );
}

function context(): AudioContext | undefined {
  if ("AudioContext" in window) audio ??= new AudioContext();
  return audio;
}

/** Struck-bar tones. A note that outlasts the tune wraps round, so that a loop has no seam. */
function render(audio: AudioContext, { secondsPerBeat, beats, volume, notes }: Tune): AudioBuffer {
  const perBeat = secondsPerBeat * SAMPLE_RATE;
  const buffer = audio.createBuffer(1, Math.round(beats * perBeat), SAMPLE_RATE);
  const samples = buffer.getChannelData(0);
  for (const [pitch, beat, ring] of notes) {
    const step = (2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / SAMPLE_RATE;
    const length = ring * perBeat;
    for (let n = 0; n < length; n++) {
      const left = 1 - n / length;
      // The music has two million samples, and `**` would take longer than the rest of the loop.
      const fade = left * left * left;
      const tone = Math.sin(step * n) + 0.3 * fade * Math.sin(2 * step * n);
      const at = (Math.round(beat * perBeat) + n) % samples.length;
      samples[at] = (samples[at] ?? 0) + volume * Math.min(n / 120, 1) * fade * tone;
    }
  }
  return buffer;
}

/** Plays a tune, the music in a loop, and returns what stops it. */
export function play(name: keyof typeof TUNES): () => void {
  const audio = context();
  if (!audio) return () => {};
  const tune = TUNES[name];
  const buffer = rendered.get(tune) ?? render(audio, tune);
  rendered.set(tune, buffer);
  const source = new AudioBufferSourceNode(audio, { buffer, loop: name === "music" });
  source.connect(audio.destination);
  source.start();
  return () => source.stop();
}
