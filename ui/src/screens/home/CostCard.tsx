import { SimpleGrid } from "@mantine/core";
import { t } from "i18next";
import type { HomeView } from "../../backend/backend";
import { Card } from "../../parts/Card";
import { BudgetMeter, Figure, Unpriced } from "../costs/figures";

export function CostCard({ home: { today, month, month_budget } }: { home: HomeView }) {
  return (
    <Card>
      <SimpleGrid cols={2}>
        <Figure label={t("home.today")} spending={today} />
        <Figure label={t("home.month")} spending={month} />
      </SimpleGrid>
      {month_budget !== null && <BudgetMeter name={t("costs.monthly")} spent={month.cost} limit={month_budget} />}
      <Unpriced spending={month} />
    </Card>
  );
}
