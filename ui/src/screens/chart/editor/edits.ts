// What each gesture does to the chart. The office checks the outcome when it is saved.

import type { Company, Employee } from "../../../backend/backend";
import { freshNames } from "../../../company/names";
import { BOSS, freshIds, newEmployee, teamOf, workers } from "../../../company/people";

/** The part of a company that the editor changes. */
export type Chart = Pick<Company, "employees" | "playbook" | "boss_decides">;

/** Someone who could be hired. A reviewer is given work to review, and a missing name is made up. */
export type Recruit = Partial<Employee> & { role: string; isReviewer?: boolean };

const lineTo = (manager: string) => (manager === BOSS ? null : manager);

export function hired(company: Company, { isReviewer, ...given }: Recruit, manager: string): Employee {
  const name = given.name ?? freshNames(company.employees).next().value;
  const employee = { ...newEmployee(company, { name, role: given.role, reports_to: lineTo(manager) }), ...given };
  if (!isReviewer) return employee;
  const team = workers(company).filter((one) => one.reports_to === lineTo(manager));
  return { ...employee, reviews: team.length > 0 || manager === BOSS ? team.map((one) => one.id) : [manager] };
}

/** Whoever is left behind by a manager who moves reports to the nearest one who stays. */
function closingRanks(employees: Employee[], gone: Set<string>): Employee[] {
  const managers = new Map(employees.map((one) => [one.id, one.reports_to]));
  return employees.map((one) => {
    let reports_to = one.reports_to;
    while (!gone.has(one.id) && reports_to !== null && gone.has(reports_to)) {
      reports_to = managers.get(reports_to) ?? null;
    }
    return reports_to === one.reports_to ? one : { ...one, reports_to };
  });
}

/** All who would go along. None of them can be the new manager. */
export const movers = (employees: Employee[], ids: string[], alone: boolean) =>
  alone ? new Set(ids) : teamOf(employees, ...ids);

export function moved(employees: Employee[], ids: string[], manager: string, alone: boolean): Employee[] {
  const moving = movers(employees, ids, alone);
  const isHead = (one: Employee) => moving.has(one.id) && !moving.has(one.reports_to ?? BOSS);
  return closingRanks(employees, moving).map((one) => (isHead(one) ? { ...one, reports_to: lineTo(manager) } : one));
}

/** New people like these, who stand to each other as these do. A matter has one decider, so that is not copied. */
export function copiesOf(originals: Employee[], among: Employee[]): Employee[] {
  const [freshId, names] = [freshIds(among), freshNames(among)];
  const ids = new Map(originals.map((one) => [one.id, freshId(one.role)]));
  const copyOf = (id: string) => ids.get(id) ?? id;
  return originals.map((one) => ({
    ...one,
    id: copyOf(one.id),
    name: names.next().value,
    reports_to: one.reports_to && copyOf(one.reports_to),
    reviews: one.reviews.map(copyOf),
    decides: [],
  }));
}

/** A drafted team, ready to join a chart under a manager. It keeps the names that the boss has seen. */
export function teamUnder(team: Employee[], manager: string, among: Employee[]): Employee[] {
  return copiesOf(team, among).map((copy, place) => ({
    ...copy,
    name: team[place]?.name ?? copy.name,
    reports_to: copy.reports_to ?? lineTo(manager),
  }));
}
