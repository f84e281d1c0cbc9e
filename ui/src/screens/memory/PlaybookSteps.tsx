import { t } from "i18next";
import type { Step } from "../../backend/backend";
import { nameOf } from "../../company/people";
import { useCompany } from "../../company/useCompany";
import { Face } from "../../parts/Face";
import { dotted, list } from "../../text/format";
import classes from "./memory.module.css";

export function PlaybookSteps({ steps }: { steps: Step[] }) {
  const { saved } = useCompany();
  const name = (id: string) => nameOf(saved, id);
  return (
    <ol className={classes.steps}>
      {steps.map(({ assignee, title, task, after }, index) => (
        <li key={index}>
          <Face name={name(assignee)} size={22} />
          <div>
            <b>{dotted(name(assignee), title)}</b>
            {after.length > 0 && <small>{t("plan.after", { names: list(after.map(name)) })}</small>}
            <div className="verbatim">{task}</div>
          </div>
        </li>
      ))}
    </ol>
  );
}
