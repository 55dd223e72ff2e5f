// The page of `--picture FILE.html` in real Chromium. Screenshots go to target/screenshots.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../../../", import.meta.url));
const folder = `${root}target/screenshots/`;
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args: ["--disable-quic"] });
after(() => browser.close());

const SAMPLE = "6 4\n0100\n1110\n1000\n0000\n0111\n0000\n";
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: "dark" };

/** Has a package write a page, and opens it offline. An error or a request fails the test. */
async function open(context, [name, ...args], input, options = {}) {
  const file = `${folder}${context.name.replace(/\W+/g, "-")}`;
  const [flags, command] = args.includes("--") ? [args.slice(0, args.indexOf("--")), args.slice(args.indexOf("--"))] : [args, []];
  const cargo = ["run", "--quiet", "--package", name, "--", ...flags, "--picture", `${file}.html`, ...command];
  const { stdout, stderr } = spawnSync("cargo", cargo, { cwd: root, input, encoding: "utf8" });
  assert.ok(stdout, stderr);

  const page = await browser.newPage({ offline: true, ...options });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  context.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  const start = performance.now();
  await page.goto(pathToFileURL(`${file}.html`).href);
  await page.waitForSelector("body[data-step]");
  context.diagnostic(`opened in ${Math.round(performance.now() - start)} ms`);
  return Object.assign(page, {
    answer: stdout,
    bytes: statSync(`${file}.html`).size,
    shoot: (label = "") => page.screenshot({ path: `${file}${label}.png`, fullPage: true }),
    isAt: (step) => page.waitForSelector(`body[data-step="${step}"]`),
    says: (id, text) => page.locator(id, { hasText: text }).waitFor(),
    titles: () => page.locator("figcaption").allTextContents(),
    pixels: (panel) =>
      page.locator("canvas").nth(panel).evaluate(async (canvas) => {
        await new Promise(requestAnimationFrame);
        return canvas.toDataURL();
      }),
  });
}

/** The centre of a cell of a small grid, whose cells have their largest size. */
const centre = (row, col) => ({ position: { x: 38 + 56 * col, y: 38 + 56 * row } });

test("a small maze", async (context) => {
  const page = await open(context, ["boj-2206"], SAMPLE);
  assert.deepEqual(await page.titles(), ["before the break", "after the break"]);
  assert.equal(await page.inputValue("#step"), await page.getAttribute("#step", "max"));
  await page.shoot();

  await page.keyboard.press("Home");
  await page.says("#queue", "1 state queued: (0, 0; before the break)");
  await page.click("#forward");
  await page.says("#queue", /2 states queued: \(0, 1; after the break\) \(1, 0; after/);
  await page.locator("#step").fill("9");
  await page.isAt(9);
  await page.shoot("-under-way");
  await page.keyboard.press("ArrowLeft");
  await page.isAt(8);

  await page.click("#play");
  await page.isAt(15);
  await page.says("#play", "Play");
  // The route to a cell after the break begins in the panel before it.
  const before = await page.pixels(0);
  await page.locator("canvas").nth(1).hover(centre(2, 3));
  await page.says("#pointed", "row 2, column 3, after the break: cells 6");
  assert.notEqual(await page.pixels(0), before);
  await page.shoot("-pointed");
});

test("a phone in the dark", async (context) => {
  const page = await open(context, ["boj-2206"], SAMPLE, PHONE);
  await page.tap("#back");
  await page.isAt(14);
  await page.locator("canvas").nth(1).tap(centre(3, 0));
  await page.says("#pointed", "row 3, column 0, after the break: cells 10");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await page.shoot();
});

test("2206 at full size", async (context) => {
  let state = 1;
  const cell = () => ((state = (state * 48271) % 2147483647) % 100 < 33 ? "1" : "0");
  const rows = Array.from({ length: 1000 }, (_, row) =>
    Array.from({ length: 1000 }, (_, col) => (row + col < 9 || row + col > 1989 ? "0" : cell())).join(""),
  );
  const page = await open(context, ["boj-2206"], `1000 1000\n${rows.join("\n")}\n`);
  assert.ok(page.bytes < 8e6, `${page.bytes} bytes`);
  await page.shoot();
  const frame = await page.locator("#step").evaluate(async (slider) => {
    const start = performance.now();
    for (let step = 1; step <= 50; step++) {
      slider.value = 20 * step;
      slider.dispatchEvent(new Event("input"));
      await new Promise(requestAnimationFrame);
    }
    return (performance.now() - start) / 50;
  });
  context.diagnostic(`${page.bytes} bytes; ${Math.round(frame)} ms a frame while scrubbing`);
  await page.isAt(1000);

  const canvas = page.locator("canvas").nth(1);
  for (let presses = 0; presses < 6; presses++) await page.click("#zoom-in");
  await canvas.hover();
  await page.says("#pointed", /^row (499|500), column (499|500)/);
  await page.shoot("-zoomed");
  await page.mouse.down();
  await canvas.hover({ position: { x: 20, y: 20 } });
  await page.mouse.up();
  await canvas.hover();
  await page.says("#pointed", /^row 50[4-9], column 5(0[4-9]|1)/);
});

test("several tests", async (context) => {
  const page = await open(context, ["boj-7562"], "3\n8\n0 0\n7 0\n5\n0 0\n4 4\n4\n1 1\n1 1\n");
  assert.deepEqual(await page.titles(), ["test 1"]);
  await page.shoot();
  await page.click("#next");
  await page.says("figcaption", "test 2");
  await page.locator("canvas").hover(centre(4, 4));
  await page.says("#pointed", "row 4, column 4, test 2: moves 4");
  await page.keyboard.press("PageDown");
  await page.says("figcaption", "test 3");
  assert.ok(await page.isDisabled("#next"));
});

test("a sequence of boards", async (context) => {
  const page = await open(context, ["boj-1525"], "1 0 3\n4 2 5\n7 8 6\n");
  await page.says("#queue", "The board after 3 of 3 moves");
  const solved = await page.pixels(0);
  await page.keyboard.press("ArrowLeft");
  await page.says("#queue", "after 2 of 3");
  assert.notEqual(await page.pixels(0), solved);
  await page.shoot();
});

test("a stress report", async (context) => {
  const shout = "</script><b>틀림</b>";
  const program = ["--", process.execPath, "--print", `${JSON.stringify(shout)}`];
  const page = await open(context, ["xtask", "stress", "2206", "--seed", "1", "--no-hints", ...program], "");
  const notes = await page.locator("#notes").innerText();
  assert.ok(notes.includes("1 1\n0") && notes.includes(shout), notes);
  assert.equal(await page.locator("#notes b").count(), 0);
  await page.shoot();
});

test("a stress report with a hint", async (context) => {
  const page = await open(context, ["xtask", "stress", "2206", "xtask/tests/programs/one_flag.rs", "--seed", "1"], "");
  await page.says("#notes", "one visited flag a cell");
  await page.shoot();
});
