import { Button } from "@mantine/core";
import { useSuspenseInfiniteQuery, useSuspenseQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { Target } from "lucide-react";
import { useState } from "react";
import { queries } from "../../backend/queries";
import { useCompany } from "../../company/useCompany";
import { Empty } from "../../parts/Empty";
import { Heading, Page } from "../../parts/Page";
import { Problem } from "../../parts/Problem";
import { Rows } from "../../parts/Rows";
import { useNavigation } from "../../shell/navigation";
import { Everything } from "./Everything";
import { GoalRow } from "./GoalRow";

export function GoalsScreen() {
  const { go } = useNavigation();
  const { id } = useCompany();
  const list = useSuspenseInfiniteQuery(queries.goals(id));
  const waiting = new Set(useSuspenseQuery(queries.waiting()).data.map((row) => row.goal));
  const [problem, setProblem] = useState<unknown>();
  const goals = list.data.pages.flat();

  return (
    <Page>
      <Heading title={t("goals.title")} actions={goals.length > 0 && <Everything onOutcome={setProblem} />} />
      <Problem error={problem ?? list.error} />
      {goals.length === 0 ? (
        <Empty icon={Target} title={t("goals.empty")} help={t("goals.emptyHelp")}>
          <Button onClick={() => go({ screen: "new-goal" })}>{t("goals.first")}</Button>
        </Empty>
      ) : (
        <Rows>
          {goals.map((goal) => (
            <GoalRow key={goal.id} goal={goal} needsBoss={waiting.has(goal.id)} />
          ))}
        </Rows>
      )}
      {list.hasNextPage && (
        <Button variant="default" loading={list.isFetchingNextPage} onClick={() => void list.fetchNextPage()}>
          {t("goals.older")}
        </Button>
      )}
    </Page>
  );
}
