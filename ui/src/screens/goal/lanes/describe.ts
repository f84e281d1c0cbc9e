// A bar in words.

import { t } from "i18next";
import { duration, list, money } from "../../../text/format";
import { taskTitle } from "../task/taskTitle";
import { type Bar, timeSpent } from "./bars";

const MOST_NAMED = 3;

const stateOf = (bar: Bar) => (bar.isHandedOn ? t("lanes.handedOn") : t(`taskState.${bar.task.state}`));

export const labelOf = (bar: Bar, name: string) =>
  t("lanes.bar", { title: taskTitle(bar.task), name, state: stateOf(bar) });

/** What a bar's shape and its arrows do not say, or not to everyone. `needs` are the names of those it comes after. */
export function factsOf(bar: Bar, needs: string[]): string[] {
  const facts = [
    needs.length > MOST_NAMED && t("lanes.afterMany", { count: needs.length }),
    needs.length > 0 && needs.length <= MOST_NAMED && t("lanes.after", { names: list(needs) }),
    bar.returns.length > 0 && t("task.redos", { count: bar.returns.length }),
    bar.task.private && t("privacy.staysHere"),
    bar.cost > 0 && money(bar.cost),
  ];
  return facts.filter((fact) => fact !== false);
}

export const timesOf = (bar: Bar) =>
  timeSpent(bar).map(([kind, time]) => `${t(`lanes.kind.${kind}`)} ${duration(time)}`);
