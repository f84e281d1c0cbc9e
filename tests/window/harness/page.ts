import type { Browser, Element } from "webdriverio";
import { until } from "./until.ts";

const ROLES = {
  button: "button, [role=button]",
  field: "input, textarea, select",
  heading: "h1, h2, h3, h4, h5, h6",
  link: "a",
  option: "option, [role=option]",
  tab: "[role=tab]",
  menuitem: "[role=menuitem]",
  progressbar: "progress, [role=progressbar]",
  /** The innermost element with these words. */
  text: "body *",
};

export type Role = keyof typeof ROLES;
/** A string is the whole label or text. */
export type Name = string | RegExp;

// Runs in the page. It is source text because tsx adds calls of its own helpers to a function.
const FIND = `
  const [selector, source, flags] = arguments;
  const pattern = new RegExp(source, flags);
  const names = (element) => [
    element.getAttribute("aria-label"),
    element.getAttribute("placeholder"),
    element.innerText,
    ...[...(element.labels ?? [])].map((label) => label.innerText.replace(/ *\\*$/, "")),
  ];
  const dialog = [...document.querySelectorAll("[aria-modal=true]")].pop();
  const found = [...document.querySelectorAll(selector)].filter((element) =>
    element.getClientRects().length > 0 && !element.disabled &&
    names(element).some((name) => name && pattern.test(name.replace(/\\s+/g, " ").trim())));
  const innermost = found.filter((outer) => !found.some((inner) => inner !== outer && outer.contains(inner)));
  return innermost.find((element) => dialog?.contains(element)) ?? innermost[0] ?? null;`;

const CENTRE = `
  const box = arguments[0].getBoundingClientRect();
  return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };`;

// What arrives from the backend can move an element between the aim and the click. That click is kept from whatever
// it lands on, and made again.
const CATCH_A_MISS = `
  const aim = arguments[0];
  window.hasMissed = false;
  window.onNextClick && removeEventListener("click", window.onNextClick, true);
  window.onNextClick = (event) => {
    window.hasMissed = aim.isConnected && !aim.contains(event.target);
    if (!window.hasMissed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("click", window.onNextClick, { capture: true, once: true });`;

const HAS_MISSED = `
  removeEventListener("click", window.onNextClick, true);
  return window.hasMissed;`;

const INVOKE = `
  const [command, args, done] = arguments;
  window.__TAURI_INTERNALS__.invoke(command, args).then((value) => done({ value }), (refusal) => done({ refusal }));`;

const SETTLED = `
  const done = arguments[0];
  const ending = document.getAnimations().filter((each) => each.effect.getTiming().iterations !== Infinity);
  Promise.allSettled([document.fonts.ready, ...ending.map((each) => each.finished)]).then(() => done());`;

// A frame is asked for only once the one before it is on screen.
const PAINTED = `requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(() => arguments[0]())));`;

// WebDriver runs nothing before the page does, so a style that was refused by now is known by having no sheet.
const WATCH_THE_POLICY = `
  window.blocked = [...document.querySelectorAll("style")].filter((style) => !style.sheet).map(() => "style-src-elem");
  document.addEventListener("securitypolicyviolation", (event) => window.blocked.push(event.effectiveDirective));`;

/** What a person sees and does in the window. Every method waits for what it needs. */
export class Page {
  constructor(readonly browser: Browser) {}

