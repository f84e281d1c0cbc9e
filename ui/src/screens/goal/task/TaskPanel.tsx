import { Anchor, Group, Text, Title } from "@mantine/core";
import { useSuspenseQuery } from "@tanstack/react-query";
import { t } from "i18next";
import type { ReactNode } from "react";
import type { TaskView } from "../../../backend/backend";
import { queries } from "../../../backend/queries";
import { findEmployee, nameOf } from "../../../company/people";
import { Person } from "../../../company/Person";
import { Captioned } from "../../../parts/Captioned";
import { Problem } from "../../../parts/Problem";
import { Prose } from "../../../parts/Prose";
import { TaskStatus } from "../../../parts/Status";
import { StaysHere } from "../../../parts/StaysHere";
import { dotted, money } from "../../../text/format";
import { Objections } from "../Objections";
import { SoFar } from "../SoFar";
import { useGoal } from "../useGoal";
import classes from "./task.module.css";
import { TaskActions } from "./TaskActions";
import { Thread } from "./Thread";

/** A task as a conversation, with its result beside it. */
export function TaskPanel({ id }: { id: number }) {
  const { goal, company } = useGoal();
  const task = useSuspenseQuery(queries.task(goal.id, id)).data;
  const { row } = task;
  const facts = [
    t("task.calls", { count: row.calls }),
    row.spent > 0 && money(row.spent),
    row.redos > 0 && t("task.redos", { count: row.redos }),
  ];
  return (
    <div className={classes.panel}>
      <Group gap="sm" className={classes.summary}>
        <Person employee={findEmployee(company, row.employee)} size={34} />
        <TaskStatus pill state={row.state} />
        {row.private && <StaysHere pill />}
        <Text size="xs" c="dimmed" mr="auto">
          {dotted(...facts)}
        </Text>
        <TaskActions task={row} />
      </Group>
      <Column title={t("task.conversation")}>
        <Thread task={task} />
      </Column>
      <Column title={t("task.result")}>
        <Result task={task} />
      </Column>
    </div>
  );
}

function Column({ title, children }: { title: string; children: ReactNode }) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, and may hold nothing to focus
    <section className={classes.column} aria-label={title} tabIndex={0}>
      <Title order={3}>{title}</Title>
      {children}
    </section>
  );
}

function Result({ task: { row, report, objections } }: { task: TaskView }) {
  const { company } = useGoal();
  const name = nameOf(company, row.employee);
  return (
    <>
      <Problem title={t("task.failed")} error={row.failure} />
      <SoFar task={row.id} caption={t("task.soFar")} />
      {!report && !row.failure && (
        <Text size="sm" c="dimmed">
          {t(row.finished_at === null ? "task.noResultYet" : "task.noResult", { name })}
        </Text>
      )}
      {report?.result && (
        <div className={classes.paper}>
          {row.state !== "done" && (
            <Text size="xs" fw={600} c="dimmed" mb="xs">
              {t("task.draft")}
            </Text>
          )}
          <Prose text={report.result} />
        </div>
      )}
      <Parts included={report?.include ?? []} />
      {report?.summary !== report?.result && <Captioned caption={t("task.summary")}>{report?.summary}</Captioned>}
      <Objections objections={objections} />
      <Captioned caption={t("task.notes")}>{report?.notes}</Captioned>
      <Captioned caption={t("task.rawNotes")}>{report?.raw_notes}</Captioned>
      <Captioned caption={t("task.released")}>{report?.released}</Captioned>
    </>
  );
}

/** A manager's result is its own text, if it wrote any, and then these. */
function Parts({ included }: { included: number[] }) {
  const { company, tasks, open } = useGoal();
  const parts = included.flatMap((id) => tasks.find((task) => task.id === id) ?? []);
  if (parts.length === 0) return null;
  return (
    <Captioned caption={t("task.parts")}>
      {parts.map((part) => (
        <Anchor key={part.id} component="button" size="sm" ta="left" onClick={() => open({ task: part.id })}>
          {dotted(part.title, nameOf(company, part.employee))}
        </Anchor>
      ))}
    </Captioned>
  );
}
