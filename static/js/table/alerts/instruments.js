/** The bell, the guns and the wind, made from oscillators and noise. Times are the context's. */

/** A bell's overtones are not harmonics: ratios to its strike note, and their loudness. */
const PARTIALS = [
  [1, 0.2],
  [2.76, 0.1],
  [5.4, 0.04],
];
const [RING_SECONDS, BOOM_SECONDS, NOISE_SECONDS] = [1.6, 1.4, 4];
const SILENCE = 1e-4;

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

/** Strike the bell at a time.
 * @param {BaseAudioContext} audio @param {number} at @param {number} [strength] */
export function bell(audio, at, strength = 1) {
  for (const [ratio, loudness] of PARTIALS) {
    const tone = new OscillatorNode(audio, { frequency: 660 * ratio });
    tone.connect(fading(audio, at, loudness * strength, RING_SECONDS));
    tone.start(at);
    tone.stop(at + RING_SECONDS);
  }
}

/** Fire a gun at a time. It is a crack that dulls into a rumble, over a thump.
 * @param {BaseAudioContext} audio @param {number} at */
export function gun(audio, at) {
  const muffle = new BiquadFilterNode(audio, { type: "lowpass" });
  muffle.frequency.setValueAtTime(1600, at).exponentialRampToValueAtTime(70, at + 0.7);
  const blast = noise(audio);
  blast.connect(muffle).connect(fading(audio, at, 0.35, BOOM_SECONDS));
  blast.start(at, Math.random() * NOISE_SECONDS);
  blast.stop(at + BOOM_SECONDS);

  const thump = new OscillatorNode(audio);
  thump.frequency.setValueAtTime(95, at).exponentialRampToValueAtTime(36, at + 0.3);
  thump.connect(fading(audio, at, 0.25, 0.6));
  thump.start(at);
  thump.stop(at + 0.6);
}

/** Start the wind in a calm, and return the function that sets its force, from 0 to 1.
 * @param {BaseAudioContext} audio */
export function wind(audio) {
  const rigging = new BiquadFilterNode(audio, { type: "bandpass", frequency: 250, Q: 1.4 });
  const volume = new GainNode(audio, { gain: 0 });
  const air = noise(audio);
  air.connect(rigging).connect(volume).connect(audio.destination);
  air.start();

  // Two slow waves that never fall into step make the gusts.
  for (const frequency of [0.11, 0.27]) {
    const gusts = new OscillatorNode(audio, { frequency });
    gusts.connect(new GainNode(audio, { gain: 350 })).connect(rigging.detune);
    gusts.start();
  }

  return (/** @type {number} */ force) => {
    volume.gain.setTargetAtTime(0.22 * force, audio.currentTime, 0.5);
    rigging.frequency.setTargetAtTime(250 + 500 * force, audio.currentTime, 0.5);
  };
}

/** @param {BaseAudioContext} audio @param {number} at @param {number} loudness
 * @param {number} seconds */
function fading(audio, at, loudness, seconds) {
  const fade = new GainNode(audio);
  fade.gain.setValueAtTime(loudness, at).exponentialRampToValueAtTime(SILENCE, at + seconds);
  fade.connect(audio.destination);
  return fade;
}

/** @param {BaseAudioContext} audio */
function noise(audio) {
  if (!noises.has(audio)) {
    const { sampleRate } = audio;
    const buffer = new AudioBuffer({ length: sampleRate * NOISE_SECONDS, sampleRate });
    const samples = Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1);
    buffer.copyToChannel(samples, 0);
    noises.set(audio, buffer);
  }
  return new AudioBufferSourceNode(audio, { buffer: noises.get(audio), loop: true });
}
