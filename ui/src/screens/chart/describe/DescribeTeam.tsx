import { Anchor, Button, Group, Modal, Stack, Text, Textarea } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { t } from "i18next";
import { Sparkles } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { backend, type Company } from "../../../backend/backend";
import { freshNames } from "../../../company/names";
import { CompanyContext } from "../../../company/useCompany";
import { Problem } from "../../../parts/Problem";
import { useFocusHandedBack } from "../../../parts/useFocusHandedBack";
import { NavigationContext } from "../../../shell/navigation";
import { isBlank } from "../../../text/format";
import { Roster } from "./Roster";

interface Props {
  /** The buttons that put a drafted team to use. */
  actions: (team: Company) => ReactNode;
  problem?: unknown;
  onClose: () => void;
}

/** Drafts a team from the boss's words. The open company pays for the call; in the first run there is none. */
export function DescribeTeam({ actions, problem, onClose }: Props) {
  const [open, navigation] = [use(CompanyContext), use(NavigationContext)];
  const [description, setDescription] = useState("");
  const [team, setTeam] = useState<Company>();
  const drafting = useMutation({
    mutationFn: () => backend.draftTeam(open?.id ?? null, description),
    onSuccess(draft) {
      const names = freshNames(open?.company.employees ?? []);
      setTeam({ ...draft, employees: draft.employees.map((one) => ({ ...one, name: names.next().value })) });
    },
  });
  useFocusHandedBack();
  return (
    <Modal opened size="lg" title={t("describe.title")} closeOnClickOutside={false} onClose={onClose}>
      <Stack>
        <Textarea
          data-autofocus
          minRows={team ? 2 : 4}
          maxRows={8}
          label={t("describe.question")}
          description={t("describe.help")}
          placeholder={t("describe.hint")}
          value={description}
          onChange={(event) => setDescription(event.currentTarget.value)}
        />
        <Problem title={t("describe.failed")} error={drafting.error}>
          {navigation &&
            (["models", "company-settings"] as const).map((screen) => (
              <Anchor key={screen} component="button" size="sm" onClick={() => navigation.go({ screen })}>
                {t(`describe.goTo.${screen}`)}
              </Anchor>
            ))}
        </Problem>
        {team && <Roster team={team} />}
        <Problem error={problem} />
        <Group gap="xs" justify="end">
          <Text component="output" size="xs" c="dimmed" mr="auto">
            {drafting.isPending && t("describe.drafting")}
          </Text>
          <Button
            variant={team ? "default" : "filled"}
            leftSection={<Sparkles />}
            disabled={isBlank(description)}
            loading={drafting.isPending}
            onClick={() => drafting.mutate()}
          >
            {t(team ? "describe.again" : "describe.draft")}
          </Button>
          {team && !drafting.isPending && actions(team)}
        </Group>
      </Stack>
    </Modal>
  );
}
