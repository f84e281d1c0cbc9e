import { Group, Stack, Text } from "@mantine/core";
import { t } from "i18next";
import { backend } from "../../backend/backend";
import { displayName } from "../../company/people";
import { useCompany } from "../../company/useCompany";
import { Composer } from "../../parts/Composer";
import { Face } from "../../parts/Face";
import { useNavigation } from "../../shell/navigation";
import { useLeadOf } from "../projects/lead";

export function ThinkAloud() {
  const { go } = useNavigation();
  const { id } = useCompany();
  const lead = useLeadOf();
  const name = lead ? displayName(lead) : "";
  return (
    <Stack>
      <Group wrap="nowrap" gap="sm">
        <Face name={name} size={36} />
        <Text>{t("talk.thinkAloudHelp", { name })}</Text>
      </Group>
      <Composer to={name} send={async (text) => go({ screen: "goal", goal: await backend.thinkAloud(id, text) })} />
    </Stack>
  );
}
