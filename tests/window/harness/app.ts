import type { ChildProcess } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { TestContext } from "node:test";
import { freePort } from "./loopback.ts";
import { Page } from "./page.ts";
import { isRunning, stop, writeScript } from "./processes.ts";
import { APP_BINARY, type Options, SCREENSHOTS, Stage } from "./stage.ts";
import { PATIENCE_MS, until } from "./until.ts";

export { APP_BINARY, COMMAND_BINARY, type Options, RUNTIME } from "./stage.ts";

/** The real app in its own window. */
export class App extends Stage {
  #driver?: ChildProcess;
  #page?: Page;

  /** A restart makes a new one. */
  get page(): Page {
    if (!this.#page) throw new Error("The app is not running");
    return this.#page;
  }

  get pid(): number {
    return Number(readFileSync(join(this.desktop.home, "app.pid"), "utf8"));
  }

  invoke<T>(command: string, args: object = {}): Promise<T> {
    return this.page.invoke(command, args);
  }

  async reload(): Promise<void> {
    await this.page.browser.refresh();
    await until("the page to load", () => this.page.text());
    await this.page.watchThePolicy();
  }

  /** Kills the app, as a power cut would, and opens it again on the same data. */
  async restart(): Promise<void> {
    const { pid } = this;
    if (this.#driver) await stop(this.#driver);
    await until("the app to end", () => !isRunning(pid));
    await this.launch();
  }

  /** Closes the window as a person would, on a desktop with no tray. Needs the option `windowManager`. */
  async quit(): Promise<void> {
    await this.desktop.closeWindow();
    await until("the app to end", () => !isRunning(this.pid));
  }

  /** Saves target/screenshots/NAME.png: the page, or the whole screen with its notifications. */
  async screenshot(name: string, of: "page" | "screen" = "page"): Promise<void> {
    mkdirSync(SCREENSHOTS, { recursive: true });
    const path = join(SCREENSHOTS, `${name}.png`);
    await this.page.settle();
    await this.desktop.screenshot(path, of === "page" ? await this.desktop.windows() : "root");
  }

  protected async saveLastScreen(path: string): Promise<void> {
    if (this.#page) await this.desktop.screenshot(path);
  }

  protected async launch(): Promise<void> {
    const { home, processes } = this.desktop;
    const launch = `echo $$ > '${home}/app.pid'; TAURI_WEBVIEW_AUTOMATION=true exec '${APP_BINARY}'`;
    const binary = writeScript(join(home, "launch"), launch);
    const port = await freePort();
    this.#driver = processes.start("WebKitWebDriver", [`--port=${port}`]);
    await until("WebKitWebDriver", async () => (await fetch(`http://127.0.0.1:${port}/status`)).ok);
    const capabilities = {
      "wdio:enforceWebDriverClassic": true,
      "webkitgtk:browserOptions": { binary },
      timeouts: { implicit: 0, pageLoad: PATIENCE_MS, script: PATIENCE_MS },
    };
    // Loaded here, so that the browser tests, which share team.ts, do not wait for it.
    const { remote } = await import("webdriverio");
    const page = new Page(
      await remote({ hostname: "127.0.0.1", port, logLevel: "silent", connectionRetryCount: 0, capabilities }),
    );
    this.#page = page;
    await until("the page to load", async () => (await page.invoke("templates")) && page.text());
    await page.watchThePolicy();
  }
}

/** Starts the app, and stops it when the test ends. */
export async function openApp(test: TestContext, options: Options = {}): Promise<App> {
  const app = new App();
  test.after(() => app.stop(test.name));
  await app.start(options);
  return app;
}
