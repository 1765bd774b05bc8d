// For javascript.py: what a module that exports `contains` costs in a new process.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { scattered, inOrder } = JSON.parse(readFileSync(0, "utf8"));

function memory() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Of this thread's processor time, from Linux. The engine compiles on other threads. */
function now() {
  process.cpuUsage(); // brings the figure up to date
  return parseInt(readFileSync("/proc/thread-self/schedstat", "utf8")) / 1e6;
}

async function milliseconds(work) {
  const before = now();
  await work();
  return now() - before;
}

async function eachMicroseconds(words) {
  const total = await milliseconds(() => {
    if (!words.every(module.contains)) throw new Error("A word is missing.");
  });
  return (1000 * total) / words.length;
}

async function slowestMilliseconds(words) {
  let slowest = 0;
  for (const word of words) {
    slowest = Math.max(slowest, await milliseconds(() => module.contains(word)));
  }
  return slowest;
}

await import("data:text/javascript,"); // Node's own loader is not to be counted
const before = memory();
let module;
const figures = {
  loading: await milliseconds(async () => (module = await import(pathToFileURL(process.argv[2])))),
  slowest: await slowestMilliseconds(scattered),
  "a look-up": await eachMicroseconds(scattered),
  "one in order": await eachMicroseconds(inOrder),
  memory: memory() - before,
};
console.log(JSON.stringify(figures));
