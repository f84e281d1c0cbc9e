import { Button, Group } from "@mantine/core";
import { t } from "i18next";
import { ArrowRightLeft, MessageCircle, RotateCcw } from "lucide-react";
import { useState } from "react";
import { backend, type TaskRow } from "../../../backend/backend";
import { nameOf } from "../../../company/people";
import { AskForWords } from "../../../parts/AskForWords";
import { heirsOf, ReassignDialog } from "../ReassignDialog";
import { useGoal } from "../useGoal";

export function TaskActions({ task }: { task: TaskRow }) {
  const view = useGoal();
  const { goal, company, open } = view;
  const [dialog, setDialog] = useState<"redo" | "reassign">();
  const close = () => setDialog(undefined);

  const isLiveWork = task.job.kind === "work" && task.state !== "dropped" && goal.phase !== "stopped";

  return (
    <Group gap={6}>
      {isLiveWork && (task.state === "done" || task.state === "failed") && (
        <Button size="xs" variant="default" leftSection={<RotateCcw size={14} />} onClick={() => setDialog("redo")}>
          {t("task.redo")}
        </Button>
      )}
      {isLiveWork && task.parent !== null && heirsOf(view, task).length > 0 && (
        <Button
          size="xs"
          variant="default"
          leftSection={<ArrowRightLeft size={14} />}
          onClick={() => setDialog("reassign")}
        >
          {t("reassign.button")}
        </Button>
      )}
      <Button
        size="xs"
        variant="default"
        leftSection={<MessageCircle size={14} />}
        onClick={() => open({ talkTo: task.employee })}
      >
        {t("talk.to", { name: nameOf(company, task.employee) })}
      </Button>
      {dialog === "redo" && (
        <AskForWords
          title={t("task.redoTitle")}
          help={t("task.redoHelp")}
          label={t("signOff.whatToChange")}
          confirm={t("task.redo")}
          action={(comment) => backend.order(goal.id, { do: "redo", task: task.id, comment })}
          onClose={close}
        />
      )}
      {dialog === "reassign" && <ReassignDialog tasks={[task]} onClose={close} />}
    </Group>
  );
}
