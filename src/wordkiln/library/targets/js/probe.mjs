// Runs a module for node.py: `node probe.mjs MODULE TASK`, with JSON in and out.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [file, task] = process.argv.slice(2);
const words = await import(pathToFileURL(file).href);
const given = JSON.parse(readFileSync(0, "utf8"));

const TASKS = {
  /** Each list of words comes with its numbers, and sorted, so that a block is decoded once. */
  answer: () => ({
    count: words.count,
    all: [...words.withPrefix("")],
    words: given.words.map(([word, number]) => [words.get(number), words.find(word)]),
    strings: given.strings.map((text) => [words.contains(text), words.hasPrefix(text)]),
    subsets: given.subsets.map(([name, numbers]) => ({
      count: words[name].count,
      got: numbers.map((number) => words[name].get(number)),
      members: given.words.filter(([word]) => words[name].contains(word)).length,
    })),
  }),

  /** The least nanoseconds that each of some blocks takes, which leaves out pauses and compiling. */
  time() {
    const least = given.blocks.map(() => Infinity);
    for (let round = 0; round < given.rounds; round++) {
      given.blocks.forEach((block, at) => {
        const [before, cpuBefore] = [performance.now(), process.cpuUsage()];
        words.$readBlock(block);
        // Other programs add to the clock's time, and this one's other threads to the processor's.
        const clock = Math.ceil(1e6 * (performance.now() - before));
        const { user, system } = process.cpuUsage(cpuBefore);
        least[at] = Math.min(least[at], clock, 1000 * (user + system) || Infinity);
      });
    }
    return least;
  },
};

process.stdout.write(JSON.stringify(TASKS[task]()));
