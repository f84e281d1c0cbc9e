import { Button, Divider, Group, Stack, Text, Textarea } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { lazy, Suspense, useState } from "react";
import { backend, type Employee } from "../../backend/backend";
import { displayName } from "../../company/people";
import { useCompany } from "../../company/useCompany";
import { takesEnter } from "../../parts/keys";
import { Problem } from "../../parts/Problem";
import { isBlank } from "../../text/format";
import { plainGoal } from "../new-goal/plainGoal";

// It brings the Markdown reader with it, which the chart should not wait for.
const TrialResult = lazy(() => import("./TrialResult"));

interface Props {
  employee: Employee;
  /** The latest trial. */
  goal?: number;
  onStarted: (goal: number) => void;
}

/** One task for one employee. It is a goal like any other, so budgets, privacy and the gate all hold. */
export function TryEmployee({ employee, goal, onStarted }: Props) {
  const { id, save } = useCompany();
  const [text, setText] = useState("");
  const starting = useMutation({
    async mutationFn() {
      await save();
      return backend.startGoal({ ...plainGoal(id, { text, criteria: [] }), lead: employee.id, alone: true }, []);
    },
    onSuccess: onStarted,
  });
  const canStart = !isBlank(text) && !starting.isPending;
  return (
    <>
      <Stack gap="xs">
        <Textarea
          minRows={3}
          maxRows={8}
          label={t("chart.trial.task", { name: displayName(employee) })}
          description={t("chart.trial.help")}
          placeholder={t("chart.trial.hint")}
          value={text}
          onChange={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => takesEnter(event) && canStart && starting.mutate()}
        />
        <Problem error={starting.error} />
        <Group justify="end">
          <Button size="xs" disabled={!canStart} onClick={() => starting.mutate()}>
            {t("chart.trial.start")}
          </Button>
        </Group>
      </Stack>
      {goal !== undefined && (
        <Suspense fallback={<Text size="sm">{t("common.loading")}</Text>}>
          <Divider />
          <TrialResult goal={goal} />
        </Suspense>
      )}
    </>
  );
}
