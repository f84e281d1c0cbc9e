import { Stack, Text } from "@mantine/core";
import { t } from "i18next";
import type { Spending } from "../../backend/backend";
import { Meter } from "../../parts/Meter";
import { money } from "../../text/format";
import classes from "./costs.module.css";

/** A price that is not known must never read as free. */
export function costOf({ cost, unpriced_calls }: Spending): string {
  if (unpriced_calls === 0) return money(cost);
  return cost === 0 ? t("costs.unknown") : t("costs.atLeast", { cost: money(cost) });
}

export function Figure({ label, spending }: { label: string; spending: Spending }) {
  return (
    <Stack gap={0}>
      <Text size="xs" c="dimmed">
        {label}
      </Text>
      <Text className={classes.figure}>{costOf(spending)}</Text>
      <Text size="xs" c="dimmed">
        {t("costs.callCount", { count: spending.calls })}
      </Text>
    </Stack>
  );
}

export function Unpriced({ spending }: { spending: Spending }) {
  if (spending.unpriced_calls === 0) return null;
  return (
    <Text size="xs" c="dimmed">
      {t("costs.unpriced", { count: spending.unpriced_calls })}
    </Text>
  );
}

const NEARLY_SPENT = 0.8;

/** How much of a budget is spent. */
export function BudgetMeter({ name, spent, limit }: { name?: string; spent: number; limit: number }) {
  const share = limit > 0 ? Math.min(1, spent / limit) : 1;
  const tone = share >= 1 ? "failed" : share >= NEARLY_SPENT ? "boss" : "done";
  return (
    <span className={classes.meter}>
      <Meter share={share} tone={tone} />
      <span>
        {name && <span>{name}</span>}
        <span>{t("costs.spentOf", { spent: money(spent), limit: money(limit) })}</span>
      </span>
    </span>
  );
}
