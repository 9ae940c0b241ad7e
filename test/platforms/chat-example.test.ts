import { once } from "node:events";
import { createServer } from "node:net";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { root } from "#support/generated-project";
import { userFolder } from "#support/installed-project";
import { succeed } from "#support/shell";
import { typeErrors } from "#support/type-check";

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

test("the chat example shows each part of a reply as it arrives", async () => {
  const { folder, run, serve } = userFolder({ "main.ts": 'import "./examples/chat/page.js";' });
  const [port, standInPort] = await freePorts(2);
  const urls = [port, standInPort].map((each) => `http://127.0.0.1:${each}/docs`);
  await serve(`PORT=${port} STAND_IN_PORT=${standInPort} bash examples/chat/run.sh`, urls);

  const executablePath = succeed("command -v chromium", root).trim();
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${port}/`);
  await page.evaluate(`{
    const main = document.querySelector("main");
    window.shown = [];
    const record = () => shown.push([...main.children].map((line) => line.textContent));
    new MutationObserver(record).observe(main, { childList: true });
  }`);
  await page.click("button");
  await page.waitForSelector(".cost, .error");

  const shown = await page.evaluate("shown");
  expect(shown.at(-1)).toEqual([
    "I need today's table.",
    "Searched the web.",
    "Found the sources.",
    "High tide is at 14:05.",
    'set_reminder({"local_time":"13:30","note":"Cast off"})',
    "$0.0075",
  ]);
  expect(shown.map((lines) => lines.at(-1))).toEqual(
    expect.arrayContaining([
      "I need ",
      "Searching the web…",
      "High tide ",
      'set_reminder({"local_time":"13:30","note":"Cast "})',
    ]),
  );
  expect(typeErrors(folder)).toBe("");
  expect(run("mypy --strict examples/chat").output).toMatch(/^Success/);
});
