// Every sound is synthesised: decoding a file can hang a web view that has no codecs.
// WebKit plays Web Audio as ambient sound, so the silent switch of iOS mutes it, and other apps play on.

/** An open audio stream costs processor time even in silence. */
const IDLE_MS = 4000;
const BETWEEN_WAKINGS_MS = 1000;
const CLOSEST_KNOCKS_S = 0.035;

let context: AudioContext | null | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;
let wokenAt = -Infinity;
let lastKnockAt = -1;

const ignore = () => undefined;

/** Null on a machine with no audio. Nothing ever waits for it. */
function audio(): AudioContext | null {
  try {
    context = context === undefined ? new AudioContext() : context;
  } catch {
    context = null;
  }
  // iOS interrupts it for a call or another app, and may refuse the first try to wake it.
  if (context?.state !== 'running' && performance.now() - wokenAt > BETWEEN_WAKINGS_MS) {
    wokenAt = performance.now();
    context?.resume().catch(ignore);
  }
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => context?.suspend().catch(ignore), IDLE_MS);
  return context;
}

/** A struck wooden bar: a fundamental, and an inharmonic partial that dies sooner. */
function strike(out: AudioContext, at: number, hertz: number, volume: number, seconds: number): void {
  for (const [ratio, share] of [
    [1, 1],
    [2.76, 0.35],
  ] as const) {
    const tone = new OscillatorNode(out, { frequency: hertz * ratio });
    const level = new GainNode(out, { gain: 0 });
    level.gain.setValueAtTime(0, at);
    level.gain.linearRampToValueAtTime(volume * share, at + 0.003);
    level.gain.exponentialRampToValueAtTime(0.0001, at + seconds / ratio);
    tone.connect(level).connect(out.destination);
    tone.onended = () => level.disconnect();
    tone.start(at);
    tone.stop(at + seconds);
  }
}

/** Strikes each `[delay, hertz]`. While the audio clock stands still nothing piles up. */
function play(notes: [number, number][], volume: number, seconds: number, mayCrowd = false): void {
  const out = audio();
  if (!out || (!mayCrowd && out.currentTime - lastKnockAt < CLOSEST_KNOCKS_S)) return;
  if (mayCrowd && out.state !== 'running') return;
  lastKnockAt = out.currentTime;
  for (const [delay, hertz] of notes) strike(out, out.currentTime + delay, hertz, volume, seconds);
}

/** A hum that swells and bends upwards, as of a spring. */
function twang(): void {
  const out = audio();
  if (out?.state !== 'running') return;
  const at = out.currentTime;
  const tone = new OscillatorNode(out, { type: 'triangle', frequency: 150 });
  const level = new GainNode(out, { gain: 0 });
  tone.frequency.setValueAtTime(150, at + 0.06);
  tone.frequency.exponentialRampToValueAtTime(390, at + 0.26);
  level.gain.setValueAtTime(0, at);
  level.gain.linearRampToValueAtTime(0.16, at + 0.08);
  level.gain.exponentialRampToValueAtTime(0.0001, at + 0.36);
  tone.connect(level).connect(out.destination);
  tone.onended = () => level.disconnect();
  tone.start(at);
  tone.stop(at + 0.36);
}

/** A pentatonic scale downwards, so that any run of disks is in tune. */
function pitch(disk: number): number {
  const semitones = [0, 2, 5, 7, 9][(disk - 1) % 5] ?? 0;
  return 784 / 2 ** (Math.floor((disk - 1) / 5) + semitones / 12);
}

export const sound = {
  lift: (disk: number) => play([[0, pitch(disk) * 2]], 0.04, 0.05),
  land: (disk: number) => play([[0.08, pitch(disk)]], 0.22, 0.16),
  /** A magnet meets another: a click, and the knock right behind it. */
  snap: (disk: number) =>
    play(
      [
        [0.1, pitch(disk) * 4],
        [0.112, pitch(disk)],
      ],
      0.2,
      0.09,
    ),
  repel: twang,
  refuse: () =>
    play(
      [
        [0, 140],
        [0.09, 125],
      ],
      0.25,
      0.12,
    ),
  solved: () =>
    play(
      [784, 1047].map((hertz, index) => [0.12 + index * 0.07, hertz]),
      0.12,
      0.3,
      true,
    ),
  /** Higher as the seconds run out. */
  tick: (secondsLeft: number) => play([[0, secondsLeft > 3 ? 1320 : 1760]], 0.1, 0.07, true),
  win: () =>
    play(
      [523, 659, 784, 1047].map((hertz, index) => [0.22 + index * 0.09, hertz]),
      0.14,
      0.5,
      true,
    ),
};
