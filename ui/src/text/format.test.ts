import "./i18n";

import { changeLanguage } from "i18next";
import { afterEach, expect, test, vi } from "vitest";
import { dayAndTime, moment, money } from "./format";

afterEach(async () => {
  vi.useRealTimers();
  await changeLanguage("en");
});

const at = (year: number, day: number, hour: number) => new Date(year, 5, day, hour, 5).getTime();

test("every time is on the 24-hour clock, with as much of the date as it takes", () => {
  vi.setSystemTime(at(2030, 12, 20));
  expect(moment(at(2030, 12, 13))).toBe("13:05");
  expect(moment(at(2030, 11, 0))).toMatch(/^Jun 11\D+00:05$/);
  expect(moment(at(2029, 12, 13))).toMatch(/^Jun 12, 2029\D+13:05$/);
  expect(dayAndTime(at(2030, 12, 13))).toMatch(/^Wed, Jun 12\D+13:05$/);
});

test("a formatter that was made for one language or amount is not used for another", async () => {
  expect([money(0.004), money(2.004)]).toEqual(["$0.004", "$2.00"]);
  expect(dayAndTime(at(2030, 12, 13))).toContain("Jun");
  await changeLanguage("zh");
  expect(dayAndTime(at(2030, 12, 13))).toContain("6月12日");
});
