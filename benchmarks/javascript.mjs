// For javascript.py: what a module that exports `contains` costs in a new process.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { scattered, inOrder } = JSON.parse(readFileSync(0, "utf8"));

function memory() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The clock counts other programs' time, and the processor this one's other threads. */
async function milliseconds(work) {
  const [clock, processor] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(processor);
  return Math.min(performance.now() - clock, (user + system) / 1000 || Infinity);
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
