// From an empty board to a link that a friend wins.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { PHONE, browserTest } from "./harness/browser.js";
import { desktopTest } from "./harness/desktop.js";
import { eventually, newFile, tileCount } from "./harness/player.js";
import { dropFiles } from "./harness/x-client.js";

const NAME = "小桥流水";

browserTest("a level is drawn, named, tested and shared, and a friend wins it", async (web) => {
  const author = await web.open("", { permissions: ["clipboard-read", "clipboard-write"] });
  await author.press("editor", "mirror");
  const { centres } = await author.untilScreen("editor");
  await author.page.mouse.move(...centres[2][3]);
  await author.page.mouse.down();
  await author.page.mouse.move(...centres[2][5]);
  await author.page.mouse.move(...centres[3][5]);
  await author.page.mouse.up();
  await author.press("wall");
  await author.pick([3, 4]);
  await author.press("picture", "kind-6");
  await author.pick([3, 3]);
  await author.press("name");
  await author.page.fill("#answer", NAME);
  await author.key("Enter");
  const { board } = await author.until(({ debug }) => debug.name === NAME && debug.finding === "Winnable");
  assert.deepEqual(board.slice(2, 4), ["...??????...", "...🐼#??#🐼..."]);

  await author.press("test");
  await author.win();
  await author.press("leave");
  await author.untilBoard(board);
  await author.press("share");
  const link = await eventually(() => author.page.evaluate("navigator.clipboard.readText()"));

  const friend = await web.open(String(link));
  const dealt = await friend.untilScreen("play");
  assert.equal(tileCount(dealt), 10);
  assert.match(dealt.board[3], /^\.\.\.🐼#..#🐼\.\.\.$/u);
  await friend.win();
  await friend.press("leave", "levels", "edit-0");
  assert.equal((await friend.untilBoard(board)).debug.name, NAME);
});

browserTest("a draft tapped out on a phone survives a reload, odd tile and all", async (web) => {
  const tab = await web.open("", PHONE);
  await tab.press("editor");
  await tab.pick([0, 0], [0, 1], [7, 7]);
  const { board } = await tab.until((state) => tileCount(state) === 3);
  await tab.page.reload();
  assert.match(String((await tab.untilBoard(board)).message), /no partner/);
});

const SECRET = "51.5007N 0.1246W";

/** A camera's photo: black above white once it is turned upright, with a note of where it was taken. */
function photo() {
  const drawing = ["-size", "2000x3000", "xc:black", "xc:white", "+append", "jpg:-"];
  const jpeg = execFileSync("convert", drawing, { maxBuffer: Infinity });
  const turnRight = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  const place = Buffer.concat([Buffer.from([0xff, 0xfe, 0, SECRET.length + 2]), Buffer.from(SECRET)]);
  return newFile(Buffer.concat([jpeg.subarray(0, 2), turnRight, place, jpeg.subarray(2)]), "us.jpg");
}

/** @param {import("./harness/browser.js").Tab} tab @param {string} id A field. @param {string} text */
async function fill(tab, id, text) {
  await tab.press(id);
  await tab.page.locator("dialog :is(input, textarea):visible").fill(text);
  await tab.page.getByRole("button", { name: "OK" }).click();
  await tab.until(({ screen }) => screen !== "prompt");
}

/** How many tiles are dark above their middle and light below it. @param {import("./harness/browser.js").Tab} tab */
async function uprightPhotos(tab) {
  const [{ centres }, picture] = [await tab.state(), await tab.picture()];
  // Play folds the empty margins away, so the cells are measured among the tiles.
  const [left, top] = centres[3][2];
  const pitch = (/** @type {number[]} */ [x, y]) => Math.hypot(x - left, y - top);
  const reach = Math.min(pitch(centres[3][3]), pitch(centres[4][2])) / 4;
  /** @param {number} x @param {number} y */
  const at = (x, y) => picture.brightness(x * PHONE.deviceScaleFactor, y * PHONE.deviceScaleFactor);
  /** @param {number[]} centre */
  const isPhoto = ([x, y]) => [x - reach, x, x + reach].every((x) => at(x, y - reach) < 12 && at(x, y + reach) > 245);
  return centres.flat().filter(isPhoto).length;
}

browserTest("a birthday pack with a photo is made on a phone, and a friend plays it from a link or a file", async (web) => {
  const author = await web.open("", PHONE);
  await author.press("editor");
  await author.pick([3, 2], [3, 3], [3, 4], [4, 2], [4, 3], [4, 4]);
  await author.press("picture", "more-pictures");
  const chooser = author.page.waitForEvent("filechooser");
  await author.press("add-photos");
  await (await chooser).setFiles([photo(), newFile("not a photo", "torn.jpg")]);
  await author.untilMessage("torn.jpg", "damaged");
  await author.press("pick-😀");
  await fill(author, "type", "婷婷");
  await author.until(({ debug }) => debug.pictures.join() === "Photo 1,😀,婷婷");
  await author.press("fit", "done");
  await eventually(() => uprightPhotos(author), (count) => count === 2);

  await author.press("pack");
  await fill(author, "pack-name", "婷婷的生日");
  await fill(author, "pack-author", "Nguyễn");
  await fill(author, "pack-intro", "婷婷，生日快乐！\n🎂");
  // Back closes a phone's keyboard, and must not lose the message with it.
  await author.press("pack-outro");
  await author.page.locator("#long-answer:visible").fill("Now for the cake.");
  await author.goBackTo("editor-pack");
  await author.press("copy-0", "share");
  const { share_link: link } = (await author.untilScreen("share")).debug;
  const download = author.page.waitForEvent("download");
  await author.press("save-file");
  const file = await (await download).path();
  const kept = Buffer.from(JSON.parse(readFileSync(file, "utf8")).pictures[0].split(",")[1], "base64");
  assert.ok(kept.length < 8000 && !kept.includes(SECRET) && !kept.includes("Exif"));

  for (const address of [link, ""]) {
    const friend = await web.open(address, PHONE);
    if (!address) await friend.page.setInputFiles("#level-file", file);
    assert.equal((await friend.untilScreen("intro")).message, "婷婷，生日快乐！\n🎂\n— Nguyễn");
    await friend.press("start");
    await eventually(() => uprightPhotos(friend), (count) => count === 2);
    await friend.win();
    await friend.press("next");
    assert.equal((await friend.win()).debug.outro, "Now for the cake.\n— Nguyễn");
    await friend.page.close();
  }
});

desktopTest("a photo dropped on the editor's window goes on its tiles", async (desktop) => {
  const game = await desktop.open();
  await game.press("editor");
  await game.pick([0, 0], [0, 1]);
  await game.until((state) => tileCount(state) === 2);
  await dropFiles(game, photo());
  await game.until(({ screen, debug }) => screen === "pictures" && debug.pictures.length === 1);
  await game.press("done");
  await game.until(({ debug }) => debug.pictures === "Photo 1Photo 1");
});
