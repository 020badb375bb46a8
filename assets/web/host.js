// What the page does for the program. src/platform/browser/host.rs declares the other side.

/** Asks the program for a frame. @type {() => void} */
let wake = () => {};

/** @param {string} text */
export function failed(text) {
  document.getElementById("message").textContent = text;
}

/** @param {() => void} repaint */
export function started(repaint) {
  wake = repaint;
  failed("");
}

const CRASHED = "Nimlab met an error of its own. Reload the page to go on from what it last saved.";

/**
 * @param {(options: {module_or_path: BufferSource}) => Promise<{work: () => void}>} program
 * @param {string} address Where the gzipped module is.
 * @param {string} offline The service worker, or nothing in the version that is one file.
 */
export async function start(program, address, offline) {
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && failed(CRASHED));
  try {
    const packed = (await fetch(address)).body;
    const bytes = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    const { work } = await program({ module_or_path: bytes });
    runJob = canSuspend ? WebAssembly.promising(work) : work;
  } catch (error) {
    failed(`Nimlab could not start: ${error.message}. Reload the page, or try a newer browser.`);
  }
  // Without it the page still works, but only while its host can be reached.
  if (offline) navigator.serviceWorker?.register(offline).catch(() => {});
}

// Keys that the program uses, and that would otherwise reload the page or open something over it.
addEventListener("keydown", (event) => {
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey && /^[degikl1-5]$/.test(event.key);
  if (isCommand || /^F[125]$/.test(event.key)) event.preventDefault();
}, true);

// Long work

const canSuspend = "Suspending" in WebAssembly;
/** The milliseconds that a job may run between two frames. */
const SLICE = 40;
/** @type {() => void | Promise<void>} */
let runJob;
/** When the running job must pause. It is infinite during a frame. */
let deadline = Infinity;
/** How many times in a row a job has been cancelled for lack of a way to suspend it. */
let restarts = 0;
let wasCancelled = false;

export function workSoon() {
  setTimeout(async () => {
    // A job that keeps nothing of its work needs ever longer tries, or it would never end.
    restarts = wasCancelled ? restarts + 1 : 0;
    wasCancelled = false;
    deadline = performance.now() + (canSuspend ? SLICE : 3 * SLICE * 1.1 ** restarts);
    try {
      const job = runJob();
      deadline = Infinity;
      await job;
    } catch {
      failed(CRASHED);
    }
    deadline = Infinity;
  });
}

/** @returns {boolean} */
export function isPauseDue() {
  return performance.now() > deadline;
}

/** @returns {Promise<number>} */
async function makeWay() {
  deadline = Infinity;
  // A timer would be slowed down in a tab that is hidden, and a message is not.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  deadline = performance.now() + SLICE;
  return 1;
}

/** @returns {number} */
function giveUp() {
  [deadline, wasCancelled] = [Infinity, true];
  return 0;
}

export const pause = canSuspend ? new WebAssembly.Suspending(makeWay) : giveUp;

// Storage

/** @template T @param {() => T} use @returns {T} */
function withStorage(use) {
  try {
    return use();
  } catch (error) {
    throw error.name === "QuotaExceededError"
      ? "the browser's storage is full"
      : "this browser lets the page store nothing";
  }
}

/** @param {string} key @returns {string | null} */
export function stored(key) {
  return withStorage(() => localStorage.getItem(key));
}

/** @param {string} key @param {string | undefined} text */
export function store(key, text) {
  withStorage(() => (text === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, text)));
}

/** @returns {string[]} */
export function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

const TAB = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @returns {string} */
export function tabName() {
  return TAB;
}

/** @returns {number} */
export function secondsNow() {
  return Date.now() / 1000;
}

// Files

/** Each is past the program's limits, so that it refuses what has been cut short here. */
const MOST_BYTES = 32 << 20;
const MOST_FILES = 1000;
/** The last lot of files that was chosen or dropped, and any lesson before it. @type {Map<string, Uint8Array>} */
const opened = new Map();
let lots = 0;
/** @type {string[] | undefined} */
let chosen;
/** @type {string[]} */
let dropped = [];

/** @param {FileList} files @returns {Promise<string[]>} */
async function hold(files) {
  const folder = `opened-${++lots}`;
  for (const path of opened.keys()) if (!path.endsWith(".toml")) opened.delete(path);
  return Promise.all([...files].slice(0, MOST_FILES).map(async (file) => {
    const path = `${folder}/${file.name}`;
    // A folder cannot be read, and is then reported as a file that is not there.
    await file.slice(0, MOST_BYTES).arrayBuffer().then((bytes) => opened.set(path, new Uint8Array(bytes)), () => {});
    return path;
  }));
}

/** @param {string} ending @param {boolean} multiple */
export function chooseFiles(ending, multiple) {
  // Phones offer no file at all for an ending that they do not know.
  const accept = ending === "json" ? ".json" : "";
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple, hidden: true });
  const done = async () => {
    input.remove();
    chosen = await hold(input.files);
    wake();
  };
  chosen = undefined;
  input.addEventListener("change", done);
  input.addEventListener("cancel", done);
  document.body.append(input);
  input.click();
}

/** @returns {string[] | undefined} */
export function takeChosen() {
  const paths = chosen;
  chosen = undefined;
  return paths;
}

addEventListener("drop", async (event) => {
  event.preventDefault();
  event.stopPropagation();
  dropped = await hold(event.dataTransfer.files);
  wake();
}, true);

/** @returns {string[]} */
export function takeDropped() {
  return dropped.splice(0);
}

/** @returns {string[]} */
export function openedPaths() {
  return [...opened.keys()];
}

/** @param {string} path @param {number} most @returns {Uint8Array | undefined} */
export function openedBytes(path, most) {
  return opened.get(path)?.subarray(0, most);
}

/** @param {string} name @param {Uint8Array} bytes */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Links

/** @type {string | undefined} */
let link = location.hash;

addEventListener("hashchange", () => {
  link = location.hash;
  wake();
});

/** @returns {string | undefined} */
export function takeLink() {
  const taken = link;
  link = undefined;
  return taken;
}

/** A copy on a disk is of no use in a link. @returns {string | undefined} */
export function ownAddress() {
  return location.protocol.startsWith("http") ? location.href.split("#")[0] : undefined;
}
