import { request } from "node:http";
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { answer, clipboardOf, eventually, visit } from "../support/browser.ts";
import { fixture } from "../support/forms.ts";
import { loopback } from "../support/loopback.ts";
import { codesOf, spawnServer, startServer } from "../support/server.ts";
import { startSeaweed } from "./seaweed.ts";
import { button, drop, link, sheet, viewerOn } from "./viewer.ts";

const MARKUP = "<img src=x onerror=alert(1)>";
const MAIL = `Subject: Samples\nContent-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: text/html\n
<p>See the <b>enclosed</b> list.</p><img src="http://127.0.0.1:9/files/boards.jpg" alt="Boards" width="400" height="300">\n--b
Content-Type: text/plain\nContent-Disposition: attachment; filename="list.txt"\n\nVellum and marbled boards\n--b--\n`;

const { folder, server, open } = await viewerOn({
  "broken.pdf": "%PDF-1.7 and no more",
  "budget.xlsx": fixture("budget.xlsx"),
  "bundle.zip": zipSync({ "inner/report.pdf": fixture("report.pdf"), "torn.pdf": strToU8("%PDF-1.7 torn") }),
  "drawings.docx": fixture("office/drawings.docx"),
  "formula.html": "<p>So <math><mfrac><mi>a</mi><mi>b</mi></mfrac></math> holds.</p>",
  "locked.pdf": fixture("cases/encrypted-user-password.pdf"),
  "long.csv": `Row,Item,Price\n${Array.from({ length: 30_000 }, (_, n) => `${n + 1},item ${n + 1},4.50\n`).join("")}`,
  "mail.eml": MAIL,
  "report.pdf": fixture("report.pdf"),
  [`${MARKUP}.csv`]: `Item,Note\nglue,${MARKUP}\n`,
  "story.html": `<title>Paper</title><article><p>${"Rag paper lasts for centuries when it is kept dry. ".repeat(12)}</p>
    <img src="http://127.0.0.1:9/mill.png" alt="A mill"><p>&lt;b&gt; stays text, as it should in every view.</p></article>`,
  ...Object.fromEntries(Array.from({ length: 520 }, (_, n) => [`zoo/${n + 1000}.txt`, "x"])),
  "zz/Cafe\u0301s/menu.txt": "Soup",
  "zz/caf\u00e9.txt": "Tea",
});
const uploads = (page) => page.getByRole("list", { name: "Your uploads" }).getByRole("link");

test("is served under a policy that allows no inline script and no other origin, with its packages' licences", async () => {
  const policy = (await fetch(server.origin)).headers.get("content-security-policy");
  expect(policy).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(await (await fetch(`${server.origin}/viewer/LICENSES.txt`)).text()).toMatch(/^preact .*\(MIT\)/m);
});

test("deletes one upload of three from an S3 store, after a confirmation, however it is clicked", async () => {
  const seaweed = await startSeaweed();
  onTestFinished(seaweed.stop);
  const onS3 = await spawnServer([folder, "--store", "s3://quire/viewer", "--workers", "1"], {
    AWS_ENDPOINT_URL_S3: seaweed.s3.endpoint,
    AWS_ACCESS_KEY_ID: seaweed.s3.accessKeyId,
    AWS_SECRET_ACCESS_KEY: seaweed.s3.secretAccessKey,
  });
  const page = await visit(onS3.origin);
  await drop(page, { 'a "quoted".txt': "Dropped words", "b.txt": "B", "c.txt": "C" });
  await page.getByText("Dropped words").waitFor();
  expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe('a "quoted".txt');
  await page.reload();
  const ids = await uploads(page).evaluateAll((links) => links.map(({ hash }) => hash.slice("#id=".length)));
  const codes = () =>
    Promise.all(ids.map(async (id) => codesOf(await onS3.ask(`{ document(source: { id: "${id}" }) { size } }`))));

  await page.getByRole("button", { name: /^Delete a/ }).dblclick();
  await page.getByRole("dialog").waitFor();
  expect(await codes()).toEqual([[], [], []]);
  await button(page, "Delete").click();
  await page.getByText("is deleted").waitFor();
  expect(await uploads(page).allTextContents()).toEqual(["b.txt", "c.txt"]);
  expect(await codes()).toEqual([["NOT_FOUND"], [], []]);
});

test("gives each dropped file its own outcome", async () => {
  const page = await visit(server.origin);
  await drop(page, { "huge.bin": 70_000_000, "small.txt": "Small words", "vast.bin": 120_000_000 });
  await page.getByText("Small words").waitFor();
  const alerts = (await page.getByRole("alert").allTextContents()).sort();
  expect(alerts).toEqual([
    expect.stringMatching(/huge.bin \(70 MB\).*limit of 67.1 MB.*max-upload-bytes/),
    expect.stringMatching(/vast.bin \(120 MB\).*max-upload-bytes/),
  ]);
  expect(await uploads(page).allTextContents()).toEqual(["small.txt"]);
});

test("opens an archive's members and a mail's attachments as documents", async () => {
  const page = await open("bundle.zip");
  await page.getByRole("link", { name: "inner/report.pdf" }).click();
  await sheet(page, 1).locator("img").waitFor();
  await page.getByRole("main").getByRole("link", { name: "bundle.zip" }).click();
  await page.getByText("2 files").waitFor();
  await link(page, "mail.eml").click();
  await link(page, "Attachments").click();
  await page.getByRole("link", { name: "list.txt" }).click();
  await page.getByText("Vellum and marbled").waitFor();
  expect(await page.title()).toBe("list.txt – Quire");
});

