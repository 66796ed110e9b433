import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { basename } from "node:path";
import open from "open";
import { ScenarioError } from "../scenario/problems.ts";
import { loadFile, readScenarioFile } from "./files.ts";
import { BAD_INPUT, complain, print, printWarnings } from "./terminal.ts";

const HOST = "127.0.0.1";
const PAGE = new URL("../../index.html", import.meta.url);

interface Options {
  readonly port: number;
  readonly browser: boolean;
}

/** Serves the app to this machine alone, until it is stopped. */
export async function openCommand(file: string | undefined, { port, browser }: Options): Promise<void> {
  if (file) printWarnings(file, loadFile(file).warnings);
  const page = await readFile(PAGE, "utf8");
  const server = createServer((request, response) => respond(request, response, page, file));
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (error) {
    const why = (error as NodeJS.ErrnoException).code === "EADDRINUSE" ? "it is in use" : (error as Error).message;
    complain(
      `Cannot use port ${port}: ${why}. If Stormgrid is already open, use its Open button; or pick another with --port.`,
    );
    process.exitCode = BAD_INPUT;
    return;
  }
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  print([`Stormgrid is at ${address}`, "Press Ctrl+C to stop."]);
  // The address is printed, so a machine with no browser to start loses nothing.
  if (browser)
    await open(address).then(
      (child) => child.on("error", () => {}),
      () => {},
    );
}

function respond(request: IncomingMessage, response: ServerResponse, page: string, file: string | undefined): void {
  // Another site could point its own name at this machine to read the scenario. Its requests carry that name.
  const isLocal = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? "");
  if (!isLocal || request.url?.split("?")[0] !== "/") {
    response.writeHead(isLocal ? 404 : 403).end();
    return;
  }
  const json = JSON.stringify(file ? dataForPage(file) : {}).replaceAll("<", "\\u003c");
  response.writeHead(200, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" });
  response.end(
    page.replace(
      "<head>",
      () => `<head><meta charset="utf-8"><script type="application/json" id="opened">${json}</script>`,
    ),
  );
}

/** The file is read for each request, so that a reload shows the latest edit. */
function dataForPage(file: string): object {
  try {
    const text = readScenarioFile(file);
    return { source: { file: basename(file), text, rulesFiles: loadFile(file, text).rulesFiles } };
  } catch (error) {
    if (error instanceof ScenarioError) return { error: error.message };
    throw error;
  }
}
