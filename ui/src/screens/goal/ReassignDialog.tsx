import { NativeSelect } from "@mantine/core";
import { t } from "i18next";
import { useState } from "react";
import { backend, type GoalView, type TaskRow } from "../../backend/backend";
import { choices, nameOf, workers } from "../../company/people";
import { Ask } from "../../parts/Ask";
import { dotted } from "../../text/format";
import { useGoal } from "./useGoal";

/** Who is worth offering in the place of whoever has the task. */
export const heirsOf = ({ goal, company }: GoalView, task: TaskRow) =>
  workers(company).filter((one) => one.id !== task.employee && one.id !== goal.lead);

/** Hands one of these tasks to someone else. */
export function ReassignDialog({ tasks, onClose }: { tasks: TaskRow[]; onClose: () => void }) {
  const view = useGoal();
  const [choice, setChoice] = useState<{ task?: number; heir?: string }>({});
  const task = tasks.find((one) => one.id === choice.task) ?? tasks[0];
  const heirs = task ? heirsOf(view, task) : [];
  const heir = heirs.find((one) => one.id === choice.heir) ?? heirs[0];
  if (!task || !heir) return null;
  return (
    <Ask
      title={t("reassign.title")}
      help={t("reassign.help")}
      confirm={t("reassign.confirm")}
      action={() => backend.order(view.goal.id, { do: "reassign", task: task.id, employee: heir.id })}
      onClose={onClose}
    >
      <NativeSelect
        data-autofocus={tasks.length > 1 || undefined}
        label={t("reassign.part")}
        data={tasks.map((one) => ({
          value: `${one.id}`,
          label: dotted(one.title, nameOf(view.company, one.employee)),
        }))}
        value={task.id}
        onChange={(event) => setChoice({ ...choice, task: Number(event.currentTarget.value) })}
      />
      <NativeSelect
        data-autofocus
        label={t("reassign.heir")}
        data={choices(heirs)}
        value={heir.id}
        onChange={(event) => setChoice({ ...choice, heir: event.currentTarget.value })}
      />
    </Ask>
  );
}
