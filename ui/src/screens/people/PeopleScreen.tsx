import { Button, Group, NativeSelect, Table, UnstyledButton } from "@mantine/core";
import { useSuspenseQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { ArrowDown, Award } from "lucide-react";
import { type ReactNode, startTransition, useState } from "react";
import type { Scorecard } from "../../backend/backend";
import { queries } from "../../backend/queries";
import { Person } from "../../company/Person";
import { projectChoices } from "../../company/projectName";
import { useCompany } from "../../company/useCompany";
import { Empty } from "../../parts/Empty";
import { Meter } from "../../parts/Meter";
import { Heading, Page } from "../../parts/Page";
import { ShowMore } from "../../parts/ShowMore";
import { useNavigation } from "../../shell/navigation";
import { duration, money } from "../../text/format";
import { learning } from "../memory/queries";
import classes from "./people.module.css";

const NOTHING = "–";
const share = ({ first_time, tasks }: Scorecard) => (tasks > 0 ? first_time / tasks : -1);

/** Each column's figure, and how it is written. */
const COLUMNS = {
  tasks: [(card) => card.tasks, (card) => card.tasks],
  firstTime: [share, (card) => <FirstTime card={card} />],
  reworks: [(card) => card.reworks, (card) => card.reworks],
  failed: [(card) => card.failed, (card) => card.failed],
  cost: [(card) => card.spent, (card) => money(card.spent)],
  time: [(card) => card.seconds, (card) => (card.seconds > 0 ? duration(card.seconds * 1000) : NOTHING)],
} satisfies Record<string, [(card: Scorecard) => number, (card: Scorecard) => ReactNode]>;
type Column = keyof typeof COLUMNS;

export default function PeopleScreen() {
  const { id, saved } = useCompany();
  const { go } = useNavigation();
  const [project, setProject] = useState("");
  const [sortedBy, sortBy] = useState<Column>("tasks");
  const projects = useSuspenseQuery(queries.projects(id)).data.map(({ name }) => name);
  const scores = useSuspenseQuery(learning.scorecards(id, project || null)).data;
  const cards = new Map(scores.map((card) => [card.employee, card]));
  const figure = (employee: string) => {
    const card = cards.get(employee);
    return card ? COLUMNS[sortedBy][0](card) : -2;
  };
  const employees = saved.employees.toSorted((a, b) => figure(b.id) - figure(a.id));
  const columns = Object.keys(COLUMNS) as Column[];

  return (
    <Page wide>
      <Heading
        title={t("people.title")}
        lead={t("people.lead")}
        actions={
          projects.length > 1 && (
            <NativeSelect
              maw={220}
              aria-label={t("projects.project")}
              data={[{ value: "", label: t("people.allProjects") }, ...projectChoices(projects)]}
              value={project}
              onChange={({ currentTarget: { value } }) => startTransition(() => setProject(value))}
            />
          )
        }
      />
      {scores.length === 0 ? (
        <Empty icon={Award} title={t("people.empty")} help={t("people.emptyHelp")}>
          <Button onClick={() => go({ screen: "new-goal", project })}>{t("people.giveGoal")}</Button>
        </Empty>
      ) : (
        <ShowMore items={employees}>
          {(shown) => (
            <Table className={classes.table} aria-label={t("people.title")}>
              <Table.Thead>
                <Table.Tr>
                  <Table.Th>{t("people.employee")}</Table.Th>
                  {columns.map((column) => (
                    <Table.Th key={column} aria-sort={column === sortedBy ? "descending" : undefined}>
                      <UnstyledButton onClick={() => sortBy(column)}>
                        {column === sortedBy && <ArrowDown size={12} />}
                        {t(`people.column.${column}`)}
                      </UnstyledButton>
                    </Table.Th>
                  ))}
                </Table.Tr>
              </Table.Thead>
              <Table.Tbody>
                {shown.map((employee) => {
                  const card = cards.get(employee.id);
                  return (
                    <Table.Tr key={employee.id}>
                      <Table.Th scope="row">
                        <Person employee={employee} size={30} />
                      </Table.Th>
                      {columns.map((column) => (
                        <Table.Td key={column}>{card ? COLUMNS[column][1](card) : NOTHING}</Table.Td>
                      ))}
                    </Table.Tr>
                  );
                })}
              </Table.Tbody>
            </Table>
          )}
        </ShowMore>
      )}
    </Page>
  );
}

function FirstTime({ card }: { card: Scorecard }) {
  if (card.tasks === 0) return NOTHING;
  return (
    <Group gap={10} justify="end" wrap="nowrap">
      {t("people.percent", { percent: Math.round(share(card) * 100) })}
      <Meter width={56} share={share(card)} />
    </Group>
  );
}
