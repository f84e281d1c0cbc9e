import { Button, Group, Stack, Text } from "@mantine/core";
import { useSuspenseQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { ArrowUpRight, CircleCheck, Coffee } from "lucide-react";
import { useState } from "react";
import type { SignOffRow } from "../../backend/backend";
import { queries } from "../../backend/queries";
import { projectName } from "../../company/projectName";
import { Empty } from "../../parts/Empty";
import { Heading, Page } from "../../parts/Page";
import { PaneItem, Panes } from "../../parts/Panes";
import { type Place, useNavigation } from "../../shell/navigation";
import { dotted, moment } from "../../text/format";
import { InGoal } from "../goal/sign-off/InGoal";
import { OpenSignOff } from "../goal/sign-off/OpenSignOff";
import { useGoal } from "../goal/useGoal";
import { goalOf, KindOfSignOff } from "./KindOfSignOff";

type Inbox = Extract<Place, { screen: "inbox" }>;

export default function InboxScreen({ place }: { place: Inbox }) {
  const waiting = useSuspenseQuery(queries.waiting()).data;
  const { current, settled, pick } = useChoice(place, waiting);
  if (!current) return <NothingWaits settled={settled} />;
  return (
    <Panes
      title={t("inbox.title")}
      head={
        <Text size="xs" c="dimmed">
          {t("inbox.lead", { count: waiting.length })}
        </Text>
      }
      foot={t("inbox.keys")}
      items={waiting}
      current={current}
      keyOf={(row) => `${row.goal}.${row.id}`}
      onPick={pick}
      show={(row) => (
        <PaneItem title={row.title} mark={<KindOfSignOff kind={row.kind} />} time={moment(row.asked_at)}>
          {goalOf(row)}
        </PaneItem>
      )}
      paneLabel={t("inbox.pane")}
    >
      {settled !== undefined && settled !== current.goal && <Settled goal={settled} />}
      <InGoal id={current.goal}>
        <Reading row={current} />
      </InGoal>
    </Panes>
  );
}

/** The sign-off in the pane. When that is answered the oldest takes its place, and `settled` is the goal it was of. */
function useChoice(place: Inbox, waiting: SignOffRow[]) {
  const asked = { place, goal: place.goal, id: place.signOff, settled: undefined as number | undefined };
  const [kept, keep] = useState(asked);
  const choice = kept.place === place ? kept : asked;
  const chosen = waiting.find((row) => row.goal === choice.goal && row.id === (choice.id ?? row.id));
  const current = chosen ?? waiting[0];
  const settled = chosen ? choice.settled : choice.goal;
  if (current && !chosen) keep({ place, goal: current.goal, id: current.id, settled });
  return { current, settled, pick: ({ goal, id }: SignOffRow) => keep({ place, goal, id, settled: undefined }) };
}

function Reading({ row }: { row: SignOffRow }) {
  const { goal, company, sign_offs } = useGoal();
  const signOff = sign_offs.find(({ id, state }) => id === row.id && state === "open");
  return (
    <>
      <Group justify="space-between" align="start" wrap="nowrap">
        <Stack gap={2} miw={0}>
          <Text size="xs" c="dimmed" truncate>
            {dotted(company.name, projectName(goal.project), t("goal.number", { number: goal.id }))}
          </Text>
          <Text fw={540} lineClamp={3} className="verbatim">
            {goal.text}
          </Text>
        </Stack>
        <OpenGoal goal={goal.id} label={t("inbox.openGoal")} />
      </Group>
      {signOff && <OpenSignOff signOff={signOff} />}
    </>
  );
}

function OpenGoal({ goal, label }: { goal: number; label: string }) {
  const { go } = useNavigation();
  return (
    <Button
      flex="none"
      size="xs"
      variant="default"
      rightSection={<ArrowUpRight size={14} />}
      onClick={() => go({ screen: "goal", goal })}
    >
      {label}
    </Button>
  );
}

function Settled({ goal }: { goal: number }) {
  return (
    <Group gap="xs" wrap="nowrap" p={6} pl={14} bg="var(--wash)" bdrs={9}>
      <CircleCheck color="var(--done)" />
      <Text component="output" size="sm" flex={1}>
        {t("inbox.settled", { goal })}
      </Text>
      <OpenGoal goal={goal} label={t("inbox.follow", { goal })} />
    </Group>
  );
}

function NothingWaits({ settled }: { settled?: number }) {
  const { go } = useNavigation();
  return (
    <Page>
      <Heading title={t("inbox.title")} />
      {settled !== undefined && <Settled goal={settled} />}
      <Empty icon={Coffee} title={t("inbox.empty")} help={t("inbox.emptyHelp")}>
        <Button variant="default" onClick={() => go({ screen: "home" })}>
          {t("inbox.toHome")}
        </Button>
      </Empty>
    </Page>
  );
}
