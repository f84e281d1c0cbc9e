import { Group, Spoiler, Stack, Text, Title } from "@mantine/core";
import { t } from "i18next";
import { Megaphone, Paperclip, Target } from "lucide-react";
import { nameOf } from "../../company/people";
import { projectName } from "../../company/projectName";
import { GoalStatus } from "../../parts/Status";
import { StaysHere } from "../../parts/StaysHere";
import { dotted, list, money } from "../../text/format";
import classes from "./goal.module.css";
import { GoalActions } from "./GoalActions";
import { useGoal } from "./useGoal";

/** A longer goal is set as a paragraph. */
const LONGEST_HEADLINE = 160;

export function GoalHeader() {
  const { goal, company, attachments } = useGoal();
  const facts = [
    t("goal.number", { number: goal.id }),
    t("goal.spent", { spent: money(goal.spent), budget: money(goal.budget) }),
    t("goal.calls", { calls: goal.calls, cap: goal.call_cap }),
    projectName(goal.project),
  ];
  return (
    <Stack component="header" gap={8}>
      <Group gap="sm" wrap="nowrap">
        <GoalStatus status={goal.status} />
        {goal.private && <StaysHere pill />}
        <Text size="xs" c="dimmed" flex={1} truncate>
          {dotted(...facts)}
        </Text>
        <GoalActions />
      </Group>
      <Spoiler maxHeight={96} showLabel={t("goal.showAll")} hideLabel={t("goal.showLess")}>
        <Title
          {...(goal.text.length > LONGEST_HEADLINE ? { fz: 17, lh: "24px", fw: 450 } : { fz: 23, lh: "32px" })}
          className="verbatim"
        >
          {goal.text || t("talk.with", { name: nameOf(company, goal.lead) })}
        </Title>
      </Spoiler>
      {goal.criteria.length > 0 && (
        <ul className={classes.terms} aria-label={t("newGoal.criteria")}>
          {goal.criteria.map((criterion, index) => (
            <li key={index}>
              <Target size={13} />
              {criterion}
            </li>
          ))}
        </ul>
      )}
      {attachments.length > 0 && (
        <Group gap={6} wrap="nowrap" c="dimmed">
          <Paperclip size={13} />
          <Text fz={13} truncate>
            {list(attachments.map((one) => one.name))}
          </Text>
        </Group>
      )}
      {goal.directives.length > 0 && (
        <ul className={classes.terms} aria-label={t("directive.list")}>
          {goal.directives.map((text, index) => (
            <li key={index}>
              <Megaphone size={13} />
              {t("directive.posted", { text })}
            </li>
          ))}
        </ul>
      )}
    </Stack>
  );
}
