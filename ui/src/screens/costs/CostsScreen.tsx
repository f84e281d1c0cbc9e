import { Button, Group, NativeSelect, SegmentedControl, Stack, Text } from "@mantine/core";
import { useSuspenseQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { ChartColumn } from "lucide-react";
import { startTransition, useState } from "react";
import type { BudgetRow, CostLine, CostsView } from "../../backend/backend";
import { desk } from "../../backend/desk";
import { projectName } from "../../company/projectName";
import { useCompany } from "../../company/useCompany";
import { Card } from "../../parts/Card";
import { Empty } from "../../parts/Empty";
import { Notice } from "../../parts/Notice";
import { Heading, Page, Section } from "../../parts/Page";
import { useNavigation } from "../../shell/navigation";
import { Breakdown } from "./Breakdown";
import { BudgetDialog } from "./BudgetDialog";
import { DayChart } from "./DayChart";
import { BudgetMeter, Figure } from "./figures";
import { dayName, type Measure, monthName } from "./measure";
import { useWhoIs } from "./useWhoIs";

export default function CostsScreen() {
  const { go } = useNavigation();
  const [month, setMonth] = useState<string | null>(null);
  const [chosen, setChosen] = useState<Measure>();
  const [budget, setBudget] = useState<BudgetRow>();
  const costs = useSuspenseQuery(desk.costs(useCompany().id, month)).data;
  const { cost, calls, unpriced_calls } = costs.total.spending;
  const measure = chosen ?? (cost > 0 ? "cost" : "calls");

  const actions = (
    <>
      {calls > 0 && (
        <SegmentedControl
          size="xs"
          aria-label={t("costs.measure")}
          data={(["cost", "calls"] as const).map((value) => ({ value, label: t(`costs.${value}`) }))}
          value={measure}
          onChange={setChosen}
        />
      )}
      <NativeSelect
        size="xs"
        aria-label={t("costs.month")}
        data={costs.months.map((value) => ({ value, label: monthName(value) }))}
        value={costs.month}
        onChange={({ currentTarget: { value } }) => startTransition(() => setMonth(value))}
      />
    </>
  );
  return (
    <Page wide>
      <Heading title={t("costs.title")} actions={actions} />
      <Total line={costs.total} onBudget={setBudget} />
      {unpriced_calls > 0 && (
        <Notice tone="boss" title={t("costs.unpriced", { count: unpriced_calls })} text={t("costs.unpricedHelp")}>
          <Button size="xs" variant="default" onClick={() => go({ screen: "models" })}>
            {t("costs.setPrice")}
          </Button>
        </Notice>
      )}
      {calls > 0 ? (
        <Charts costs={costs} measure={measure} onBudget={setBudget} />
      ) : (
        <Empty icon={ChartColumn} title={t("costs.empty")} help={t("costs.emptyHelp")}>
          <Button onClick={() => go({ screen: "new-goal" })}>{t("home.giveGoal")}</Button>
        </Empty>
      )}
      {budget && <BudgetDialog row={budget} onClose={() => setBudget(undefined)} />}
    </Page>
  );
}

type OnBudget = (row: BudgetRow) => void;

function Total({ line: { name, spending, budget }, onBudget }: { line: CostLine; onBudget: OnBudget }) {
  return (
    <Card>
      <Group gap={40} wrap="nowrap">
        <Figure label={monthName(name)} spending={spending} />
        <Stack flex={1} gap={0}>
          {budget && budget.limit !== null ? (
            <BudgetMeter name={t("costs.monthly")} spent={budget.spent} limit={budget.limit} />
          ) : (
            <Text size="sm" c="dimmed">
              {t(budget ? "costs.noBudget" : "costs.pastMonth")}
            </Text>
          )}
        </Stack>
        {budget && (
          <Button size="xs" variant="default" onClick={() => onBudget(budget)}>
            {t(budget.limit === null ? "costs.setMonthly" : "costs.changeBudget")}
          </Button>
        )}
      </Group>
    </Card>
  );
}

function Charts({ costs, measure, onBudget }: { costs: CostsView; measure: Measure; onBudget: OnBudget }) {
  const whoIs = useWhoIs();
  const [isTable, setTable] = useState(false);
  const toggle = (
    <Button size="xs" variant="default" onClick={() => setTable(!isTable)}>
      {t(isTable ? "costs.asChart" : "costs.asTable")}
    </Button>
  );
  const busyDays = costs.days.filter((day) => day.spending.calls > 0);
  return (
    <>
      <Section title={t("costs.byDay")} actions={toggle}>
        {isTable ? (
          <Breakdown whole of={t("costs.day")} lines={busyDays} nameOf={dayName} measure={measure} />
        ) : (
          <Card>
            <DayChart days={costs.days} measure={measure} budget={costs.total.budget?.limit ?? null} />
          </Card>
        )}
      </Section>
      <Section title={t("costs.byEmployee")}>
        <Breakdown
          of={t("costs.employee")}
          lines={costs.employees}
          nameOf={whoIs}
          measure={measure}
          budgetHeading={t("costs.monthly")}
          onBudget={onBudget}
        />
      </Section>
      <Section title={t("costs.byProject")}>
        <Breakdown
          of={t("costs.project")}
          lines={costs.projects}
          nameOf={projectName}
          measure={measure}
          budgetHeading={t("costs.lifetime")}
          onBudget={onBudget}
        />
      </Section>
      <Section title={t("costs.byModel")} lead={t("costs.localIsFree")}>
        <Breakdown of={t("costs.model")} lines={costs.models} nameOf={String} measure={measure} />
      </Section>
    </>
  );
}
