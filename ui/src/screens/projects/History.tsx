import { Button, Stack } from "@mantine/core";
import { useSuspenseQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { Target } from "lucide-react";
import { backend, type ProjectRow } from "../../backend/backend";
import { useCompany } from "../../company/useCompany";
import { Empty } from "../../parts/Empty";
import { Rows } from "../../parts/Rows";
import { useNavigation } from "../../shell/navigation";
import { GoalRow } from "../goals/GoalRow";

/** The office gives no more than this. */
const LATEST = 50;

export function History({ project: { name } }: { project: ProjectRow }) {
  const { id } = useCompany();
  const { go } = useNavigation();
  // The feed has whatever is under "desk" read again when a goal changes.
  const goals = useSuspenseQuery({
    queryKey: ["desk", "project", id, name],
    queryFn: () => backend.projectGoals(id, name),
  }).data;
  if (goals.length === 0) {
    return <Empty icon={Target} title={t("projects.noGoals")} help={t("projects.noGoalsHelp")} />;
  }
  return (
    <Stack>
      <Rows>
        {goals.map((goal) => (
          <GoalRow key={goal.id} goal={goal} />
        ))}
      </Rows>
      {goals.length >= LATEST && (
        <Button variant="default" onClick={() => go({ screen: "goals" })}>
          {t("projects.olderGoals")}
        </Button>
      )}
    </Stack>
  );
}
