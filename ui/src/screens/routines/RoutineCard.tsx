import { ActionIcon, Button, Group, Menu, Stack, Text, UnstyledButton } from "@mantine/core";
import { t } from "i18next";
import { CirclePause, CircleX, Ellipsis, Repeat } from "lucide-react";
import { useState } from "react";
import { backend, type LastRun, type RoutineRow } from "../../backend/backend";
import { useDoing } from "../../backend/useDoing";
import { projectName } from "../../company/projectName";
import { Ask } from "../../parts/Ask";
import { Card } from "../../parts/Card";
import { Problem } from "../../parts/Problem";
import { GoalStatus, Status } from "../../parts/Status";
import { useNavigation } from "../../shell/navigation";
import { dayAndTime } from "../../text/format";
import { Fact, Facts } from "./Fact";
import { folderName } from "./FolderField";
import { RoutineDialog } from "./RoutineDialog";
import classes from "./routines.module.css";

export function RoutineCard({ routine }: { routine: RoutineRow }) {
  const { id, terms, folders, paused, last } = routine;
  const [dialog, setDialog] = useState<"edit" | "delete">();
  const doing = useDoing();
  const close = () => setDialog(undefined);
  return (
    <Card component="section" aria-label={terms.text}>
      <Group wrap="nowrap" align="start" gap="lg">
        <Stack gap={4} flex={1} miw={0}>
          <Text fw={600} lineClamp={2}>
            {terms.text}
          </Text>
          <Group gap="xs">
            <Status sign={["quiet", Repeat]} label={routine.when} />
            <Text size="xs" c="dimmed" truncate maw={220}>
              {projectName(terms.project ?? "")}
            </Text>
            {paused && <Status pill sign={["quiet", CirclePause]} label={t("routines.paused")} />}
          </Group>
        </Stack>
        <Group gap="xs" wrap="nowrap" flex="none">
          <Button
            size="xs"
            variant="default"
            loading={doing.isPending}
            onClick={() => doing.mutate(() => backend.runRoutine(id))}
          >
            {t("routines.runNow")}
          </Button>
          <Button size="xs" variant="default" onClick={() => setDialog("edit")}>
            {t("routines.edit")}
          </Button>
          <Menu>
            <Menu.Target>
              <ActionIcon variant="default" size={30} aria-label={t("routines.more", { name: terms.text })}>
                <Ellipsis />
              </ActionIcon>
            </Menu.Target>
            <Menu.Dropdown>
              <Menu.Item onClick={() => doing.mutate(() => backend.pauseRoutine(id, !paused))}>
                {t(paused ? "routines.unpause" : "routines.pause")}
              </Menu.Item>
              <Menu.Item onClick={() => setDialog("delete")}>{t("routines.remove")}</Menu.Item>
            </Menu.Dropdown>
          </Menu>
        </Group>
      </Group>
      <Facts>
        <Fact label={t("routines.next")}>{nextRun(routine)}</Fact>
        <Fact label={t("routines.last")}>{last ? <Last run={last} /> : t("routines.never")}</Fact>
        {(["from", "to"] as const).map((end) => {
          const path = folders[end];
          return (
            path && (
              <Fact key={end} label={t(`routines.${end}`)} title={path}>
                {folderName(path)}
              </Fact>
            )
          );
        })}
      </Facts>
      <Problem error={doing.error ?? last?.problem} title={doing.error ? undefined : t("routines.couldNotStart")} />
      {dialog === "edit" && <RoutineDialog routine={routine} onClose={close} />}
      {dialog === "delete" && (
        <Ask
          danger
          title={t("routines.removeTitle")}
          help={t("routines.removeHelp")}
          confirm={t("routines.remove")}
          action={() => backend.deleteRoutine(id)}
          onClose={close}
        />
      )}
    </Card>
  );
}

function nextRun({ next, held_up }: RoutineRow): string {
  if (held_up) return t("routines.heldUp");
  return next === null ? t("routines.nextPaused") : dayAndTime(next);
}

function Last({ run: { at, goal, status, problem } }: { run: LastRun }) {
  const { go } = useNavigation();
  if (goal === null || status === null) {
    return (
      <span className={classes.run}>
        {dayAndTime(at)}
        {problem && <Status pill sign={["failed", CircleX]} label={t("routines.notStarted")} />}
      </span>
    );
  }
  return (
    <UnstyledButton className={classes.run} onClick={() => go({ screen: "goal", goal })}>
      <u>{dayAndTime(at)}</u>
      <GoalStatus status={status} />
    </UnstyledButton>
  );
}
