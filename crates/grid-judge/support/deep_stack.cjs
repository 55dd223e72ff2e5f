// Runs a program in a thread with a deep stack, as it would have on a judge.

const { readFileSync } = require("node:fs");
const { Worker } = require("node:worker_threads");

const [path, ...argv] = process.argv.slice(2);
// A thread has no stdin but what it is handed, and a program that reads the file itself must find it unread.
const text = readFileSync(path, "utf8");
const stdin = text.includes("process.stdin") && !text.includes("readFileSync");
const worker = new Worker(path, { argv, stdin, resourceLimits: { stackSizeMb: 64 } });
if (worker.stdin) process.stdin.pipe(worker.stdin);
worker.on("error", (error) => console.error(error));
worker.on("exit", (code) => (process.exitCode = code));
