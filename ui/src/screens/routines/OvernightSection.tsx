import { Button, Group, Text } from "@mantine/core";
import { useSuspenseQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { Plus } from "lucide-react";
import { useState } from "react";
import { backend, type NightTerms } from "../../backend/backend";
import { useDoing } from "../../backend/useDoing";
import { projectName } from "../../company/projectName";
import { Ask } from "../../parts/Ask";
import { Card } from "../../parts/Card";
import { MoneyInput } from "../../parts/numbers";
import { Section } from "../../parts/Page";
import { Problem } from "../../parts/Problem";
import { Row, Rows } from "../../parts/Rows";
import { GoalStatus } from "../../parts/Status";
import { TimeField } from "../../parts/TimeField";
import { useNavigation } from "../../shell/navigation";
import { clockTime, dayAndTime, dotted, money } from "../../text/format";
import { Fact, Facts } from "./Fact";
import { overnightQuery } from "./queries";

export function OvernightSection() {
  const { go } = useNavigation();
  const { terms, queue, begins, ends, spent } = useSuspenseQuery(overnightQuery()).data;
  const [isChanging, setChanging] = useState(false);
  const doing = useDoing();
  const budget = money(terms.budget);
  return (
    <Section
      title={t("overnight.title")}
      lead={t("overnight.lead")}
      actions={
        <Button variant="default" leftSection={<Plus />} onClick={() => go({ screen: "new-goal", overnight: true })}>
          {t("overnight.add")}
        </Button>
      }
    >
      <Card>
        <Group wrap="nowrap" justify="space-between">
          <Facts>
            <Fact label={t("overnight.hours")}>
              {t("overnight.span", { start: clockTime(terms.start), deadline: clockTime(terms.deadline) })}
            </Fact>
            <Fact label={t("overnight.budget")}>
              {ends === null ? budget : t("overnight.spentOf", { spent: money(spent), budget })}
            </Fact>
            {ends !== null && <Fact label={t("overnight.ends")}>{dayAndTime(ends)}</Fact>}
            {begins !== null && queue.length > 0 && <Fact label={t("overnight.begins")}>{dayAndTime(begins)}</Fact>}
          </Facts>
          <Group gap="xs" wrap="nowrap" flex="none">
            {ends === null && queue.length > 0 && (
              <Button size="xs" loading={doing.isPending} onClick={() => doing.mutate(backend.beginTheNight)}>
                {t("overnight.beginNow")}
              </Button>
            )}
            <Button size="xs" variant="default" onClick={() => setChanging(true)}>
              {t("overnight.change")}
            </Button>
          </Group>
        </Group>
        <Problem error={doing.error} />
      </Card>
      {queue.length === 0 ? (
        <Text size="sm" c="dimmed">
          {t("overnight.none")}
        </Text>
      ) : (
        <Rows>
          {queue.map((goal, at) => (
            <Row
              key={goal.id}
              title={goal.text}
              detail={dotted(
                t("overnight.position", { number: at + 1, project: projectName(goal.project) }),
                goal.spent > 0 && money(goal.spent),
                goal.overnight?.place === "out_of_money" && t("overnight.outOfMoney"),
              )}
              status={<GoalStatus status={goal.status} />}
              onClick={() => go({ screen: "goal", goal: goal.id }, goal.company)}
            />
          ))}
        </Rows>
      )}
      {isChanging && <TermsDialog terms={terms} onClose={() => setChanging(false)} />}
    </Section>
  );
}

function TermsDialog({ terms, onClose }: { terms: NightTerms; onClose: () => void }) {
  const [start, setStart] = useState(terms.start);
  const [deadline, setDeadline] = useState(terms.deadline);
  const [budget, setBudget] = useState<number | null>(terms.budget);
  return (
    <Ask
      title={t("overnight.changeTitle")}
      help={t("overnight.changeHelp")}
      confirm={t("common.save")}
      incomplete={budget === null}
      action={() => backend.setNightTerms({ start, deadline, budget: budget ?? terms.budget })}
      onClose={onClose}
    >
      <Group grow>
        <TimeField label={t("overnight.start")} value={start} onChange={setStart} />
        <TimeField label={t("overnight.deadline")} value={deadline} onChange={setDeadline} />
      </Group>
      <MoneyInput
        label={t("overnight.budget")}
        description={t("overnight.budgetHelp")}
        value={budget}
        onChange={setBudget}
      />
    </Ask>
  );
}
