import { expect, test } from "vitest";
import type { Company, Employee } from "../../../backend/backend";
import { editBetween } from "../../../company/difference";
import { freshNames } from "../../../company/names";
import { BOSS, reportsByManager } from "../../../company/people";
import { copiesOf, hired, moved } from "./edits";
import { foldedAtFirst, shownOf } from "./folding";

const person = (id: string, reports_to: string | null, more: Partial<Employee> = {}) =>
  ({ id, name: id, role: id, reports_to, reviews: [], decides: [], ...more }) as Employee;

const employees = [
  person("lead", null),
  person("a", "lead", { decides: ["prices"] }),
  person("a1", "a"),
  person("a11", "a1"),
  person("checker", "lead", { reviews: ["a", "a1"] }),
];

const company = { employees } as Company;
const managers = (people: Employee[] = []) => Object.fromEntries(people.map((one) => [one.id, one.reports_to]));

test("a team moves as it is, even if one of its members is selected too", () => {
  expect(managers(moved(employees, ["a11", "a"], BOSS, false))).toEqual({ ...managers(employees), a: null });
});

test("someone who moves alone can go under a former report", () => {
  expect(managers(moved(employees, ["a"], "a11", true))).toEqual({ ...managers(employees), a: "a11", a1: "lead" });
});

test("copies stand to each other as the originals do, and decide nothing", () => {
  const copies = copiesOf(employees.slice(1), employees);
  expect(managers(copies)).toEqual({ "a-2": "lead", "a1-2": "a-2", "a11-2": "a1-2", "checker-2": "lead" });
  expect(copies.at(-1)?.reviews).toEqual(["a-2", "a1-2"]);
  expect(copies.flatMap((one) => one.decides)).toEqual([]);
});

test("a new reviewer reviews the manager's team, or the manager who has none", () => {
  const reviews = (manager: string) => hired(company, { role: "Checker", isReviewer: true }, manager).reviews;
  expect([reviews("lead"), reviews("a11"), reviews(BOSS)]).toEqual([["a"], ["a11"], ["lead"]]);
});

test("names never run out or repeat", () => {
  const names = freshNames([{ name: "Robin" }]);
  expect(new Set(["Robin", ...Array.from({ length: 2000 }, () => names.next().value)]).size).toBe(2001);
});

test("a small chart opens whole, and a large one with as many whole levels as can be read", () => {
  const shownAtFirst = (people: Employee[]) =>
    shownOf(reportsByManager(people), foldedAtFirst(reportsByManager(people)));
  const large = Array.from({ length: 1000 }, (_, n) => person(`${n}`, n === 0 ? null : `${Math.floor((n - 1) / 4)}`));
  expect([shownAtFirst(employees).length, shownAtFirst(large).length]).toEqual([5, 1 + 4 + 16]);
});

test("only what has changed is sent, with the order only where someone comes back into the middle", () => {
  const fewer = { ...company, employees: employees.toSpliced(3, 1) };
  expect(editBetween(company, fewer)).toEqual({ settings: null, employees: [], removed: ["a11"], order: null });
  expect(editBetween(fewer, company)).toEqual({
    settings: null,
    employees: [employees[3]],
    removed: [],
    order: ["lead", "a", "a1", "a11", "checker"],
  });
});
