import { replaceEqualDeep, useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { useMemo, useState } from "react";
import { backend, type Employee } from "../../../backend/backend";
import { BOSS, displayName, leads, managerOf, reportsByManager, teamOf } from "../../../company/people";
import { useCompany } from "../../../company/useCompany";
import { type Chart, copiesOf, hired, moved, type Recruit } from "./edits";
import { foldedAtFirst, shownOf } from "./folding";
import { useHistory } from "./useHistory";

/** A card that the canvas is to bring into view. Each request is a new object. */
export interface Spotlight {
  id: string;
  /** In the middle, and large enough to read. */
  closeUp?: boolean;
  withTeam?: boolean;
}

export type Editor = ReturnType<typeof useEditor>;

/** What is selected and folded, and everything that the boss can do to the chart by pointer or by key. */
export function useEditor() {
  const { company, edit } = useCompany();
  const { employees } = company;
  const history = useHistory();
  const byId = useMemo(() => new Map(employees.map((one) => [one.id, one])), [employees]);
  const reports = useMemo(() => reportsByManager(employees), [employees]);
  const [folded, setFolded] = useState(() => foldedAtFirst(reports));
  const shown = useMemo(() => shownOf(reports, folded), [reports, folded]);
  const [picked, setPicked] = useState<string[]>([]);
  const [spotlight, setSpotlight] = useState<Spotlight>();
  const [news, setNews] = useState<{ text: string; of: Employee[] }>();
  // Undoing can take away someone who is selected.
  const selected = useMemo(() => picked.filter((id) => id === BOSS || byId.has(id)), [picked, byId]);
  const people = selected.filter((id) => id !== BOSS);
  const current = selected.at(-1);

  /** From the employee's own manager up to the boss. */
  function above(id: string): string[] {
    const employee = byId.get(id);
    return employee ? [managerOf(employee), ...above(managerOf(employee))] : [];
  }
  const isShown = (id: string) => (id === BOSS || byId.has(id)) && !above(id).some((manager) => folded.has(manager));
  const nameOf = (id: string) => {
    const employee = byId.get(id);
    return employee ? displayName(employee) : t("chart.you");
  };
  const who = ([first = BOSS, ...others]: string[]) =>
    others.length === 0 ? nameOf(first) : t("chart.people", { count: others.length + 1 });

  function unfold(ids: string[]) {
    if (ids.some((id) => folded.has(id))) setFolded(new Set([...folded].filter((id) => !ids.includes(id))));
  }

  function select(ids: string[], how?: Omit<Spotlight, "id">) {
    const id = ids.at(-1);
    setPicked(ids);
    if (id === undefined) return;
    unfold(above(id));
    setSpotlight({ id, ...how });
  }

  function fold(next: Set<string>) {
    setFolded(next);
    setPicked(selected.filter((id) => !above(id).some((manager) => next.has(manager))));
  }

  function change(fields: Partial<Chart>, text: string) {
    history.mark();
    edit(fields);
    setNews(fields.employees && { text, of: fields.employees });
  }

  /** The first of them is selected. */
  function add(newcomers: Employee[], text: string) {
    const [first] = newcomers;
    if (!first) return;
    change({ employees: [...employees, ...newcomers] }, text);
    unfold([managerOf(first), ...above(managerOf(first))]);
    setPicked([first.id]);
    setSpotlight({ id: first.id });
  }

  const removing = useMutation({
    mutationFn: (ids: string[]) => backend.companyWithout(company, ids),
    onSuccess({ employees: staying, playbook }, ids) {
      // Whoever is unchanged stays the same object, which the steps of undo share.
      const shared = staying.map((one) => replaceEqualDeep(byId.get(one.id), one));
      change({ employees: shared, playbook }, t("chart.news.removed", { name: who(ids) }));
      setSpotlight({ id: above(ids[0] ?? BOSS).find((id) => !ids.includes(id)) ?? BOSS });
    },
  });

  return {
    company,
    history,
    removing,
    byId,
    reports,
    folded,
    shown,
    selected,
    /** The selected, without the boss. */
    people,
    /** The last to be selected. */
    current,
    /** The card that the keys act on, even when none is selected. */
    cursor: [current, spotlight?.id].find((id) => id && isShown(id)) ?? BOSS,
    spotlight,
    /** What was just done, until something else is. */
    news: news?.of === employees ? news.text : undefined,
    dismissNews: () => setNews(undefined),
    /** Under whom someone is hired, unless the boss says otherwise. */
    usualManager: current ?? leads(company)[0]?.id ?? BOSS,
    above,
    nameOf,
    who,
    select,
    change,
    add,
    /** Selects without moving the view. */
    selectMany: setPicked,
    toggleSelected: (id: string) =>
      selected.includes(id) ? setPicked(selected.filter((other) => other !== id)) : select([...selected, id]),
    toggleFold(id: string) {
      if (id === BOSS || !reports.has(id)) return;
      if (folded.has(id)) unfold([id]);
      else fold(new Set(folded).add(id));
      setSpotlight({ id, withTeam: true });
    },
    hasFolds: shown.length < employees.length,
    toggleAllFolds() {
      const managers = [...reports.keys()].filter((id) => above(id).length > 1);
      fold(new Set(shown.length < employees.length ? [] : managers));
      setSpotlight({ id: BOSS });
    },
    hire(recruit: Recruit, manager: string) {
      const employee = hired(company, recruit, manager);
      add([employee], t("chart.news.hired", { name: displayName(employee) }));
    },
    move(ids: string[], manager: string, alone: boolean) {
      const after = moved(employees, ids, manager, alone);
      if (after.every((one, place) => one.reports_to === employees[place]?.reports_to)) return;
      change({ employees: after }, t("chart.news.moved", { name: who(ids) }));
      unfold([manager, ...above(manager)]);
      setSpotlight({ id: ids[0] ?? manager });
    },
    duplicate(withTeam: boolean) {
      const ids = withTeam ? teamOf(employees, ...people) : people;
      const originals = [...ids].flatMap((id) => byId.get(id) ?? []);
      add(copiesOf(originals, employees), t("chart.news.duplicated", { name: who([...ids]) }));
    },
    remove() {
      if (people.length === 0) return;
      setPicked([]);
      removing.mutate(people);
    },
  };
}
