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
 * @param {Response | Promise<Response>} response The gzipped module.
 * @param {string} offline The service worker, or nothing in the version that is one file.
 */
export async function start(program, response, offline) {
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && failed(CRASHED));
  try {
    const packed = (await response).body;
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

let hasStorageChanged = false;

addEventListener("storage", (event) => {
  if (event.key !== null && !event.key.startsWith("nimlab/")) return;
  hasStorageChanged = true;
  wake();
});

/** Whether another tab has stored something since this was last asked. @returns {boolean} */
export function takeStorageChange() {
  const hasChanged = hasStorageChanged;
  hasStorageChanged = false;
  return hasChanged;
}

const TAB_LEARNER = "nimlab/learner";

/** @returns {string | undefined} */
export function tabLearner() {
  try {
    return sessionStorage.getItem(TAB_LEARNER) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} name */
export function setTabLearner(name) {
  try {
    sessionStorage.setItem(TAB_LEARNER, name);
  } catch {
    // Where nothing can be stored there is no learner to come back to, and the program says so.
  }
}

let isAtRisk = false;

addEventListener("beforeunload", (event) => isAtRisk && event.preventDefault());

/** @param {boolean} hasUnstoredWork */
export function setAtRisk(hasUnstoredWork) {
  isAtRisk = hasUnstoredWork;
}

/** @returns {string} */
export function randomName() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0");
}

// The clipboard

/** @type {boolean | undefined} */
let copied;

/** @param {() => Promise<void>} write @returns {Promise<boolean>} */
async function copy(write) {
  copied = undefined;
  try {
    await write();
    copied = true;
  } catch {
    copied = false;
  }
  wake();
  return copied;
}

/** Text on the canvas can be copied only through the clipboard that has just refused. @param {string} text */
function offerToCopyByHand(text) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("copy"));
  const field = dialog.querySelector("textarea");
  field.value = text;
  dialog.showModal();
  field.select();
}

// The program listens to these on the whole page, and would take them from that dialog.
for (const kind of ["copy", "cut", "paste"]) {
  addEventListener(kind, (event) => document.querySelector("#copy[open]") && event.stopPropagation(), true);
}

/** @param {string} text */
export async function copyText(text) {
  if (!(await copy(() => navigator.clipboard.writeText(text)))) offerToCopyByHand(text);
}

/** @param {number} width @param {number} height @param {Uint8Array} rgba */
export function copyImage(width, height, rgba) {
  const pixels = new ImageData(new Uint8ClampedArray(rgba), width, height);
  copy(() => {
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext("2d").putImageData(pixels, 0, 0);
    return navigator.clipboard.write([new ClipboardItem({ "image/png": canvas.convertToBlob() })]);
  });
}

/** @returns {boolean | undefined} */
export function wasCopied() {
  return copied;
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

/** @typedef {[string, File]} NamedFile A file, after the way to it from what was chosen or dropped. */

/** @param {NamedFile[]} files @returns {Promise<string[]>} The files and folders at the top. */
async function hold(files) {
  const folder = `opened-${++lots}`;
  for (const path of opened.keys()) if (!path.endsWith(".toml")) opened.delete(path);
  await Promise.all(files.slice(0, MOST_FILES).map(([name, file]) =>
    // One that cannot be read is reported as a file that is not there.
    file.slice(0, MOST_BYTES).arrayBuffer().then((bytes) => opened.set(`${folder}/${name}`, new Uint8Array(bytes)), () => {})
  ));
  return [...new Set(files.map(([name]) => `${folder}/${name.split("/")[0]}`))];
}

/** Adds the hand-ins in a folder. @param {FileSystemDirectoryEntry} folder @param {NamedFile[]} files */
async function gather(folder, files) {
  const reader = folder.createReader();
  // A reader gives a few entries at a time, and then none.
  while (files.length < MOST_FILES) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (entries.length === 0) return;
    for (const entry of entries) {
      if (entry.isDirectory) await gather(entry, files);
      else if (/\.json$/i.test(entry.name)) {
        await new Promise((done) => entry.file((file) => done(files.push([entry.fullPath.slice(1), file])), done));
      }
    }
  }
}

/** @param {string} ending @param {boolean} multiple */
export function chooseFiles(ending, multiple) {
  // Phones offer no file at all for an ending that they do not know.
  const accept = ending === "json" ? (multiple ? ".json,.zip" : ".json") : "";
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple, hidden: true });
  const done = async () => {
    input.remove();
    chosen = await hold([...input.files].map((file) => [file.name, file]));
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
  // What was dropped can be asked for only before the first wait.
  const items = [...event.dataTransfer.items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  /** @type {NamedFile[]} */
  const files = [];
  for (const [entry, file] of items) {
    if (entry?.isDirectory) await gather(entry, files);
    else if (file) files.push([file.name, file]);
  }
  // A folder with no hand-in is passed on all the same, so that the program says something of it.
  dropped = files.length > 0 ? await hold(files) : items.flatMap(([entry]) => (entry ? [`${entry.name}/*.json`] : []));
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

export function forgetLink() {
  history.replaceState(null, "", location.href.split("#")[0]);
}

/**
 * A copy on a disk is of no use in a link. Nor is one in a frame, whose address is the learning platform's
 * own affair. What follows a "?" may be a token that signs its owner in.
 * @returns {string | undefined}
 */
export function ownAddress() {
  return location.protocol.startsWith("http") && window === top ? location.origin + location.pathname : undefined;
}

// RFC 1924's digits, with a full stop for the "<" that could end a script early.
const BASE_85 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;.=>?@^_`{|}~";

// The one-file page holds the program in base 85, which is half a megabyte shorter than base 64.
export function inlined(text) {
  const values = new Uint8Array(128);
  [...BASE_85].forEach((digit, value) => (values[digit.charCodeAt(0)] = value));
  const groups = Math.ceil(text.length / 5);
  const words = new DataView(new ArrayBuffer(4 * groups));
  for (let group = 0; group < groups; group++) {
    let word = 0;
    for (let at = 5 * group; at < 5 * group + 5; at++) {
      word = 85 * word + (at < text.length ? values[text.charCodeAt(at)] : 84);
    }
    words.setUint32(4 * group, word);
  }
  return new Response(new Uint8Array(words.buffer, 0, Math.floor((4 * text.length) / 5)));
}
