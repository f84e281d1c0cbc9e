import { Anchor, Button, Group, Stack, Text, Title, UnstyledButton } from "@mantine/core";
import { t } from "i18next";
import { useState } from "react";
import { projectName } from "../../company/projectName";
import { Fold } from "../../parts/Fold";
import { Prose } from "../../parts/Prose";
import { Status } from "../../parts/Status";
import { useNavigation } from "../../shell/navigation";
import { dotted, moment, money } from "../../text/format";
import { Paper } from "../goal/sign-off/DeliverableBody";
import { WhatChanged } from "../goal/sign-off/WhatChanged";
import { useGoal } from "../goal/useGoal";
import classes from "./library.module.css";
import { useDocumentActions } from "./useDocumentActions";
import { acceptedOf, standingOf, type Version, versionsOf } from "./versions";

export function DocumentPane() {
  const { go } = useNavigation();
  const { goal, sign_offs } = useGoal();
  const [number, setNumber] = useState<number>();
  const versions = versionsOf(sign_offs);
  const shown = versions.find((one) => one.number === number) ?? versions.at(-1);
  if (!shown) return null;
  return (
    <>
      <Stack gap={4}>
        <Title order={2}>{shown.deliverable.title}</Title>
        <Text size="xs" c="dimmed">
          {dotted(projectName(goal.project), goal.spent > 0 && money(goal.spent))} ·{" "}
          <Anchor component="button" inherit underline="always" onClick={() => go({ screen: "goal", goal: goal.id })}>
            {t("inbox.openGoal")}
          </Anchor>
        </Text>
      </Stack>
      <ol className={classes.versions} aria-label={t("library.versions")}>
        {versions.toReversed().map((version) => (
          <li key={version.number}>
            <VersionRow version={version} isShown={version === shown} onClick={() => setNumber(version.number)} />
          </li>
        ))}
      </ol>
      <Contents key={shown.number} version={shown} hasFiles={shown === acceptedOf(versions)} />
    </>
  );
}

function VersionRow({ version, isShown, onClick }: { version: Version; isShown: boolean; onClick: () => void }) {
  const { number, signOff, deliverable } = version;
  const remark = signOff.comment ? t("library.comment", signOff) : deliverable.unedited && t("library.edited");
  return (
    <UnstyledButton className={classes.version} aria-pressed={isShown} onClick={onClick}>
      <b>{t("library.version", { number })}</b>
      <Status {...standingOf(signOff.state)} />
      <time>{moment(signOff.asked_at)}</time>
      {remark && <span className="verbatim">{remark}</span>}
    </UnstyledButton>
  );
}

function Contents({ version: { signOff, deliverable }, hasFiles }: { version: Version; hasFiles: boolean }) {
  const { go } = useNavigation();
  const { goal } = useGoal();
  const { buttons, outcome } = useDocumentActions(goal, signOff.id, hasFiles);
  return (
    <>
      <Group gap={6}>
        {signOff.state === "open" && (
          <Button size="xs" onClick={() => go({ screen: "inbox", goal: goal.id, signOff: signOff.id })}>
            {t("library.answer")}
          </Button>
        )}
        {buttons}
      </Group>
      {outcome}
      <WhatChanged signOff={signOff} />
      {deliverable.unedited && (
        <Fold label={t("library.unedited")}>
          <Prose text={deliverable.unedited} />
        </Fold>
      )}
      <Paper signOff={signOff.id} markdown={deliverable.markdown} />
    </>
  );
}
