import { Group, Stack, Text } from "@mantine/core";
import { t } from "i18next";
import { ChevronRight, Crown, Eye, FileText, Wrench } from "lucide-react";
import { useState } from "react";
import type { Employee, ProjectRow } from "../../backend/backend";
import { nameOf } from "../../company/people";
import { Person } from "../../company/Person";
import { useCompany } from "../../company/useCompany";
import { RowButton, Rows } from "../../parts/Rows";
import { ShowMore } from "../../parts/ShowMore";
import { Status } from "../../parts/Status";
import { list } from "../../text/format";
import { Appoint } from "./Appoint";
import { leadOf } from "./lead";

/** Everyone, as they work in this project. */
export function Team({ project }: { project: ProjectRow }) {
  const { saved } = useCompany();
  const [editing, edit] = useState<Employee>();
  const lead = leadOf(saved, project);
  const appointments = new Map(project.appointments.map((one) => [one.employee, one]));

  function marks(employee: Employee) {
    const { instructions, tools, reviews: own } = appointments.get(employee.id) ?? {};
    const reviews = employee === lead ? [] : (own ?? employee.reviews);
    const names = list(reviews.map((id) => nameOf(saved, id)));
    return (
      <Group component="span" gap="2px 12px" justify="end" flex={1} miw={0}>
        {employee === lead && <Status sign={["working", Crown]} label={t("projects.leadLabel")} />}
        {reviews.length > 0 && (
          <Status
            sign={["quiet", Eye]}
            label={
              reviews.length > 2
                ? t("projects.reviewsMany", { count: reviews.length })
                : t("projects.reviews", { names })
            }
          />
        )}
        {instructions && <Status sign={["quiet", FileText]} label={t("projects.ownInstructions")} />}
        {tools && <Status sign={["quiet", Wrench]} label={t("projects.ownTools")} />}
      </Group>
    );
  }

  return (
    <Stack>
      <Text size="sm" c="dimmed">
        {t("projects.teamHelp")}
      </Text>
      <ShowMore items={saved.employees}>
        {(shown) => (
          <Rows>
            {shown.map((employee) => (
              <RowButton key={employee.id} onClick={() => edit(employee)}>
                <Person employee={employee} size={30}>
                  <Text span size="xs" c="dimmed" truncate>
                    {appointments.get(employee.id)?.role || employee.role}
                  </Text>
                </Person>
                {marks(employee)}
                <ChevronRight color="var(--muted)" />
              </RowButton>
            ))}
          </Rows>
        )}
      </ShowMore>
      {editing && (
        <Appoint
          project={project.name}
          employee={editing}
          appointment={appointments.get(editing.id)}
          onClose={() => edit(undefined)}
        />
      )}
    </Stack>
  );
}
