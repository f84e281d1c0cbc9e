import { Button, Group, Text, Textarea } from "@mantine/core";
import { useSessionStorage } from "@mantine/hooks";
import { useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { ArrowRight, SlidersHorizontal } from "lucide-react";
import { backend } from "../../backend/backend";
import { displayName } from "../../company/people";
import { useCompany } from "../../company/useCompany";
import { takesEnter } from "../../parts/keys";
import { Problem } from "../../parts/Problem";
import { useNavigation } from "../../shell/navigation";
import { isBlank } from "../../text/format";
import { EnglishOnly } from "../new-goal/EnglishOnly";
import { plainGoal } from "../new-goal/plainGoal";
import { useLeadOf } from "../projects/lead";
import classes from "./home.module.css";

/** One sentence and Enter start a goal. */
export function GoalBox() {
  const { go } = useNavigation();
  const { id } = useCompany();
  const [text, setText, forget] = useSessionStorage({
    key: `goal box ${id}`,
    defaultValue: "",
    getInitialValueInEffect: false,
  });
  const starting = useMutation({
    mutationFn: () => backend.startGoal(plainGoal(id, { text, criteria: [] }), []),
    onSuccess: (goal) => {
      forget();
      go({ screen: "goal", goal });
    },
  });
  const isBusy = starting.isPending || starting.isSuccess;
  const lead = useLeadOf();

  function openForm() {
    forget();
    go({ screen: "new-goal", wording: isBlank(text) ? undefined : { text, criteria: [] } });
  }

  return (
    <div className={classes.goalBox}>
      <Textarea
        variant="unstyled"
        size="lg"
        minRows={1}
        maxRows={6}
        aria-label={t("home.ask")}
        placeholder={t("home.ask")}
        readOnly={isBusy}
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => takesEnter(event) && !isBlank(text) && !isBusy && starting.mutate()}
      />
      <EnglishOnly goal={text} />
      <Problem error={starting.error} />
      <Group gap="xs" wrap="nowrap">
        <Text size="xs" c="dimmed" flex={1}>
          {lead && t("home.askHelp", { name: displayName(lead) })}
        </Text>
        <Button size="xs" variant="default" leftSection={<SlidersHorizontal size={14} />} onClick={openForm}>
          {t("home.moreOptions")}
        </Button>
        <Button
          size="xs"
          rightSection={<ArrowRight size={14} />}
          disabled={isBlank(text)}
          loading={isBusy}
          onClick={() => starting.mutate()}
        >
          {t("home.start")}
        </Button>
      </Group>
    </div>
  );
}
