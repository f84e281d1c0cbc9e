import { Tooltip } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { Sparkles } from "lucide-react";
import { memo, type PointerEvent } from "react";
import { queries } from "../../../backend/queries";
import { useLanguage } from "../../../text/language";
import type { Recruit } from "../editor/edits";
import classes from "./palette.module.css";
import { checkers, department, makers, type Offer } from "./roles";

interface Props {
  company: number;
  isDragging: boolean;
  onPress: (event: PointerEvent, recruit: Recruit) => void;
  /** A click or Enter hires too. */
  onHire: (recruit: Recruit) => void;
  onDescribe: () => void;
}

export const Palette = memo(function Palette({ company, isDragging, onPress, onHire, onDescribe }: Props) {
  useLanguage();
  const others = useQuery(queries.companies()).data?.filter(({ id }) => id !== company) ?? [];
  const groups: [string, Offer[]][] = [
    [t("chart.palette.makers"), makers()],
    [t("chart.palette.checkers"), checkers()],
    [t("chart.palette.departments"), others.map(({ name }) => department(name))],
  ];
  return (
    <section className={classes.palette} aria-label={t("chart.palette.title")}>
      <button type="button" className={classes.describe} title={t("describe.title")} onClick={onDescribe}>
        <Sparkles />
        <span>{t("describe.title")}</span>
      </button>
      {groups
        .filter(([, offers]) => offers.length > 0)
        .map(([heading, offers]) => (
          <div key={heading} className={classes.group}>
            <h2>{heading}</h2>
            {offers.map(({ title, about, icon: Icon, recruit }) => (
              <Tooltip
                key={title}
                multiline
                w={260}
                fz="xs"
                position="right"
                openDelay={500}
                disabled={isDragging}
                label={
                  <>
                    <b>{title}</b>
                    <br />
                    {about}
                  </>
                }
              >
                <button
                  type="button"
                  className={classes.role}
                  aria-label={t("chart.palette.hire", { role: title })}
                  onPointerDown={(event) => onPress(event, recruit)}
                  // In a small window the palette comes up under the second half of a double click on the sidebar.
                  onClick={(event) => event.detail <= 1 && onHire(recruit)}
                >
                  <Icon />
                  <span>{title}</span>
                </button>
              </Tooltip>
            ))}
          </div>
        ))}
    </section>
  );
});
