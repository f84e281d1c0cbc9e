import { t } from "i18next";
import { useState } from "react";
import { backend, type BudgetRow, type Company } from "../../backend/backend";
import { describeSpent } from "../../company/BudgetField";
import { nameOf } from "../../company/people";
import { projectName } from "../../company/projectName";
import { useCompany } from "../../company/useCompany";
import { Ask } from "../../parts/Ask";
import { MoneyInput } from "../../parts/numbers";

export function BudgetDialog({ row, onClose }: { row: BudgetRow; onClose: () => void }) {
  const { saved } = useCompany();
  const [limit, setLimit] = useState(row.limit);
  return (
    <Ask
      title={titleOf(row, saved)}
      help={t("costs.budgetHelp")}
      confirm={t("common.save")}
      action={() => backend.setBudget(row.scope, limit)}
      onClose={onClose}
    >
      <MoneyInput
        data-autofocus
        label={t("costs.budget")}
        description={describeSpent(row)}
        placeholder={t("common.noLimit")}
        value={limit}
        onChange={setLimit}
      />
    </Ask>
  );
}

function titleOf({ scope }: BudgetRow, company: Company): string {
  if (scope.of === "employee") return t("costs.budgetOfEmployee", { name: nameOf(company, scope.employee) });
  return scope.of === "project" ? t("costs.budgetOfProject", { name: projectName(scope.project) }) : t("costs.monthly");
}
