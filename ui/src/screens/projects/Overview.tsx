import { NativeSelect, SimpleGrid, Stack, Text, Textarea } from "@mantine/core";
import { useSuspenseQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { backend, type ProjectRow } from "../../backend/backend";
import { queries } from "../../backend/queries";
import { useDoing } from "../../backend/useDoing";
import { useSavedAsTyped } from "../../backend/useSavedAsTyped";
import { BudgetField } from "../../company/BudgetField";
import { choices } from "../../company/people";
import { projectName } from "../../company/projectName";
import { useCompany } from "../../company/useCompany";
import { Problem } from "../../parts/Problem";
import { StaysHereField } from "../../parts/StaysHere";
import { leadOf } from "./lead";

export function Overview({ project }: { project: ProjectRow }) {
  const { id, saved } = useCompany();
  const { name } = project;
  const doing = useDoing();
  const budgets = useSuspenseQuery({ ...queries.budgets(id), refetchOnMount: "always" }).data;
  const budget = budgets.find(({ scope }) => scope.of === "project" && scope.project === name);
  return (
    <Stack gap="lg">
      <Brief project={project} />
      <SimpleGrid type="container" cols={{ base: 1, "560px": 2 }} spacing="lg">
        <NativeSelect
          label={t("projects.leadLabel")}
          description={t("projects.leadHelp")}
          data={choices(saved.employees)}
          value={leadOf(saved, project)?.id}
          onChange={({ currentTarget: { value } }) => doing.mutate(() => backend.setProjectLead(id, name, value))}
        />
        {budget && <BudgetField row={budget} label={t("projects.budget")} />}
      </SimpleGrid>
      <StaysHereField
        of={projectName(name)}
        help={t("privacy.projectHelp")}
        checked={project.private}
        onChange={(staysHere) => doing.mutate(() => backend.setProjectPrivate(id, name, staysHere))}
      />
      <Problem error={doing.error} />
    </Stack>
  );
}

function Brief({ project }: { project: ProjectRow }) {
  const { id } = useCompany();
  const { field, isSaved } = useSavedAsTyped(project.brief, (brief) =>
    backend.setProjectBrief(id, project.name, brief),
  );
  return (
    <div>
      <Textarea
        label={t("projects.brief")}
        description={t("projects.briefHelp")}
        placeholder={t("projects.briefExample")}
        minRows={5}
        maxRows={16}
        {...field}
        onChange={(event) => field.onChange(event.currentTarget.value)}
      />
      <Text component="output" display="block" size="xs" c="dimmed" ta="end" h={0}>
        {isSaved && t("saving.saved")}
      </Text>
    </div>
  );
}
