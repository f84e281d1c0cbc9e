import { Button, Group, Menu, SegmentedControl, Text } from "@mantine/core";
import { useMutation, useSuspenseQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { CircleCheck, CircleDot, CircleX, Clock, Download, Hand } from "lucide-react";
import { useDeferredValue, useState } from "react";
import { backend, type BriefItem } from "../../backend/backend";
import { projectName } from "../../company/projectName";
import { useCompany } from "../../company/useCompany";
import { Notice } from "../../parts/Notice";
import { Heading, Page, Section } from "../../parts/Page";
import { Row, Rows } from "../../parts/Rows";
import { SavedFile } from "../../parts/SavedFile";
import { type Sign, Status } from "../../parts/Status";
import { type Place, useNavigation } from "../../shell/navigation";
import { money } from "../../text/format";
import classes from "./brief.module.css";

const SECTIONS = [
  ["finished", ["done", CircleCheck]],
  ["waiting", ["boss", Hand]],
  ["stuck", ["failed", CircleX]],
  ["working", ["working", CircleDot]],
  ["next", ["quiet", Clock]],
] as const satisfies [string, Sign][];

function placeOf({ goal, sign_off }: BriefItem): Place {
  if (goal === null) return { screen: "routines" };
  return sign_off === null ? { screen: "goal", goal } : { screen: "inbox", goal, signOff: sign_off };
}

export default function BriefScreen() {
  const { go } = useNavigation();
  const company = useCompany().id;
  const [days, setDays] = useState(1);
  const shownDays = useDeferredValue(days);
  const brief = useSuspenseQuery({
    queryKey: ["routines", "brief", company, shownDays],
    queryFn: () => backend.brief(company, shownDays),
    // The time that it covers moves on, whether or not anything happens.
    staleTime: 0,
    gcTime: 0,
  }).data;
  const leftOut = brief.left_out.reduce((sum, count) => sum + count);
  const isQuiet = brief.finished.length + brief.waiting.length + brief.stuck.length === 0;

  return (
    <Page>
      <Heading
        title={t("brief.title")}
        lead={brief.period}
        actions={
          <>
            <SegmentedControl
              size="xs"
              aria-label={t("brief.covers")}
              data={[
                { value: "1", label: t("brief.day") },
                { value: "3", label: t("brief.threeDays") },
                { value: "7", label: t("brief.week") },
              ]}
              value={String(days)}
              onChange={(value) => setDays(Number(value))}
            />
            <SavePage company={company} days={days} />
          </>
        }
      />
      <dl className={classes.figures}>
        {SECTIONS.slice(0, 3).map(([name, [tone]], position) => (
          <div key={name} data-tone={brief[name].length > 0 ? tone : "quiet"}>
            <dt>{t(`brief.${name}`)}</dt>
            <dd>{brief[name].length + (brief.left_out[position] ?? 0)}</dd>
          </div>
        ))}
        <div>
          <dt>{t("brief.spent")}</dt>
          <dd>
            {money(brief.spent)} <small>{t("brief.calls", { count: brief.calls })}</small>
          </dd>
        </div>
      </dl>
      {isQuiet && (
        <Notice tone="quiet" title={t("brief.quiet")} text={t("brief.quietHelp")}>
          <Button size="xs" variant="default" onClick={() => go({ screen: "routines" })}>
            {t("brief.plan")}
          </Button>
        </Notice>
      )}
      {SECTIONS.filter(([name]) => brief[name].length > 0).map(([name, sign]) => (
        <Section key={name} title={t(`brief.${name}`)}>
          <Rows>
            {brief[name].map((item) => (
              <Row
                key={[item.goal, item.sign_off, item.routine, item.at].join()}
                title={item.title}
                detail={`${projectName(item.project)} · ${item.detail}`}
                status={<Status sign={sign} label={item.when} />}
                onClick={() => go(placeOf(item))}
              />
            ))}
          </Rows>
        </Section>
      ))}
      {leftOut > 0 && (
        <Group gap="sm">
          <Text size="sm" c="dimmed">
            {t("brief.leftOut", { count: leftOut })}
          </Text>
          <Button size="xs" variant="default" onClick={() => go({ screen: "goals" })}>
            {t("brief.allGoals")}
          </Button>
        </Group>
      )}
    </Page>
  );
}

function SavePage({ company, days }: { company: number; days: number }) {
  const whole = useMutation({ mutationFn: () => backend.saveBriefAs(company, days, true) });
  const toSendOn = useMutation({ mutationFn: () => backend.saveBriefAs(company, days, false) });
  return (
    <>
      <Menu>
        <Menu.Target>
          <Button size="xs" variant="default" leftSection={<Download />}>
            {t("brief.save")}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => whole.mutate()}>{t("brief.saveAll")}</Menu.Item>
          <Menu.Item onClick={() => toSendOn.mutate()}>{t("brief.saveOpen")}</Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <SavedFile saving={whole} />
      <SavedFile saving={toSendOn} />
    </>
  );
}
