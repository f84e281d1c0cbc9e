import { UnstyledButton } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { Paperclip } from "lucide-react";
import { type Chosen, withPicks } from "../../attachments/AttachField";
import { backend, type SampleGoal } from "../../backend/backend";
import { Problem } from "../../parts/Problem";
import type { Wording } from "../../shell/navigation";
import { list } from "../../text/format";
import classes from "./new-goal.module.css";

interface Props {
  samples: SampleGoal[];
  /** What is attached already. It stays. */
  attached: Chosen[];
  onPick: (wording: Wording, files: Chosen[]) => void;
}

export function SampleGoals({ samples, attached, onPick }: Props) {
  const picking = useMutation({
    mutationFn: (sample: SampleGoal) => backend.pickSamples(sample.files),
    onSuccess: (picks, { goal, criteria }) => onPick({ text: goal, criteria }, withPicks(attached, picks)),
  });
  if (samples.length === 0) return null;
  return (
    <>
      <div className={classes.samples}>
        {samples.map((sample, index) => (
          <UnstyledButton key={index} className={classes.sample} onClick={() => picking.mutate(sample)}>
            <strong>{t("newGoal.sample")}</strong>
            <span>{sample.goal}</span>
            {sample.files.length > 0 && (
              <small title={list(sample.files)}>
                <Paperclip size={12} />
                {t("newGoal.sampleFiles", { count: sample.files.length })}
              </small>
            )}
          </UnstyledButton>
        ))}
      </div>
      <Problem error={picking.error} />
    </>
  );
}
