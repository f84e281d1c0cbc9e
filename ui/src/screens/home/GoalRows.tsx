import { t } from "i18next";
import { memo } from "react";
import type { GoalLine } from "../../backend/backend";
import { projectName } from "../../company/projectName";
import { Meter } from "../../parts/Meter";
import { Row } from "../../parts/Rows";
import { GoalStatus } from "../../parts/Status";
import { useNavigation } from "../../shell/navigation";
import { dotted, list, moment, money } from "../../text/format";
import { useLanguage } from "../../text/language";
import { useWhoIs } from "../costs/useWhoIs";

const MOST_NAMED = 3;

export const RunningRow = memo(function RunningRow({ line }: { line: GoalLine }) {
  useLanguage();
  const { go } = useNavigation();
  const whoIs = useWhoIs();
  const { done, parts, at_work } = line.progress ?? { done: 0, parts: 0, at_work: [] };
  // Until the plan is handed out there is only the lead's own task, which says nothing of progress.
  const hasBegun = parts > 1;
  const names = list(at_work.slice(0, MOST_NAMED).map(whoIs));
  const who = t(at_work.length > MOST_NAMED ? "home.manyAtWork" : "home.atWork", { names, count: at_work.length });
  return (
    <Row
      title={line.headline || t("goal.untitled")}
      meter={hasBegun && <Meter share={done / parts} tone="working" />}
      detail={dotted(
        hasBegun ? t("home.progress", { done, count: parts }) : projectName(line.project),
        at_work.length > 0 && who,
        line.spent > 0 && money(line.spent),
        line.problem,
      )}
      status={<GoalStatus status={line.status} />}
      onClick={() => go({ screen: "goal", goal: line.goal })}
    />
  );
});

export function FinishedRow({ line: { goal, headline, status, spent, problem, updated_at } }: { line: GoalLine }) {
  const { go } = useNavigation();
  return (
    <Row
      title={headline || t("goal.untitled")}
      detail={dotted(moment(updated_at), spent > 0 && money(spent), problem)}
      status={<GoalStatus status={status} />}
      onClick={() => go({ screen: status === "delivered" ? "library" : "goal", goal })}
    />
  );
}
