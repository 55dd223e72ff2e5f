const behaviour = require("fs").readFileSync(process.platform === "linux" ? "/dev/stdin" : 0, "utf8").trim();
const deep = (depth) => (depth ? Math.max(deep(depth - 1), 0) : 1);

while (behaviour === "spin");
if (behaviour === "crash") throw new Error("out of cheese");
let kept = [];
for (let round = 0; round < 600 && ["garbage", "hoard"].includes(behaviour); round++) {
  if (behaviour === "garbage" && round % 60 === 0) kept = [];
  kept.push(new Array(1 << 17).fill(round));
}
console.log(behaviour === "wrong" ? 7 : deep(behaviour === "deep" ? 300000 : 0));
