import { Button, Group, Menu } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { ChevronDown, FileDown, MessageCircle, Pause, Play, Square, Trash2, Wallet } from "lucide-react";
import { useState } from "react";
import { backend } from "../../backend/backend";
import { useOrder } from "../../backend/useOrder";
import { Ask } from "../../parts/Ask";
import { NotDone } from "../../parts/NotDone";
import { MoneyInput } from "../../parts/numbers";
import { SavedFile } from "../../parts/SavedFile";
import { money } from "../../text/format";
import { DeleteGoal } from "../keeping/Deleting";
import { StopGoal } from "./StopGoal";
import { useGoal } from "./useGoal";

export function GoalActions() {
  const { goal, open } = useGoal();
  const [dialog, setDialog] = useState<"budget" | "stop" | "delete">();
  const close = () => setDialog(undefined);
  const pausing = useOrder(goal.id);
  const recording = useMutation({ mutationFn: () => backend.saveRecordAs(goal.id) });
  const isAtWork = goal.phase === "working";
  const [toggle, ToggleIcon] = goal.paused_by_boss ? (["resume", Play] as const) : (["pause", Pause] as const);

  return (
    <Group gap={6} wrap="nowrap">
      {(goal.status === "paused" ? goal.paused_by_boss : isAtWork) && (
        <Button
          size="xs"
          variant={goal.paused_by_boss ? "filled" : "default"}
          leftSection={<ToggleIcon size={11} fill="currentColor" />}
          onClick={() => pausing.mutate({ do: toggle })}
        >
          {t(`goal.${toggle}`)}
        </Button>
      )}
      {(isAtWork || goal.phase === "talking") && (
        <Button
          size="xs"
          variant="default"
          leftSection={<Square size={10} fill="currentColor" />}
          onClick={() => setDialog("stop")}
        >
          {t("goal.stop")}
        </Button>
      )}
      <Menu>
        <Menu.Target>
          <Button size="xs" variant="default" rightSection={<ChevronDown size={14} />}>
            {t("goal.more")}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item leftSection={<MessageCircle />} onClick={() => open({ talkTo: goal.lead })}>
            {t("talk.title")}
          </Menu.Item>
          <Menu.Item leftSection={<Wallet />} onClick={() => setDialog("budget")}>
            {t("goal.changeBudget")}
          </Menu.Item>
          <Menu.Item leftSection={<FileDown />} onClick={() => recording.mutate()}>
            {t("goal.saveRecord")}
          </Menu.Item>
          <Menu.Divider />
          <Menu.Item leftSection={<Trash2 />} onClick={() => setDialog("delete")}>
            {t("deleting.goal")}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {dialog === "stop" && <StopGoal action={() => backend.order(goal.id, { do: "stop" })} onClose={close} />}
      {dialog === "budget" && <ChangeBudget onClose={close} />}
      {dialog === "delete" && <DeleteGoal goal={goal} onClose={close} />}
      <SavedFile saving={recording} />
      <NotDone doing={pausing} />
    </Group>
  );
}

function ChangeBudget({ onClose }: { onClose: () => void }) {
  const { goal } = useGoal();
  const [budget, setBudget] = useState<number | null>(goal.budget);
  return (
    <Ask
      title={t("goal.changeBudget")}
      help={t("goal.changeBudgetHelp", { spent: money(goal.spent) })}
      confirm={t("goal.setBudget")}
      incomplete={budget === null}
      action={() => backend.order(goal.id, { do: "set_budget", budget: budget ?? goal.budget })}
      onClose={onClose}
    >
      <MoneyInput data-autofocus label={t("budgets.goal")} value={budget} onChange={setBudget} />
    </Ask>
  );
}
