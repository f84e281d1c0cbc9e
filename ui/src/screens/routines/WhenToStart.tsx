import { Group, Radio, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { type Attached, backend, type NewGoal } from "../../backend/backend";
import { clockTime, money } from "../../text/format";
import { AskForPlan } from "./AskForPlan";
import { overnightQuery } from "./queries";

export interface When {
  overnight: boolean;
  asksForPlan: boolean;
}

export function startWhen({ overnight, asksForPlan }: When, goal: NewGoal, attach: Attached[]): Promise<number> {
  if (!overnight) return backend.startGoal(goal, attach);
  return backend.queueOvernight({ ...goal, skip_plan_sign_off: !asksForPlan }, attach);
}

export function WhenToStart({ value, onChange }: { value: When; onChange: (value: When) => void }) {
  const terms = useQuery(overnightQuery()).data?.terms;
  return (
    <Stack gap="sm">
      <Radio.Group
        label={t("overnight.when")}
        value={value.overnight ? "overnight" : "now"}
        onChange={(when) => onChange({ ...value, overnight: when === "overnight" })}
      >
        <Group mt={6} gap="lg">
          <Radio value="now" label={t("overnight.now")} />
          <Radio value="overnight" label={t("overnight.tonight")} />
        </Group>
      </Radio.Group>
      {value.overnight && terms && (
        <>
          <Text size="sm" c="dimmed">
            {t("overnight.tonightHelp", {
              start: clockTime(terms.start),
              deadline: clockTime(terms.deadline),
              budget: money(terms.budget),
            })}
          </Text>
          <AskForPlan checked={value.asksForPlan} onChange={(asksForPlan) => onChange({ ...value, asksForPlan })} />
        </>
      )}
    </Stack>
  );
}