  find(role: Role, name: Name): Promise<Element> {
    return until(`the ${role} "${name}"`, () => this.#look(role, name));
  }

  click(role: Role, name: Name): Promise<void> {
    return this.#use(role, name, async (element) => {
      await this.browser.executeScript(CATCH_A_MISS, [element]);
      await element.click();
      // A click that has closed or reloaded the page did not miss.
      const hasMissed = await this.browser.executeScript(HAS_MISSED, []).catch(() => false);
      if (hasMissed) throw new Error("It moved away from under the pointer");
    });
  }

  /** Replaces the text of the field with this label. */
  fill(label: Name, text: string): Promise<void> {
    return this.#use("field", label, async (field) => {
      await field.click();
      await this.browser.executeScript("arguments[0].select()", [field]);
      await field.addValue(text || "\uE003");
    });
  }

  /** Picks from the drop-down list with this label. */
  choose(label: Name, option: string): Promise<void> {
    return this.#use("field", label, (list) => list.selectByVisibleText(option));
  }

  text(): Promise<string> {
    return this.browser.executeScript("return document.body.innerText", []);
  }

  /** Waits until the window shows these words. */
  async see(words: Name): Promise<void> {
    await until(`the words "${words}"`, () => this.#shows(words));
  }

  async seeNo(words: Name): Promise<void> {
    await until(`the words "${words}" to go`, async () => !(await this.#shows(words)));
  }

  /** A real pointer drag. `whileOver` runs before the button is let go. */
  async drag(from: Element, onto: Element, whileOver?: () => Promise<void>): Promise<void> {
    const start = await this.#restingPlace(from);
    const end = await this.#restingPlace(onto);
    const pointer = (...actions: object[]) =>
      this.browser.performActions([{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }]);
    // The first small move is what makes a press into a drag.
    await pointer(
      { type: "pointerMove", ...start },
      { type: "pointerDown", button: 0 },
      { type: "pointerMove", x: start.x + 5, y: start.y + 5 },
      { type: "pointerMove", x: end.x + 2, y: end.y + 2, duration: 100 },
      { type: "pointerMove", ...end },
    );
    await whileOver?.();
    await pointer({ type: "pointerUp", button: 0 });
  }

  /** Calls one of the app's commands as the page would, to set the scene. Argument names are camelCase. */
  async invoke<T>(command: string, args: object = {}): Promise<T> {
    const outcome: { value: T } | { refusal: unknown } = await this.browser.executeAsyncScript(INVOKE, [command, args]);
    if ("refusal" in outcome) throw new Error(`${command} was refused: ${JSON.stringify(outcome.refusal)}`);
    return outcome.value;
  }

  async watchThePolicy(): Promise<void> {
    await this.browser.executeScript(WATCH_THE_POLICY, []);
  }

  /** The directive behind each refusal of the content security policy, since the page was loaded. */
  blocked(): Promise<string[]> {
    return this.browser.executeScript("return window.blocked", []);
  }

  /** Waits until fonts have loaded, animations have ended and the screen shows the result. */
  async settle(): Promise<void> {
    await this.browser.executeAsyncScript(SETTLED, []);
    await this.browser.executeAsyncScript(PAINTED, []);
  }

  async #look(role: Role, name: Name): Promise<Element | undefined> {
    const whole = typeof name === "string" ? new RegExp(`^${name.replace(/[^\w\s]/g, "\\$&")}$`) : name;
    const reference = await this.browser.executeScript(FIND, [ROLES[role], whole.source, whole.flags]);
    return reference ? this.browser.$(reference).getElement() : undefined;
  }

  // React may replace or cover an element between finding it and using it, so both are tried again together.
  async #use(role: Role, name: Name, action: (element: Element) => Promise<unknown>): Promise<void> {
    await until(`the ${role} "${name}"`, async () => {
      await this.settle();
      const element = await this.#look(role, name);
      if (element) await action(element);
      return element !== undefined;
    });
  }

  async #shows(words: Name): Promise<boolean> {
    const text = await this.text();
    return typeof words === "string" ? text.includes(words) : words.test(text);
  }

  #restingPlace(element: Element): Promise<{ x: number; y: number }> {
    let last = "";
    return until("an element to stop moving", async () => {
      await this.settle();
      const centre = await this.browser.executeScript(CENTRE, [element]);
      const before = last;
      last = JSON.stringify(centre);
      return last === before && centre;
    });
  }
}
