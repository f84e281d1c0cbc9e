import { t } from "i18next";
import { memo } from "react";
import type { Goal } from "../../backend/backend";
import { projectName } from "../../company/projectName";
import { Row } from "../../parts/Rows";
import { GoalStatus } from "../../parts/Status";
import { useNavigation } from "../../shell/navigation";
import { dotted, moment, money } from "../../text/format";
import { useLanguage } from "../../text/language";

/** Of a long list, only the goals that have changed are drawn again. */
export const GoalRow = memo(function GoalRow({ goal, needsBoss }: { goal: Goal; needsBoss?: boolean }) {
  useLanguage();
  const { go } = useNavigation();
  return (
    <Row
      title={goal.text || t("goal.untitled")}
      detail={dotted(
        t("goal.number", { number: goal.id }),
        moment(goal.created_at),
        goal.spent > 0 && money(goal.spent),
        goal.trouble ?? goal.failure,
        projectName(goal.project),
      )}
      status={<GoalStatus status={goal.status} needsBoss={needsBoss} />}
      onClick={() => go({ screen: "goal", goal: goal.id })}
    />
  );
});
