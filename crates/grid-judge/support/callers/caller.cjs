// Calls a function as Programmers or LeetCode would, with arguments from standard input.

const { readFileSync } = require("node:fs");
const { runInThisContext } = require("node:vm");

const [, name, mark, complaint, path] = process.argv.slice(2);
const lines = readFileSync(0, "utf8").split("\n").filter(Boolean);
const values = lines.map((line) => JSON.parse(line));
Object.assign(globalThis, { require, module: { exports: {} } });

try {
  runInThisContext(readFileSync(path, "utf8"), { filename: path });
  const own = runInThisContext(`typeof ${name} === "function" ? ${name} : null`);
  if (own && own.length <= values.length) {
    const answer = own(...values);
    const plain = (/** @type {string} */ _, /** @type {unknown} */ value) =>
      ArrayBuffer.isView(value) ? Object.values(value) : value;
    console.log(mark + (typeof answer === "object" || typeof answer === "string" ? JSON.stringify(answer, plain) : String(answer)));
  } else {
    console.error(complaint);
    process.exitCode = 1;
  }
} catch (error) {
  const report = String(error instanceof Error ? error.stack : error).split("\n");
  console.error(report.filter((line) => !/^\s+at /.test(line) || line.includes(path)).join("\n"));
  process.exitCode = 1;
}
