import { t } from "i18next";
import { backend, type BudgetRow } from "../backend/backend";
import { useSavedAsTyped } from "../backend/useSavedAsTyped";
import { MoneyInput } from "../parts/numbers";
import { money } from "../text/format";

export const describeSpent = ({ scope, spent }: BudgetRow) =>
  t(scope.of === "project" ? "budgets.spentEver" : "budgets.spentThisMonth", { spent: money(spent) });

/** One budget with what is spent of it, saved as it is typed. */
export function BudgetField({ row, label }: { row: BudgetRow; label: string }) {
  const { field } = useSavedAsTyped(row.limit, (limit) => backend.setBudget(row.scope, limit));
  return <MoneyInput label={label} description={describeSpent(row)} placeholder={t("common.noLimit")} {...field} />;
}
