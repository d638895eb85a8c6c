// The game's effects and music, through Web Audio.
"use strict";

/** A running context costs a little even in silence, so it rests after this long. */
const AUDIO_REST_MS = 10_000;

/** @type {AudioContext | undefined} */
let audio;
/** @type {number | undefined} */
let audioRestTimer;
/** @type {AudioBufferSourceNode | undefined} */
let latestSound;
/** @type {GainNode | undefined} What the music passes through, until it is stopped. */
let musicFader;

/** Starts the context, or brings it back from its rest or from a phone call. */
function wakeAudio() {
  // Before the player's first gesture a browser refuses sound, with a warning.
  if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
  const context = (audio ??= new AudioContext());
  // Safari has a state of its own, "interrupted".
  if (context.state !== "running") context.resume().catch(() => {});
  clearTimeout(audioRestTimer);
  audioRestTimer = setTimeout(() => context.suspend().catch(() => {}), AUDIO_REST_MS);
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
function playSound(samples, sampleRate) {
  wakeAudio();
  if (!audio) return;
  // Sounds that were kept waiting would all play at once.
  if (audio.state !== "running") latestSound?.stop();
  latestSound = sourceOf(audio, samples, sampleRate);
  latestSound.connect(audio.destination);
  latestSound.start();
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 * @param {number} delay In seconds.
 */
function playMusic(samples, sampleRate, delay) {
  wakeAudio();
  if (!audio) return;
  if (audio.state !== "running") stopMusic();
  musicFader ??= audio.createGain();
  musicFader.connect(audio.destination);
  const bar = sourceOf(audio, samples, sampleRate);
  bar.connect(musicFader);
  bar.start(audio.currentTime + delay);
}

/** It fades, since a sudden stop would click. */
function stopMusic() {
  musicFader?.gain.setTargetAtTime(0, musicFader.context.currentTime, 0.02);
  musicFader = undefined;
}

/**
 * @param {AudioContext} context
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
function sourceOf(context, samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return new AudioBufferSourceNode(context, { buffer });
}

/** A tile is picked as the finger lands, but Safari starts sound only as it lifts. */
function listenForAudioGestures() {
  for (const type of ["touchend", "mouseup", "keydown"]) addEventListener(type, wakeAudio, { capture: true });
}
