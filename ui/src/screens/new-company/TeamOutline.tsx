import { ActionIcon, Anchor, Text } from "@mantine/core";
import { t } from "i18next";
import { ChevronRight } from "lucide-react";
import { useMemo, useState } from "react";
import type { Employee } from "../../backend/backend";
import { BOSS, displayName, reportsByManager } from "../../company/people";
import { Face } from "../../parts/Face";
import classes from "./preview.module.css";

/** A chart of up to this many starts unfolded. */
const FEW = 40;
const AT_A_TIME = 50;

type Teams = Map<string, Employee[]>;

/** The chart as an outline, which stays readable and quick at any size. */
export function TeamOutline({ employees }: { employees: Employee[] }) {
  const teams = useMemo(() => reportsByManager(employees), [employees]);
  const openLevels = employees.length <= FEW ? FEW : Number((teams.get(BOSS)?.length ?? 0) <= 3);
  return (
    <div className={classes.outline}>
      <div className={classes.person}>
        <Face size={26} />
        <Text span fw={560}>
          {t("gallery.you")}
        </Text>
      </div>
      <Team of={BOSS} teams={teams} openLevels={openLevels} />
    </div>
  );
}

function Team({ of, teams, openLevels }: { of: string; teams: Teams; openLevels: number }) {
  const [shown, setShown] = useState(AT_A_TIME);
  const team = teams.get(of) ?? [];
  return (
    <ul>
      {team.slice(0, shown).map((one) => (
        <Member key={one.id} employee={one} teams={teams} openLevels={openLevels} />
      ))}
      {team.length > shown && (
        <li>
          <Anchor component="button" size="sm" py={8} onClick={() => setShown(shown + AT_A_TIME)}>
            {t("gallery.showMore", { number: team.length - shown })}
          </Anchor>
        </li>
      )}
    </ul>
  );
}

function Member({ employee, teams, openLevels }: { employee: Employee; teams: Teams; openLevels: number }) {
  const [isOpen, setOpen] = useState(openLevels > 0);
  const name = displayName(employee);
  const count = teams.get(employee.id)?.length ?? 0;
  return (
    <li>
      <div className={classes.person}>
        <Face name={name} size={26} />
        <Text span size="sm" miw={0}>
          <b>{name}</b> {employee.name && <span>{employee.role}</span>}
        </Text>
        {count > 0 && (
          <ActionIcon
            variant="default"
            size="sm"
            className={classes.fold}
            aria-label={t("gallery.teamOf", { name, count })}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {count}
            <ChevronRight size={12} />
          </ActionIcon>
        )}
      </div>
      {count > 0 && isOpen && <Team of={employee.id} teams={teams} openLevels={openLevels - 1} />}
    </li>
  );
}
