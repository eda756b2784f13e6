/** A MIDI pitch, the beat that it starts on, and how many beats it rings for. */
export type Note = readonly [pitch: number, beat: number, beats: number];

export interface Tune {
  secondsPerBeat: number;
  beats: number;
  volume: number;
  notes: readonly Note[];
}

/** One pitch on each beat, the last left to ring. */
function run(secondsPerBeat: number, ring: number, pitches: number[]): Tune {
  const last = pitches.length - 1;
  const notes = pitches.map((pitch, beat): Note => [pitch, beat, beat === last ? ring : 2]);
  return { secondsPerBeat, beats: last + ring, volume: 0.22, notes };
}

/** A bar of music: a held bass, and a chord picked over it. */
function bar([bass, ...chord]: [number, ...number[]], index: number): Note[] {
  const picking = [0, 2, 1, 3, 2, 1, 3, 2].map(
    (string, beat): Note => [chord[string] ?? bass, index * 8 + beat, 3],
  );
  return [[bass, index * 8, 8], ...picking];
}

const CHORDS: [number, ...number[]][] = [
  [45, 57, 60, 64, 71],
  [41, 57, 60, 65, 67],
  [48, 55, 60, 64, 67],
  [43, 55, 59, 62, 69],
  [45, 57, 60, 64, 72],
  [50, 57, 62, 65, 69],
  [41, 57, 60, 64, 69],
  [40, 56, 59, 64, 68],
];

export const TUNES = {
  saved: run(0.07, 4, [72, 79]),
  turn: run(0.11, 5, [81, 86]),
  win: run(0.12, 9, [67, 72, 76, 79, 76, 84]),
  lose: run(0.26, 5, [64, 63, 62, 57]),
  music: { secondsPerBeat: 0.36, beats: 64, volume: 0.045, notes: CHORDS.flatMap(bar) },
} satisfies Record<string, Tune>;
