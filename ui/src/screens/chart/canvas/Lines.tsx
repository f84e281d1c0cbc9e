import { memo, useMemo } from "react";
import { PassLine } from "../../../company/PassLine";
import classes from "./canvas.module.css";
import { centreOf } from "./geometry";
import type { Life } from "./useLife";
import { lineTo, type Spot } from "./useSeats";

/** The reporting lines, with the work that is passing along them. Only a line to someone at work moves. */
export const Lines = memo(function Lines({ seats, life }: { seats: Spot[]; life: Life }) {
  const all = useMemo(() => seats.map(lineTo).join(""), [seats]);
  return (
    <>
      <path className={classes.lines} d={all} />
      {seats.map((seat) => {
        const task = life.doing.get(seat.id)?.task;
        return task && <PassLine key={seat.id} path={lineTo(seat)} task={task} />;
      })}
      {seats
        .filter((seat) => seat.manager && life.inTeam(seat.id, "working") > 0)
        .map((seat) => (
          <path key={seat.id} className={classes.flow} d={lineTo(seat)} />
        ))}
    </>
  );
});

/** From a reviewer to someone whose work it reviews, in an arc under both. */
export function ReviewLine({ from, to }: { from: Spot; to: Spot }) {
  const side = Math.sign(to.x - from.x) * 50 || 50;
  const [start, end] = [
    { x: centreOf(from).x + side, y: from.y + from.height },
    { x: centreOf(to).x - side, y: to.y + to.height + 3 },
  ];
  const dip = Math.max(start.y, end.y) + 40;
  return (
    <g className={classes.review}>
      <path d={`M${start.x} ${start.y}C${start.x} ${dip} ${end.x} ${dip} ${end.x} ${end.y}`} />
      <circle cx={end.x} cy={end.y} r={3.5} />
    </g>
  );
}
