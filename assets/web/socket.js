// The WebSocket to a room's server. There is at most one.
"use strict";

/** The server sends an empty message every four seconds, so after this long the line is dead. */
const LONGEST_SILENCE_MS = 10_000;

/** @type {WebSocket | undefined} */
let socket;
/** @type {number | undefined} */
let silenceTimer;

/** Whether the game is in a room, where a screen that sleeps would cut its player off. */
let isInRoom = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** A browser grants the lock only over HTTPS, and takes it back whenever the page is hidden. */
function updateWakeLock() {
  if (isInRoom && !document.hidden) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

function followNetwork() {
  updateWakeLock();
  if (isInRoom && !document.hidden) send({ Socket: "Online" });
}

addEventListener("online", followNetwork);
document.addEventListener("visibilitychange", followNetwork);

/** The game hears no more of it. */
function closeSocket() {
  isInRoom = false;
  updateWakeLock();
  dropSocket();
}

function dropSocket() {
  clearTimeout(silenceTimer);
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  socket = undefined;
}

function loseSocket() {
  dropSocket();
  send({ Socket: "Closed" });
}

/** @param {number} milliseconds */
function loseSocketAfter(milliseconds) {
  clearTimeout(silenceTimer);
  silenceTimer = setTimeout(loseSocket, milliseconds);
}

/** @param {string} url */
function openSocket(url) {
  dropSocket();
  isInRoom = true;
  updateWakeLock();
  // A bad address throws, as does a plain socket from a secure page.
  loseSocketAfter(0);
  socket = new WebSocket(url);
  loseSocketAfter(LONGEST_SILENCE_MS);
  socket.onopen = () => send({ Socket: "Opened" });
  socket.onclose = loseSocket;
  socket.onmessage = ({ data }) => {
    loseSocketAfter(LONGEST_SILENCE_MS);
    if (data) send({ Socket: { Text: data } });
    else sendOnSocket("");
  };
}

/** @param {string} text */
function sendOnSocket(text) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}
