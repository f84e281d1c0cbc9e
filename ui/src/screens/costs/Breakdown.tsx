import { Anchor, UnstyledButton } from "@mantine/core";
import { t } from "i18next";
import { useState } from "react";
import type { BudgetRow, CostLine } from "../../backend/backend";
import classes from "./costs.module.css";
import { BudgetMeter, costOf } from "./figures";
import { largest, type Measure, written } from "./measure";

const MOST_AT_FIRST = 8;

interface Props {
  /** What the lines are: the heading of the first column. */
  of: string;
  lines: CostLine[];
  nameOf: (name: string) => string;
  measure: Measure;
  /** The heading of the last column, where the lines can have budgets. */
  budgetHeading?: string;
  onBudget?: (row: BudgetRow) => void;
  whole?: boolean;
}

/** A bar chart that is also the table of its own figures. */
export function Breakdown({ of, lines, nameOf, measure, budgetHeading, onBudget, whole = false }: Props) {
  const [showsAll, setShowsAll] = useState(whole);
  const most = largest(lines, measure);
  const hasBudgets = lines.some((line) => line.budget);
  return (
    <div className={classes.breakdown}>
      <table>
        <thead>
          <tr>
            <th scope="col">{of}</th>
            <th scope="col">{t("costs.cost")}</th>
            <th scope="col">{t("costs.calls")}</th>
            {hasBudgets && <th scope="col">{budgetHeading}</th>}
          </tr>
        </thead>
        <tbody>
          {lines.slice(0, showsAll ? undefined : MOST_AT_FIRST).map(({ name, spending, budget }) => {
            const label = name ? nameOf(name) : t("costs.outside");
            return (
              <tr key={name}>
                <th scope="row" aria-label={label}>
                  <span className={classes.named}>
                    <span title={label}>{label}</span>
                    <i style={{ width: `${most && (100 * spending[measure]) / most}%` }} />
                  </span>
                </th>
                <td>{costOf(spending)}</td>
                <td>{written(spending.calls, "calls")}</td>
                {hasBudgets && <td>{budget && <BudgetButton row={budget} onClick={() => onBudget?.(budget)} />}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
      {!showsAll && lines.length > MOST_AT_FIRST && (
        <Anchor component="button" size="xs" p="xs" px={16} onClick={() => setShowsAll(true)}>
          {t("home.all", { count: lines.length })}
        </Anchor>
      )}
    </div>
  );
}

function BudgetButton({ row: { spent, limit }, onClick }: { row: BudgetRow; onClick: () => void }) {
  return (
    <UnstyledButton className={classes.budget} title={t("costs.changeBudget")} onClick={onClick}>
      {limit === null ? t("costs.setBudget") : <BudgetMeter spent={spent} limit={limit} />}
    </UnstyledButton>
  );
}
