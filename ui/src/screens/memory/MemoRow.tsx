import { ActionIcon, Anchor, Button, Group, Stack, Text } from "@mantine/core";
import { t } from "i18next";
import { Archive, Pencil, Pin, Trash2 } from "lucide-react";
import { useState } from "react";
import { backend, type Memo, type MemoryEdit } from "../../backend/backend";
import { useDoing } from "../../backend/useDoing";
import { Ask } from "../../parts/Ask";
import { Exact } from "../../parts/Exact";
import { Fold } from "../../parts/Fold";
import { Meter } from "../../parts/Meter";
import { Problem } from "../../parts/Problem";
import { Status } from "../../parts/Status";
import { StaysHere } from "../../parts/StaysHere";
import { useNavigation } from "../../shell/navigation";
import { dotted, moment } from "../../text/format";
import { EditMemo } from "./EditMemo";
import classes from "./memory.module.css";
import { PlaybookSteps } from "./PlaybookSteps";

export function MemoRow({ memo, isSought }: { memo: Memo; isSought: boolean }) {
  const { id, kind, text, pinned, retired } = memo;
  const [dialog, setDialog] = useState<"edit" | "pin" | "forget">();
  const close = () => setDialog(undefined);
  const doing = useDoing();
  const change = (edit: MemoryEdit) => backend.editMemory(memo.company, memo.project, edit);
  const pin = () => change({ do: "pin", id, pinned: !pinned });
  // Pinning makes an order of a model's words, so the boss reads them first.
  const mustAsk = !pinned && !memo.by_boss && kind !== "playbook";
  const actions = [
    [t(pinned ? "memory.unpin" : "memory.pin"), Pin, () => (mustAsk ? setDialog("pin") : doing.mutate(pin))],
    [t("memory.edit"), Pencil, () => setDialog("edit")],
    [t("memory.forget"), Trash2, () => setDialog("forget")],
  ] as const;

  return (
    <li className={classes.memo} aria-current={isSought || undefined}>
      <Stack gap={6} flex={1} miw={0}>
        <Text className="verbatim" c={retired ? "dimmed" : undefined}>
          {text}
        </Text>
        <Provenance memo={memo} />
        {kind === "lesson" && (
          <Group gap="sm">
            <Usefulness memo={memo} />
            {retired && (
              <Button
                size="compact-xs"
                variant="default"
                onClick={() => doing.mutate(() => change({ do: "revive", id }))}
              >
                {t("memory.revive")}
              </Button>
            )}
          </Group>
        )}
        {kind === "playbook" && (
          <Fold label={t("memory.steps", { count: memo.steps.length })}>
            <PlaybookSteps steps={memo.steps} />
          </Fold>
        )}
        <Problem error={doing.error} />
      </Stack>
      {actions.map(([label, Icon, onClick], index) => (
        <ActionIcon
          key={index}
          variant="subtle"
          color="gray"
          c="dimmed"
          title={label}
          aria-label={label}
          onClick={onClick}
        >
          <Icon size={15} {...(Icon === Pin && pinned && { color: "var(--working)", fill: "var(--working)" })} />
        </ActionIcon>
      ))}
      {dialog === "edit" && <EditMemo memo={memo} change={change} onClose={close} />}
      {dialog === "pin" && (
        <Ask
          title={t("memory.pinTitle")}
          help={t(memo.exposed ? "memory.pinExposedHelp" : "memory.pinHelp")}
          confirm={t("memory.pin")}
          action={pin}
          onClose={close}
        >
          <Exact>{text}</Exact>
        </Ask>
      )}
      {dialog === "forget" && (
        <Ask
          danger
          title={t("memory.forgetTitle")}
          help={t("memory.forgetHelp")}
          confirm={t("memory.forget")}
          action={() => change({ do: "forget", id })}
          onClose={close}
        >
          <Exact>{text}</Exact>
        </Ask>
      )}
    </li>
  );
}

/** What it is, whose words it holds, and the goal that it came from. */
function Provenance({ memo }: { memo: Memo }) {
  const { go } = useNavigation();
  const { kind, role, goal, task, by_boss } = memo;
  const facts = [
    kind === "lesson" && t("memory.forRole", { role: role || t("memory.theLead") }),
    kind !== "lesson" && kind !== "playbook" && t(`memory.kind.${kind}`),
    t(goal === null ? "memory.typed" : by_boss ? "memory.yourWords" : `memory.source.${kind}`),
    moment(memo.at),
  ];
  return (
    <div className={classes.provenance}>
      {memo.pinned && <Status sign={["working", Pin]} label={t("memory.pinned")} />}
      {memo.retired && <Status sign={["quiet", Archive]} label={t("memory.retired")} />}
      {memo.private && <StaysHere />}
      <span>{dotted(...facts)}</span>
      {goal !== null && (
        <Anchor
          component="button"
          inherit
          truncate
          onClick={() => go({ screen: "goal", goal, task: task ?? undefined })}
        >
          {t(memo.situation ? "memory.fromSituation" : "memory.from", { number: goal, situation: memo.situation })}
        </Anchor>
      )}
    </div>
  );
}

function Usefulness({ memo: { given, helped } }: { memo: Memo }) {
  return (
    <span className={classes.usefulness}>
      {given > 0 && <Meter width={56} share={helped / given} />}
      {given > 0 ? t("memory.helped", { count: given, helped }) : t("memory.untried")}
    </span>
  );
}
