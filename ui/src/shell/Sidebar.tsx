import { Button, UnstyledButton } from "@mantine/core";
import { useSuspenseQuery } from "@tanstack/react-query";
import { t } from "i18next";
import * as icons from "lucide-react";
import type { ReactNode } from "react";
import { queries } from "../backend/queries";
import { CompanySwitcher } from "./CompanySwitcher";
import { ModelStatus } from "./ModelStatus";
import { type Place, useNavigation } from "./navigation";
import classes from "./shell.module.css";
import { UpdateOffer } from "./UpdateOffer";

export function Sidebar() {
  const { place, go } = useNavigation();

  return (
    <nav
      className={classes.sidebar}
      aria-label={t("shell.navigation")}
      data-gives-way={place.screen === "chart" || undefined}
    >
      <CompanySwitcher />
      <Button
        className={classes.newGoal}
        title={t("newGoal.title")}
        leftSection={<icons.Plus />}
        onClick={() => go({ screen: "new-goal" })}
      >
        {t("newGoal.title")}
      </Button>
      <Link to={{ screen: "home" }} alsoAt="brief" icon={icons.House} label={t("home.title")} />
      <Link to={{ screen: "inbox" }} icon={icons.Inbox} label={t("inbox.title")}>
        <WaitingCount />
      </Link>
      <Link to={{ screen: "goals" }} alsoAt="goal" icon={icons.Target} label={t("goals.title")} />
      <Link to={{ screen: "library" }} icon={icons.LibraryBig} label={t("library.title")} />
      <Link to={{ screen: "costs" }} icon={icons.ChartColumn} label={t("costs.title")} />

      <span className={classes.group}>{t("sidebar.company")}</span>
      <Link to={{ screen: "chart" }} icon={icons.Network} label={t("chart.title")} />
      <Link to={{ screen: "people" }} icon={icons.Award} label={t("people.title")} />
      <Link to={{ screen: "projects" }} icon={icons.Folder} label={t("projects.title")} />
      <Link to={{ screen: "memory" }} icon={icons.Brain} label={t("memory.title")} />
      <Link to={{ screen: "routines" }} icon={icons.CalendarClock} label={t("routines.title")} />
      <Link to={{ screen: "company-settings" }} icon={icons.SlidersHorizontal} label={t("settings.title")} />

      <div className={classes.foot}>
        <UpdateOffer />
        <ModelStatus />
        <Link to={{ screen: "models" }} icon={icons.Cpu} label={t("models.title")} />
        <Link to={{ screen: "tools" }} icon={icons.Wrench} label={t("tools.title")} />
        <Link to={{ screen: "phone" }} icon={icons.Smartphone} label={t("phone.title")} />
        <Link to={{ screen: "preferences" }} icon={icons.Settings} label={t("preferences.title")} />
      </div>
    </nav>
  );
}

function WaitingCount() {
  const count = useSuspenseQuery({ ...queries.waiting(), select: (rows) => rows.length }).data;
  return count > 0 && <output className={classes.count}>{count}</output>;
}

interface LinkProps {
  to: Place;
  alsoAt?: Place["screen"];
  icon: icons.LucideIcon;
  label: string;
  children?: ReactNode;
}

function Link({ to, alsoAt, icon: Icon, label, children }: LinkProps) {
  const { place, go } = useNavigation();
  const isHere = place.screen === to.screen || place.screen === alsoAt;
  return (
    <UnstyledButton
      className={classes.link}
      title={label}
      aria-current={isHere ? "page" : undefined}
      onClick={() => go(to)}
    >
      <Icon />
      <span>{label}</span>
      {children}
    </UnstyledButton>
  );
}
