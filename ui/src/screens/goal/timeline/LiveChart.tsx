import { UnstyledButton } from "@mantine/core";
import { useElementSize } from "@mantine/hooks";
import { t } from "i18next";
import { ArrowDown, ArrowUp, X } from "lucide-react";
import { useMemo } from "react";
import type { Company } from "../../../backend/backend";
import { currentTasks, type Pass, PASS_TONES, passOf } from "../../../company/activity";
import { extent, reportingLine, type Seat, seatEveryone } from "../../../company/layout";
import { PassLine } from "../../../company/PassLine";
import { displayName } from "../../../company/people";
import { Person } from "../../../company/Person";
import { TASK_SIGNS, TaskStatus } from "../../../parts/Status";
import { useGoal } from "../useGoal";
import classes from "./timeline.module.css";

const CARD = { width: 166, height: 50 };
const GAP = { x: 14, y: 40 };
/** In a larger company, those with no part in the goal would crowd out those who have. */
const MOST_SHOWN_IDLE = 10;
const SMALLEST_SCALE = 0.75;

const PASS_ICONS = { down: ArrowDown, up: ArrowUp, toBoss: ArrowUp, failed: X };

export function LiveChart() {
  const { company, tasks, open } = useGoal();
  const current = useMemo(() => currentTasks(tasks), [tasks]);
  const seats = useMemo(
    () =>
      seatEveryone(shownOf(company, [...current.keys()]), { width: CARD.width, heightOf: () => CARD.height, gap: GAP }),
    [company, current],
  );
  const size = extent(seats);
  const { ref, width: room } = useElementSize();
  const zoom = room > 0 ? Math.max(SMALLEST_SCALE, Math.min(1, room / size.width)) : 1;

  return (
    <div ref={ref} className={classes.live} data-scrolls-sideways>
      <div className={classes.seats} style={{ ...size, zoom }}>
        <svg {...size} aria-hidden>
          {seats.map((seat) => seat.manager && <path key={seat.id} d={lineTo(seat)} />)}
          {seats.map((seat) => (
            <PassLine key={seat.id} path={lineTo(seat)} task={current.get(seat.id)} />
          ))}
        </svg>
        {seats.map(({ id, employee, x, y }) => {
          const task = current.get(id);
          const pass = passOf(task);
          const style = { ...CARD, left: x, top: y };
          if (!employee) {
            return (
              <div key={id} className={classes.seat} style={style}>
                <Person size={28} />
              </div>
            );
          }
          const name = displayName(employee);
          return (
            <UnstyledButton
              key={id}
              className={classes.seat}
              style={style}
              title={employee.role}
              aria-label={
                task ? t("lanes.head", { name, state: t(`taskState.${task.state}`) }) : t("talk.to", { name })
              }
              data-tone={task && TASK_SIGNS[task.state][0]}
              onClick={() => open(task ? { task: task.id } : { talkTo: id })}
            >
              {pass && <PassBadge pass={pass} />}
              <Person employee={employee} size={28}>
                {task && <TaskStatus state={task.state} />}
              </Person>
            </UnstyledButton>
          );
        })}
      </div>
    </div>
  );
}

function PassBadge({ pass }: { pass: Pass }) {
  const Icon = PASS_ICONS[pass];
  return (
    <span className={classes.pass} data-tone={PASS_TONES[pass]}>
      <Icon size={10} strokeWidth={3} />
    </span>
  );
}

const lineTo = (seat: Seat) => seat.manager && reportingLine(seat.manager, seat, GAP.y * 0.6);

function shownOf(company: Company, busy: string[]) {
  if (company.employees.length <= MOST_SHOWN_IDLE) return company.employees;
  const managers = new Map(company.employees.map((one) => [one.id, one.reports_to]));
  const shown = new Set(busy);
  for (const id of shown) shown.add(managers.get(id) ?? id);
  return company.employees.filter((one) => shown.has(one.id));
}