test("says what an answer left out", async () => {
  const page = await open("bundle.zip", { view: "Markdown" });
  await page.getByText("leaves out 1 part").click();
  await page.getByRole("listitem").getByText("bundle.zip · torn.pdf").waitFor();
});

test("renders documents with their tables, pictures and formulas, and fetches no remote picture", async () => {
  const page = await open("budget.xlsx");
  await page.getByRole("cell", { name: "Dredging" }).waitFor();
  await link(page, "Tables").click();
  await page.getByRole("heading", { name: "Sheet Budget" }).waitFor();

  await link(page, "drawings.docx").click();
  await eventually(() =>
    page
      .locator("article img")
      .first()
      .evaluate((image: HTMLImageElement) => image.naturalWidth),
  ).toBeGreaterThan(0);
  await link(page, "formula.html").click();
  await link(page, "Document").click();
  await page.locator("article math mfrac").waitFor();
  await link(page, "mail.eml").click();
  await page.locator("article strong", { hasText: "enclosed" }).waitFor();
  expect(await page.getByRole("article").textContent()).toContain("[Picture: Boards]");
  await link(page, "story.html").click();
  await eventually(() => page.getByRole("article").textContent()).toMatch(/Rag paper.*A mill.*<b> stays text/s);
});

test("copies a table as CSV, and shows a document's markup as text", async () => {
  const page = await open(`${MARKUP}.csv`, { view: "Tables" });
  await button(page, "Copy as CSV").click();
  await page.getByText("Copied.").waitFor();
  expect(await clipboardOf(page)).toContain(`glue,${MARKUP}`);
  expect(await page.getByRole("cell").last().textContent()).toBe(MARKUP);
  await link(page, "Document").click();
  await page.getByRole("article").getByText(MARKUP).waitFor();
  await link(page, "Markdown").click();
  await page.locator(".markdown", { hasText: "glue" }).waitFor();
  expect(await page.locator("main img, .files img").count()).toBe(0);
});

test.each(["Tables", "Document"])("%s shows 30,000 rows a part at a time", async (view) => {
  const page = await open("long.csv", { view });
  await page.getByText("item 1", { exact: true }).waitFor();
  expect(await page.locator("tr").count()).toBeLessThan(1000);
  const parts = page.getByLabel("Rows", { exact: true });
  await parts.selectOption({ index: (await parts.locator("option").count()) - 1 });
  await page.getByText("item 30000").waitFor();
  expect(await page.locator("tr").first().textContent()).toBe("RowItemPrice");
});

test("lists a folder once past 500 files, and filters by folder names and either spelling of an accent", async () => {
  const page = await visit(server.origin);
  await button(page, "Show more").click();
  await button(page, "zz").waitFor();
  await button(page, "zoo").click();
  await page.reload();
  await link(page, "1000.txt").waitFor();
  await page.getByLabel("Filter by name").fill("café");
  await eventually(() => page.locator(".served a").allTextContents()).toEqual(["menu.txt", "café.txt"]);
});

test("searches the whole folder, and opens a hit in an attachment", async () => {
  const page = await visit(server.origin);
  await page.getByLabel("Search inside all files").fill("marbled");
  await page.keyboard.press("Enter");
  await page.getByText("1 hit", { exact: true }).waitFor();
  await page.getByText(/leaves out \d+ parts/).waitFor();
  await page.getByRole("link", { name: "mail.eml › list.txt" }).click();
  await page.getByText("1 of 1").waitFor();
  expect(await page.title()).toBe("list.txt – Quire");
});

test("says why a file does not open, over a button of ordinary size", async () => {
  const page = await open("broken.pdf");
  expect(await page.getByRole("alert").textContent()).toMatch(/Could not open broken.pdf.*truncated/);
  expect((await button(page, "Try again").boundingBox())!.height).toBeLessThan(40);
});

test("says what failed, for which file and what to do, when the network is cut", async () => {
  const page = await open("report.pdf");
  await sheet(page, 1).locator("img").waitFor();
  await page.context().setOffline(true);
  await link(page, "Tables").click();
  await page.getByText(/Could not read the tables of report.pdf.*Check your connection/).waitFor();
  await page.context().setOffline(false);
  await button(page, "Try again").click();
  await page.getByRole("table").first().waitFor();
});

test("asks for a password until it is right, only while its document is open, and keeps it out of the links", async () => {
  const page = await visit(server.origin);
  await link(page, "locked.pdf").click();
  await page.getByRole("dialog").waitFor();
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.goForward();
  await answer(page, "is locked", "wrong");
  await answer(page, "does not open", "grün-42");
  await sheet(page, 1).locator("img").waitFor();
  await button(page, "Queries").click();
  await page.getByText("$password").first().waitFor();
  expect(await page.content()).not.toContain("n-42");
});

test("works behind a proxy's path prefix, and asks again for a token that is wrong or cannot be sent", async () => {
  const guarded = await startServer({ folder, token: "a-token-for-this-test" });
  const proxy = await loopback((incoming, outgoing) => {
    const { url = "", method, headers } = incoming;
    if (!url.startsWith("/docs/")) return void outgoing.writeHead(404).end();
    const forwarded = request(guarded.origin + url.slice("/docs".length), { method, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode!, reply.headers)),
    );
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
  });
  const page = await visit(`${proxy.origin}/docs/#path=report.pdf`);
  await answer(page, "needs a token", "а-token-for-this-test");
  await answer(page, "outside ASCII", "wrong");
  await answer(page, "is wrong. Try again", "a-token-for-this-test");
  await sheet(page, 1).locator("img").waitFor();
  await link(page, "drawings.docx").click();
  await eventually(() =>
    page
      .locator("article img")
      .first()
      .evaluate((image: HTMLImageElement) => image.naturalWidth),
  ).toBeGreaterThan(0);
});
