// A program that uses every export of the module whose address it is given.
const words = await import(process.argv[2]);
const { count, get, contains, find, hasPrefix, withPrefix, short } = words;

console.log(`${count} words, in the order ${[0, 1, 2].map(get)}`);
console.log(`past the end is ${get(count)}`);
console.log(`contains gives ${contains("kiln")} or ${contains("KILN")}`);
console.log(`find gives ${find("kiln")} or ${find("kil")}`);
console.log(`hasPrefix gives ${hasPrefix("kil")} or ${hasPrefix("kilns")}`);
console.log(`withPrefix gives ${[...withPrefix("k")]}, and of all ${[...withPrefix("")]}`);
console.log(`the subset has ${short.count} word, ${short.get(0)}`);
console.log(`its contains gives ${short.contains("a")} or ${short.contains("kiln")}`);
