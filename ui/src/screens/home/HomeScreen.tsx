import { Anchor, Button, Text } from "@mantine/core";
import { useSuspenseQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { Sunrise } from "lucide-react";
import type { ReactNode } from "react";
import { desk } from "../../backend/desk";
import { queries } from "../../backend/queries";
import { useCompany } from "../../company/useCompany";
import { Heading, Page, Section } from "../../parts/Page";
import { Row, Rows } from "../../parts/Rows";
import { type Place, useNavigation } from "../../shell/navigation";
import { moment } from "../../text/format";
import { goalOf, KindOfSignOff } from "../inbox/KindOfSignOff";
import { RoutineProblems } from "../routines/RoutineProblems";
import { CostCard } from "./CostCard";
import { GoalBox } from "./GoalBox";
import { FinishedRow, RunningRow } from "./GoalRows";
import classes from "./home.module.css";

const MOST_WAITING = 4;

export function HomeScreen() {
  const { go } = useNavigation();

  const brief = (
    <Button size="xs" variant="default" leftSection={<Sunrise size={14} />} onClick={() => go({ screen: "brief" })}>
      {t("home.brief")}
    </Button>
  );
  return (
    <Page wide>
      <Heading title={t("home.title")} actions={brief} />
      <GoalBox />
      <RoutineProblems />
      <Shelves />
    </Page>
  );
}

/** Apart from the box above, so that the work under way does not slow the boss's typing. */
function Shelves() {
  const { go } = useNavigation();
  const home = useSuspenseQuery(desk.home(useCompany().id)).data;
  const waiting = useSuspenseQuery(queries.waiting()).data;
  const { running, unfinished, finished } = home;
  return (
    <div className={classes.columns}>
      <div className={classes.main}>
        <Shelf
          title={t("home.waiting")}
          empty={t("home.noneWaiting")}
          more={waiting.length > MOST_WAITING && t("home.all", { count: waiting.length })}
          at={{ screen: "inbox" }}
        >
          {waiting.slice(0, MOST_WAITING).map((row) => (
            <Row
              key={`${row.goal}.${row.id}`}
              title={row.title}
              detail={`${moment(row.asked_at)} · ${goalOf(row)}`}
              status={<KindOfSignOff pill kind={row.kind} />}
              onClick={() => go({ screen: "inbox", goal: row.goal, signOff: row.id })}
            />
          ))}
        </Shelf>
        <Shelf
          title={t("home.running")}
          empty={t("home.noneRunning")}
          more={unfinished > running.length && t("home.all", { count: unfinished })}
          at={{ screen: "goals" }}
        >
          {running.map((line) => (
            <RunningRow key={line.goal} line={line} />
          ))}
        </Shelf>
      </div>
      <div className={classes.main}>
        <Section title={t("home.cost")} actions={<More to={{ screen: "costs" }}>{t("home.toCosts")}</More>}>
          <CostCard home={home} />
        </Section>
        <Shelf
          title={t("home.finished")}
          empty={t("home.noneFinished")}
          more={finished.length > 0 && t("home.toGoals")}
          at={{ screen: "goals" }}
        >
          {finished.map((line) => (
            <FinishedRow key={line.goal} line={line} />
          ))}
        </Shelf>
      </div>
    </div>
  );
}

interface ShelfProps {
  title: string;
  empty: string;
  /** The words of a link to `at`, where the rest is. */
  more: string | false;
  at: Place;
  children: ReactNode[];
}

function Shelf({ title, empty, more, at, children }: ShelfProps) {
  return (
    <Section title={title} actions={more && <More to={at}>{more}</More>}>
      {children.length > 0 ? <Rows>{children}</Rows> : <Text className={classes.empty}>{empty}</Text>}
    </Section>
  );
}

function More({ to, children }: { to: Place; children: string }) {
  const { go } = useNavigation();
  return (
    <Anchor component="button" size="xs" lh="24px" onClick={() => go(to)}>
      {children}
    </Anchor>
  );
}
