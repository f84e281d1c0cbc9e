import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { type Loopback, serve } from "../../window/harness/loopback.ts";
import { ROOT } from "../../window/harness/stage.ts";

const SCREENS = process.env.BUREAU_UI ?? join(ROOT, "ui/dist");
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

const { app } = JSON.parse(readFileSync(join(ROOT, "src-tauri/tauri.conf.json"), "utf8"));
// As Tauri does, the page's own style elements are given a nonce, and the policy is told of it.
const NONCE = crypto.randomUUID();
const { csp } = app.security;
const POLICY = Object.entries({ ...csp, "style-src": `${csp["style-src"]} 'nonce-${NONCE}'` }).map((rule) =>
  rule.join(" "),
);
const withNonce = (page: Buffer) => String(page).replaceAll("<style", `<style nonce="${NONCE}"`);

export const USUAL_WINDOW = { width: app.windows[0].width, height: app.windows[0].height };
export const SMALLEST_WINDOW = { width: app.windows[0].minWidth, height: app.windows[0].minHeight };

/** The built screens, under the product's content security policy. */
export function serveScreens(): Promise<Loopback> {
  return serve((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const file = join(SCREENS, pathname === "/" ? "index.html" : pathname);
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    readFile(file).then(
      (bytes) =>
        response
          .writeHead(200, { "content-type": type, "content-security-policy": POLICY.join("; ") })
          .end(type === "text/html" ? withNonce(bytes) : bytes),
      () => response.writeHead(404).end(),
    );
  });
}
